"""Rows for every table that there is, so that a new table is covered without a new test."""

from datetime import UTC, date, datetime

from sqlalchemy import insert, select

from bot.store import Base
from bot.store.base import Moment

_SAMPLES = {
    int: lambda n: 5_000_000_000 + n,
    float: lambda n: n + 0.1,
    bool: lambda n: n % 2 == 0,
    str: lambda n: f'ığdır\'da 🌱 "{n}"\r\n',
    bytes: lambda n: bytes([0, n % 256]),
    date: lambda n: date(2027, 3, 1 + n % 28),
    datetime: lambda n: datetime(2027, 3, 1, microsecond=n, tzinfo=UTC),
}


def sample_row(table, number):
    """Columns of one type are equal, which satisfies the foreign keys."""
    return {
        column.name: _SAMPLES[
            datetime if isinstance(column.type, Moment) else column.type.python_type
        ](number)
        for column in table.columns
    }


def fill(session, numbers=range(3)):
    for table in Base.metadata.sorted_tables:
        session.execute(insert(table), [sample_row(table, number) for number in numbers])


def everything(session):
    return {
        table.name: session.execute(select(table).order_by(*table.primary_key)).all()
        for table in Base.metadata.sorted_tables
    }
