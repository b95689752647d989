"""Learners and what they have done."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base, LearnerKey, owned_by


class Learner(Base):
    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    name: Mapped[str]
    language: Mapped[str]
    joined_at: Mapped[datetime]
    seen_at: Mapped[datetime]
    reachable: Mapped[bool]  # has opened the private chat and not blocked it
    lesson_id: Mapped[str | None]
    place: Mapped[str]  # JSON: where the conversation stands
    answer_count: Mapped[int]


class Progress(Base):
    __tablename__ = "progress"

    learner_id: Mapped[LearnerKey]
    lesson_id: Mapped[str] = mapped_column(primary_key=True)
    started_at: Mapped[datetime | None]  # None: only looked at the answers
    section_id: Mapped[str | None]  # the last one read
    hints_used: Mapped[int]
    answers_seen_at: Mapped[datetime | None]  # the latest look
    solution_seen_at: Mapped[datetime | None]  # likewise
    passed_at: Mapped[datetime | None]
    quiz_done_at: Mapped[datetime | None]

    @property
    def finished(self) -> bool:
        return bool(self.passed_at and self.quiz_done_at)


class Answer(Base):
    __tablename__ = "answers"

    # Numbered by the learner, so that a batch is one INSERT with nothing to read back.
    learner_id: Mapped[LearnerKey]
    number: Mapped[int] = mapped_column(primary_key=True)
    lesson_id: Mapped[str]
    question_id: Mapped[str]
    right: Mapped[bool]
    setting: Mapped[str]  # lesson, review, checkpoint or group
    retry: Mapped[bool]  # asked again in the same round, after its answer was shown
    at: Mapped[datetime]


class Submission(Base):
    __tablename__ = "submissions"
    __table_args__ = (Index(None, "learner_id", "lesson_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(owned_by("learners.id"))
    lesson_id: Mapped[str]
    source: Mapped[str]
    passed: Mapped[bool]
    cause: Mapped[str]
    tap_built: Mapped[bool]
    solution_seen: Mapped[bool]
    at: Mapped[datetime]
