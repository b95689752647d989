"""People's names in a shared message."""

import re
from collections.abc import Sequence

from bot.locales import Words
from bot.store.groups.history import Standing
from bot.text import Text, bold, lines
from bot.tutor.turn import Turn

_LONGEST_NAME = 24
_MOST_NAMED = 20
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")  # they would reverse what follows


def short_name(name: str) -> Text:
    return Text(" ".join(_DIRECTION_MARKS.sub("", name).split()) or "?").clipped(_LONGEST_NAME)


def name_of(turn: Turn, learner_id: int) -> Text:
    learner = turn.records.learner(learner_id)
    return short_name(learner.name if learner else "")


def roll(turn: Turn, learner_ids: Sequence[int]) -> Text:
    named = learner_ids[:_MOST_NAMED]
    turn.records.preload(named)
    names = Text(", ".join(name_of(turn, learner_id).plain for learner_id in named))
    rest = len(learner_ids) - len(named)
    return turn.words("group-and-more", names=names, count=rest) if rest else names


def ranking(words: Words, standings: Sequence[Standing], most: int) -> Text:
    """Equal scores share a place."""
    scores = [standing.points for standing in standings]
    rows = []
    for name, points in standings[:most]:
        place = scores.index(points) + 1
        mark = _MEDALS.get(place, f"{place}.")
        rows.append(f"{mark} " + short_name(name) + " · " + bold(str(points)))
    rest = len(standings) - most
    return lines(*rows, words("group-more-scored", count=rest) if rest > 0 else None)
