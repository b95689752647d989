"""Moves everything from SQLite to an empty PostgreSQL database, whole or not at all."""

from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Table, create_engine, func, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from bot.errors import SetupError
from bot.store import Base, postgres, sqlite
from bot.store.database import Database, StoreDownError, cause_of
from bot.store.queues import CHANNELS

_ROWS_AT_ONCE = 2000


async def move(source_url: str, target_url: str) -> dict[str, int]:
    """Returns the rows moved, by table. The source is left as it is."""
    source, target = Database(source_url, writes=False), Database(target_url)
    if not source.file or target.file:
        raise SetupError("a move goes from SQLite (FIDAN_DATABASE_URL) to a postgresql:// URL")
    async with source:
        with sqlite.unused(source.file):
            try:
                async with target:
                    return await target.run(partial(_fill, source.file), slow=True)
            except (DBAPIError, StoreDownError) as error:
                raise SetupError(f"the move failed: {cause_of(error)}") from None


def _fill(file: Path, session: Session) -> dict[str, int]:
    target, tables = session.connection(), Base.metadata.sorted_tables
    for channel in CHANNELS:
        if not target.scalar(select(func.pg_try_advisory_xact_lock(postgres.lock_key(channel)))):
            raise SetupError(f"a Fidan ({channel}) is running on the PostgreSQL database")
    if used := [table.name for table in tables if _count(target, table)]:
        raise SetupError(f"the PostgreSQL database is not empty: it has rows in {', '.join(used)}")
    engine = create_engine(URL.create("sqlite", database=str(file)))
    try:
        with engine.connect() as source:
            return {table.name: _copy(source, target, table) for table in tables}
    finally:
        engine.dispose()


def _copy(source: Connection, target: Connection, table: Table) -> int:
    for rows in source.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
        target.execute(insert(table), [dict(row) for row in rows])
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.greatest(func.max(column), 1))))
    moved, expected = _count(target, table), _count(source, table)
    if moved != expected:
        raise SetupError(f"the move failed: {table.name} has {expected} rows, but {moved} arrived")
    return moved


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
