"""A `token` goes into deep links, which must not be guessable."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base, LearnerKey, owned_by
from bot.store.learners import Submission

StudyKey = Annotated[int, mapped_column(owned_by("studies.id"), primary_key=True)]


class Phase(StrEnum):
    LOBBY = "lobby"
    SECTION = "section"
    CODING = "coding"
    DEBRIEF = "debrief"
    VOTE = "vote"
    REVOTE = "revote"
    REVEAL = "reveal"


class Pass(StrEnum):
    TYPED = "typed"
    TAP_BUILT = "tap-built"
    SOLUTION_SEEN = "solution-seen"

    @classmethod
    def of(cls, submission: Submission) -> "Pass":
        if submission.solution_seen:
            return cls.SOLUTION_SEEN
        return cls.TAP_BUILT if submission.tap_built else cls.TYPED


class Group(Base):
    __tablename__ = "groups"

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int]  # the latest
    token: Mapped[str] = mapped_column(unique=True)
    title: Mapped[str]
    present: Mapped[bool]  # the tutor is in it
    language: Mapped[str]
    zone: Mapped[str | None]  # None: that of the language
    speed_points: Mapped[bool]
    weekly_day: Mapped[int | None]  # Monday is 0
    weekly_hour: Mapped[int | None]
    weekly_topic: Mapped[int | None]


class GroupChat(Base):
    """Every chat id that a group has had: it gets a new one on becoming a supergroup."""

    __tablename__ = "group_chats"

    chat_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    group_id: Mapped[int] = mapped_column(owned_by("groups.id"), index=True)


class Member(Base):
    __tablename__ = "members"
    __table_args__ = (Index(None, "learner_id"),)

    group_id: Mapped[int] = mapped_column(owned_by("groups.id"), primary_key=True)
    learner_id: Mapped[LearnerKey]
    present: Mapped[bool]
    real_name: Mapped[str | None]
    naming: Mapped[bool]  # the real name that they were last asked for is for this group


class Study(Base):
    """A study session."""

    __tablename__ = "studies"
    __table_args__ = (Index(None, "group_id", "ended_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(owned_by("groups.id"))
    topic: Mapped[int]
    token: Mapped[str] = mapped_column(unique=True)
    lesson_id: Mapped[str | None]  # None: a quiz round
    agenda: Mapped[str]
    position: Mapped[int]  # in the agenda; once ended, where to resume
    phase: Mapped[str]
    step: Mapped[int]  # buttons of earlier steps are outdated
    edition: Mapped[str]  # of the lesson that this step was drawn from
    brought_back: Mapped[bool]  # this step has been shown a second time
    scheduled: Mapped[bool]
    vacant: Mapped[bool]  # the host has gone, and anyone may take over
    seconds: Mapped[int | None]  # allowed for this step
    shown_at: Mapped[datetime]  # when the step began, moved on by pauses
    paused_at: Mapped[datetime | None]
    active_at: Mapped[datetime]
    opened_at: Mapped[datetime]
    began_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    finished: Mapped[bool]


class Seat(Base):
    """One member's part in a study session."""

    __tablename__ = "seats"
    __table_args__ = (Index(None, "learner_id"),)

    study_id: Mapped[StudyKey]
    learner_id: Mapped[LearnerKey]
    hosts: Mapped[bool]
    missed: Mapped[int]  # questions since their last tap
    ready_step: Mapped[int | None]
    points: Mapped[int]
    passed: Mapped[str | None]  # a Pass
    passed_at: Mapped[datetime | None]
    mistake: Mapped[str | None]  # the first known one that they made


class Vote(Base):
    __tablename__ = "votes"
    __table_args__ = (Index(None, "learner_id"),)

    study_id: Mapped[StudyKey]
    position: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[LearnerKey]
    lesson_id: Mapped[str]
    question_id: Mapped[str]
    first: Mapped[int | None]
    second: Mapped[int | None]  # after the discussion
    seconds: Mapped[int]  # taken over the first
    right: Mapped[bool | None]  # unset until the reveal, so that /export cannot tell


class Homework(Base):
    __tablename__ = "homework"
    __table_args__ = (UniqueConstraint("group_id", "lesson_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(owned_by("groups.id"))
    lesson_id: Mapped[str]
    topic: Mapped[int]
    token: Mapped[str] = mapped_column(unique=True)
    due_at: Mapped[datetime]


class Taker(Base):
    """Someone who followed a homework's link, and so shares that lesson's results."""

    __tablename__ = "homework_takers"
    __table_args__ = (Index(None, "learner_id"),)

    homework_id: Mapped[int] = mapped_column(owned_by("homework.id"), primary_key=True)
    learner_id: Mapped[LearnerKey]
