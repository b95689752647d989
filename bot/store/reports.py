"""Problems that learners have reported."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base, LearnerKey


class ProblemReport(Base):
    __tablename__ = "problem_reports"

    learner_id: Mapped[LearnerKey]
    lesson_id: Mapped[str] = mapped_column(primary_key=True)
    question_id: Mapped[str] = mapped_column(primary_key=True)  # empty for a verdict
    language: Mapped[str]
    at: Mapped[datetime]
