"""How much work is owed, and for how long."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot.store.queues import Stage, StoredEvent, StoredJob, StoredReply, Timer


@dataclass(frozen=True)
class Backlog:
    depths: dict[str, int]
    seconds_waited: dict[str, float]  # by the oldest, in the queues that note the time


def measure_backlog(session: Session, channel: str, now: datetime) -> Backlog:
    events = select(func.count(), func.min(StoredEvent.received_at)).filter_by(channel=channel)
    due = select(func.count(), func.min(Timer.due_at)).filter_by(channel=channel)
    timed = {
        "inbox": events.where(StoredEvent.stage == Stage.READY),
        "set_aside": events.where(StoredEvent.stage == Stage.SET_ASIDE),
        "timers": due.where(Timer.due_at <= now),
    }
    backlog = Backlog({}, {})
    for name, query in timed.items():
        backlog.depths[name], oldest = session.execute(query).one()
        backlog.seconds_waited[name] = (now - (oldest or now)).total_seconds()
    for table in (StoredJob, StoredReply):
        query_rows = select(func.count()).where(table.channel == channel)
        backlog.depths[table.__tablename__] = session.execute(query_rows).scalar_one()
    return backlog
