"""Signals that enter the inbox when their time comes."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import bindparam, delete, func, insert, select
from sqlalchemy.orm import Session

from bot.engine.codec import dump_event, load_event
from bot.engine.inbox import Arrival
from bot.store.queues import Timer
from bot.tutor.effects import Alarm

# A live chat waits for the timers that ring with it, and reminders fall due in thousands.
_AT_ONCE, _IN_BACKGROUND_AT_ONCE = 10, 1


class Timers:
    def __init__(self, channel: str) -> None:
        self._channel = channel
        self._mine = Timer.channel == channel

    def store(self, session: Session, alarms: Mapping[str, Alarm | None]) -> None:
        self._delete(session, list(alarms))
        rows = [
            {
                "channel": self._channel,
                "key": key,
                "person_id": alarm.signal.sender.id if alarm.signal.sender else None,
                "background": alarm.background,
                "due_at": alarm.at,
                "body": dump_event(alarm.signal),
            }
            for key, alarm in alarms.items()
            if alarm
        ]
        if rows:
            session.connection().execute(insert(Timer), rows)

    def take_due(self, session: Session, now: datetime) -> list[Arrival]:
        due: dict[str, str] = {}
        for background in (False, True):
            query = (
                select(Timer.key, Timer.body)
                .where(self._mine, Timer.background == background, Timer.due_at <= now)
                .order_by(Timer.due_at)
                .limit(_IN_BACKGROUND_AT_ONCE if background else _AT_ONCE)
            )
            due |= {row.key: row.body for row in session.execute(query)}
        self._delete(session, list(due))
        return [Arrival(load_event(body)) for body in due.values()]

    def next_due(self, session: Session) -> datetime | None:
        earliest = select(func.min(Timer.due_at)).where(self._mine)
        times = (session.scalar(earliest.where(Timer.background == kind)) for kind in (False, True))
        return min(filter(None, times), default=None)

    def _delete(self, session: Session, keys: list[str]) -> None:
        if keys:
            statement = delete(Timer).where(self._mine, Timer.key == bindparam("gone"))
            session.connection().execute(statement, [{"gone": key} for key in keys])
