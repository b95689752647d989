"""Which lesson a group means, and which comes next for it."""

from datetime import datetime

from bot.store.groups import history
from bot.tutor.buttons import link
from bot.tutor.groups.turn import GroupTurn
from bot.tutor.naming import similar_lessons

_LONGEST_ECHO = 60


def covered(turn: GroupTurn, due_by: datetime | None) -> list[str]:
    lesson_ids = history.covered_lessons(turn.session, turn.group.id, due_by)
    return [lesson_id for lesson_id in turn.course.ids if lesson_id in lesson_ids]


def next_lesson(turn: GroupTurn, after: str | None = None) -> str:
    """The first lesson not covered, going round from this one or else from the furthest covered."""
    ids, done = turn.course.ids, covered(turn, due_by=None)
    after = after if after in turn.course else done[-1] if done else None
    start = ids.index(after) + 1 if after else 0
    ahead = ids[start:] + ids[:start]
    return next((lesson_id for lesson_id in ahead if lesson_id not in done), ahead[0])


def offer_similar(turn: GroupTurn, name: str, action: str) -> None:
    similar = similar_lessons(turn.course, name) or [next_lesson(turn)]
    turn.reply(
        turn.words("lesson-unknown", name=name[:_LONGEST_ECHO]),
        *(link(turn.title(lesson_id), action, lesson_id) for lesson_id in similar),
    )
