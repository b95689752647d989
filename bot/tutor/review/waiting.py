"""What is waiting for a learner today, and which of it to suggest."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice

from bot.store.review import Card
from bot.tutor.buttons import link
from bot.tutor.private.choosing import next_lesson
from bot.tutor.private.place import Summing
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button
from bot.tutor.review.history import History
from bot.tutor.review.streak import LONG_GAP_DAYS

_MOST_A_DAY = 30
_MOST_AFTER_A_GAP = 10


def still_taught(turn: LearnerTurn, cards: Iterable[Card]) -> Iterator[Card]:
    """Lazy, so that a lesson is read only when one of its cards is wanted."""
    for card in cards:
        if card.lesson_id in turn.course and turn.lesson(card.lesson_id).question(card.question_id):
            yield card


def todays_cards(turn: LearnerTurn, history: History) -> list[Card]:
    """What is left of today's share of the due cards, the most urgent first."""
    today, away, routine = history.today, history.days_away, history.routine
    due = history.cards(Card.missed | (Card.due_on <= today))
    due.sort(key=lambda card: _urgency(card, today))
    returned_on = today if away and away >= LONG_GAP_DAYS else routine.returned_on
    backlog = (card for card in due if returned_on and card.due_on <= returned_on)
    share = _MOST_AFTER_A_GAP if any(still_taught(turn, backlog)) else _MOST_A_DAY
    done = routine.reviews_that_day if away == 0 else 0
    return list(islice(still_taught(turn, due), max(0, share - done)))


def _urgency(card: Card, today: date) -> tuple[bool, bool, date, str, str]:
    # What today's review has just explained twice must not crowd out the rest.
    just_explained = card.in_review and card.answered_on >= today
    return just_explained, not card.missed, card.due_on, card.question_id, card.lesson_id


def unfinished_lesson(turn: LearnerTurn) -> str | None:
    lesson_id = turn.learner.lesson_id
    if lesson_id and lesson_id in turn.course and not turn.progress(lesson_id).finished:
        return lesson_id
    return None


def next_step(turn: LearnerTurn, due: int) -> Button:
    if due:
        return link(turn.label("review"), "review", primary=True)
    activity = turn.place.activity
    if activity and (unfinished_lesson(turn) or not isinstance(activity, Summing)):
        return link(turn.label("resume"), "resume", primary=True)
    if following := next_lesson(turn, after=turn.learner.lesson_id):
        label = turn.label("next-lesson", title=turn.title(following))
        return link(label, "read", following, primary=True)
    return link(turn.label("lessons"), "map")
