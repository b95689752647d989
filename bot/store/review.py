"""What is worked out from a learner's answers, and when they like to study."""

from datetime import date, datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base, LearnerKey


class Card(Base):
    """How well one question is remembered. Its dates are on the learner's calendar."""

    __tablename__ = "cards"

    learner_id: Mapped[LearnerKey]
    lesson_id: Mapped[str] = mapped_column(primary_key=True)
    question_id: Mapped[str] = mapped_column(primary_key=True)
    stability: Mapped[float | None]
    difficulty: Mapped[float | None]
    due_on: Mapped[date]
    answered_on: Mapped[date]  # this and the next two are of the latest first try
    missed: Mapped[bool]
    in_review: Mapped[bool]


class Routine(Base):
    __tablename__ = "routines"

    learner_id: Mapped[LearnerKey]
    zone: Mapped[str | None]  # None: the default for their language
    answers_read: Mapped[int]  # the number of the last answer that cards and streak reflect

    streak: Mapped[int]
    streak_day: Mapped[date | None]  # the latest date that has counted
    studied_at: Mapped[datetime | None]
    studied_zone: Mapped[str | None]
    reviews_that_day: Mapped[int]
    returned_on: Mapped[date | None]  # from the latest long gap

    reminders_offered: Mapped[bool]
    reminders_on: Mapped[bool]
    reminder_hour: Mapped[int]
    reminded_at: Mapped[datetime | None]
    reminded_zone: Mapped[str | None]
    reminders_ignored: Mapped[int]  # in a row
