"""FSRS, counting in the learner's calendar days: last night to this morning is one day."""

from datetime import UTC, date, datetime, time
from functools import cache

import fsrs

from bot.store.review import Card


@cache
def _scheduler() -> fsrs.Scheduler:
    # The minute-long learning steps are left out: a quiz already asks a missed question again.
    return fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def reschedule(card: Card, day: date, *, right: bool) -> None:
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    reviewed, _ = _scheduler().review_card(_as_fsrs(card), rating, _moment(day))
    card.stability, card.difficulty = reviewed.stability, reviewed.difficulty
    card.answered_on, card.missed = day, not right
    card.due_on = reviewed.due.date() if right else day


def recall(card: Card, day: date) -> float:
    """The chance of a right answer on that day. A miss earns nothing until it is put right."""
    if card.missed:
        return 0
    return _scheduler().get_card_retrievability(_as_fsrs(card), _moment(day))


def _as_fsrs(card: Card) -> fsrs.Card:
    answered_at = _moment(card.answered_on)
    return fsrs.Card(
        card_id=0,  # given none, the library sleeps to make one from the time
        state=fsrs.State.Review if card.stability else fsrs.State.Learning,
        stability=card.stability,
        difficulty=card.difficulty,
        due=answered_at,
        last_review=answered_at,
    )


def _moment(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
