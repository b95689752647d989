"""Events, stored from before they are confirmed until they are handled."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from bot.engine.codec import dump_event
from bot.store.base import insert_or_ignore
from bot.store.database import Database, LeadLostError, StoreDownError
from bot.store.queues import Stage, StoredEvent
from bot.tutor.events import Event

# Telegram repeats an update for a day at most, and may reuse its id after a week.
KEPT_FOR = timedelta(days=2)
BATCH_SIZE = 256


@dataclass(frozen=True, slots=True)
class Arrival:
    event: Event
    key: str | None = None  # the same key again is the same event


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    body: str
    tries: int


class Inbox:
    def __init__(self, database: Database, channel: str, clock: Callable[[], datetime]) -> None:
        self._database = database
        self._channel = channel
        self._clock = clock
        self.stirred = asyncio.Event()
        # Built once: building a statement costs more than running it.
        self._ready = (
            select(StoredEvent.id, StoredEvent.body, StoredEvent.tries)
            .where(StoredEvent.channel == channel, StoredEvent.stage == Stage.READY)
            .order_by(StoredEvent.id)
            .limit(BATCH_SIZE)
        )
        self._change = update(StoredEvent).where(StoredEvent.id == bindparam("entry"))

    async def receive(self, arrivals: Sequence[Arrival]) -> None:
        """Store events durably. If this raises `StoreDownError`, do not confirm them."""
        if not arrivals:
            return
        try:
            await self._database.run(lambda session: self.add(session, arrivals))
        except LeadLostError as error:
            raise StoreDownError("the database connection was replaced") from error
        self.stirred.set()

    def add(self, session: Session, arrivals: Iterable[Arrival]) -> None:
        common = {
            "channel": self._channel,
            "stage": Stage.READY,
            "tries": 0,
            "received_at": self._clock(),
        }
        rows = [
            {
                **common,
                "key": arrival.key,
                "person_id": arrival.event.sender.id if arrival.event.sender else None,
                "body": dump_event(arrival.event),
            }
            for arrival in arrivals
        ]
        if rows:
            connection = session.connection()
            connection.execute(insert_or_ignore(connection.dialect.name, StoredEvent), rows)

    def ready(self, session: Session) -> list[Entry]:
        rows = session.connection().execute(self._ready)
        return [Entry(row.id, row.body, row.tries) for row in rows]

    def mark_handled(self, session: Session, entries: Iterable[Entry]) -> None:
        self._update(session, entries, stage=Stage.HANDLED, body=None, person_id=None)

    def set_aside(self, session: Session, entry: Entry) -> None:
        self._update(session, [entry], stage=Stage.SET_ASIDE)

    def count_try(self, session: Session, entry: Entry) -> None:
        self._update(session, [entry], tries=entry.tries + 1)

    def prune(self, session: Session) -> None:
        session.connection().execute(
            delete(StoredEvent).where(
                StoredEvent.channel == self._channel,
                StoredEvent.stage != Stage.READY,
                StoredEvent.received_at < self._clock() - KEPT_FOR,
            )
        )

    def _update(self, session: Session, entries: Iterable[Entry], **values: object) -> None:
        if rows := [{"entry": entry.id, **values} for entry in entries]:
            session.connection().execute(self._change, rows)
