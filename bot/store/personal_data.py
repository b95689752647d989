"""Everything that is held on one person, found through the schema so that no table is missed."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, delete, select
from sqlalchemy.orm import Session

from bot.store.base import Base
from bot.store.learners import Learner
from bot.store.queues import Stage, StoredEvent, StoredJob, Timer


def _references() -> Iterator[Column[Any]]:
    learner_id = Base.metadata.tables[Learner.__tablename__].c.id
    yield learner_id
    for table in Base.metadata.sorted_tables:
        yield from (column for column in table.columns if column.references(learner_id))


def collect(session: Session, learner_id: int) -> dict[str, list[dict[str, Any]]]:
    session.flush()
    held: dict[str, list[dict[str, Any]]] = {}
    for column in _references():
        query = select(column.table).where(column == learner_id).order_by(*column.table.primary_key)
        rows = session.execute(query).mappings()
        held.setdefault(column.table.name, []).extend(dict(row) for row in rows)
    return held


def drop_queued(session: Session, person_id: int) -> None:
    """Delete this person's jobs, timers and set-aside events, which no foreign key reaches."""
    connection = session.connection()
    for table in (StoredJob, Timer):
        connection.execute(delete(table).where(table.person_id == person_id))
    set_aside = StoredEvent.stage == Stage.SET_ASIDE
    connection.execute(delete(StoredEvent).where(set_aside, StoredEvent.person_id == person_id))
