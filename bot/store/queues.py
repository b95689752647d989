"""Work that is owed. Each row belongs to one channel: Telegram or the terminal."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base

CHANNELS = ("telegram", "terminal")


class Stage(StrEnum):
    READY = "ready"
    HANDLED = "handled"
    SET_ASIDE = "set aside"


class StoredEvent(Base):
    __tablename__ = "inbox"
    __table_args__ = (UniqueConstraint("channel", "key"), Index(None, "channel", "stage", "id"))

    id: Mapped[int] = mapped_column(primary_key=True)
    channel: Mapped[str]
    key: Mapped[str | None]  # a second event with the same key is dropped
    stage: Mapped[str]
    person_id: Mapped[int | None]
    body: Mapped[str | None]  # both are cleared once the event is handled
    tries: Mapped[int]
    received_at: Mapped[datetime]


class StoredReply(Base):
    __tablename__ = "outbox"

    channel: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[int] = mapped_column(primary_key=True)
    body: Mapped[str]


class StoredJob(Base):
    __tablename__ = "jobs"

    channel: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int | None]
    body: Mapped[str]
    tries: Mapped[int]


class Timer(Base):
    __tablename__ = "timers"
    __table_args__ = (Index(None, "channel", "background", "due_at"),)

    channel: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[int | None] = mapped_column(index=True)
    background: Mapped[bool]
    due_at: Mapped[datetime]
    body: Mapped[str]


class Handle(Base):
    """The channel's own name for something of ours: a screen's message id, a picture's file id."""

    __tablename__ = "handles"

    channel: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
