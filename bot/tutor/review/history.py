"""A learner's cards and streak. Answering only appends a row; they catch up when asked for."""

from collections.abc import Sequence
from datetime import date, datetime
from heapq import merge

from sqlalchemy import ColumnElement, select

from bot.store.learners import Answer, Submission
from bot.store.review import Card, Routine
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.review.memory import reschedule
from bot.tutor.review.streak import days_away, local_day, note_study
from bot.tutor.zones import default_zone

_DEFAULT_HOUR = 19


class History:
    def __init__(self, turn: LearnerTurn) -> None:
        self._turn = turn
        self._session = turn.records.session
        self._learner = turn.learner
        self.routine = self._routine()
        self._catch_up()

    @property
    def zone(self) -> str:
        return self.routine.zone or default_zone(self._turn.words.language)

    @property
    def today(self) -> date:
        return local_day(self._turn.now, self.zone)

    @property
    def days_away(self) -> int | None:
        return days_away(self.routine, self._turn.now, self.zone)

    @property
    def streak(self) -> int:
        """Yesterday's streak stands until today is over."""
        return self.routine.streak if self.days_away in (0, 1) else 0

    def cards(self, *conditions: ColumnElement[bool]) -> list[Card]:
        query = select(Card).where(Card.learner_id == self._learner.id, *conditions)
        return list(self._session.scalars(query))

    def _routine(self) -> Routine:
        routine = self._session.get(Routine, self._learner.id)
        if routine is None:
            routine = Routine(
                learner_id=self._learner.id,
                answers_read=0,
                streak=0,
                reviews_that_day=0,
                reminders_offered=False,
                reminders_on=False,
                reminder_hour=_DEFAULT_HOUR,
                reminders_ignored=0,
            )
            self._session.add(routine)
        return routine

    def _catch_up(self) -> None:
        answers, submitted, zone = self._new_answers(), self._new_submissions(), self.zone
        self._update_cards([answer for answer in answers if not answer.retry], zone)
        answered = ((a.at, a.setting == "review" and not a.retry) for a in answers)
        for at, is_review in merge(answered, ((at, False) for at in submitted)):
            note_study(self.routine, at, zone)
            self.routine.reviews_that_day += is_review
        self.routine.answers_read = self._learner.answer_count

    def _new_answers(self) -> Sequence[Answer]:
        read = self.routine.answers_read
        if read == self._learner.answer_count:
            return ()
        query = select(Answer).where(Answer.learner_id == self._learner.id, Answer.number > read)
        return self._session.scalars(query.order_by(Answer.number)).all()

    def _new_submissions(self) -> list[datetime]:
        query = select(Submission.at).where(Submission.learner_id == self._learner.id)
        if self.routine.studied_at:
            query = query.where(Submission.at > self.routine.studied_at)
        return sorted(self._session.scalars(query))

    def _update_cards(self, first_tries: list[Answer], zone: str) -> None:
        if not first_tries:
            return
        known = self.cards(Card.lesson_id.in_({answer.lesson_id for answer in first_tries}))
        cards = {(card.lesson_id, card.question_id): card for card in known}
        for answer in first_tries:
            key, day = (answer.lesson_id, answer.question_id), local_day(answer.at, zone)
            if key not in cards:
                cards[key] = Card(
                    learner_id=answer.learner_id,
                    lesson_id=answer.lesson_id,
                    question_id=answer.question_id,
                    answered_on=day,
                )
                self._session.add(cards[key])
            reschedule(cards[key], day, right=answer.right)
            cards[key].in_review = answer.setting == "review"
