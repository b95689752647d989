"""What all tables share."""

from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, ClassVar

from sqlalchemy import BigInteger, DateTime, Dialect, ForeignKey, Insert, Integer, MetaData, Text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, mapped_column
from sqlalchemy.types import TypeDecorator


class Moment(TypeDecorator[datetime]):
    """An aware datetime, stored in UTC because SQLite keeps no zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        # Chat ids need 52 bits. SQLite's INTEGER has 64, and only it can count rows by itself.
        int: BigInteger().with_variant(Integer, "sqlite"),
        str: Text,
        datetime: Moment,
    }


def owned_by(column: str) -> ForeignKey:
    """Deleted with its owner, and checked at commit so that a batch can write in any order."""
    return ForeignKey(column, ondelete="CASCADE", deferrable=True, initially="DEFERRED")


LearnerKey = Annotated[int, mapped_column(owned_by("learners.id"), primary_key=True)]


@cache
def insert_or_ignore(dialect: str, table: type[Base]) -> Insert:
    return _insert(dialect, table).on_conflict_do_nothing()


@cache
def insert_or_replace(dialect: str, table: type[Base]) -> Insert:
    add, columns = _insert(dialect, table), table.__table__.columns
    return add.on_conflict_do_update(
        index_elements=[column for column in columns if column.primary_key],
        set_={column: add.excluded[column.name] for column in columns if not column.primary_key},
    )


def _insert(dialect: str, table: type[Base]) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
