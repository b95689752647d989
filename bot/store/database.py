"""One connection, one transaction at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self, TypeVar
from zlib import crc32

from filelock import FileLock, Timeout
from sqlalchemy import Connection, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.orm import Session

from bot.errors import SetupError
from bot.store.schema import migrate

T = TypeVar("T")

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# SQLSTATE classes: connection, rollback, resources, lock timeouts, operator intervention, I/O.
_PASSING_STATES = ("08", "40", "53", "55", "57", "58")
_STANDBY_SECONDS = 0.5


class StoreDownError(Exception):
    """The database is locked, full or away. The same work may succeed later."""


class LeadLostError(Exception):
    """The connection that held the lead is gone, and another process may have taken over."""


class Database:
    def __init__(self, url: str, *, writes: bool = True) -> None:
        """A database that only reads never makes a running bot wait."""
        try:
            parsed = make_url(url)
            self.url = parsed.set(drivername=_DRIVERS[parsed.get_backend_name()])
        except (ArgumentError, KeyError, ValueError):
            raise SetupError("FIDAN_DATABASE_URL must be a sqlite or postgresql URL") from None
        is_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = Path(self.url.database or "") if is_sqlite else None
        self._engine: AsyncEngine = create_async_engine(self.url, hide_parameters=True)
        self._connection: AsyncConnection = self._engine.connect()
        self._turn = asyncio.Lock()
        self._leading = False
        if self.file:
            event.listen(self._engine.sync_engine, "connect", _configure_sqlite)
            # A reader that later wants to write is refused at once; a writer waits for its turn.
            begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
            event.listen(self._engine.sync_engine, "begin", lambda c: c.exec_driver_sql(begin))

    async def __aenter__(self) -> Self:
        try:
            if self.file:
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600)
            await self._connection.start()
        except Exception as error:  # drivers raise their own types while connecting
            await self._engine.dispose()
            raise self._unusable(error) from None
        try:
            await self.run(lambda session: migrate(session.connection()))
        except (StoreDownError, DBAPIError, SetupError) as error:
            await self.__aexit__()
            raise self._unusable(error) from None
        return self

    async def __aexit__(self, *exception: object) -> None:
        async with self._turn:
            await self._connection.close()
            await self._engine.dispose()

    def _unusable(self, error: Exception) -> SetupError:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        return SetupError(f"cannot use the database {self.file or self.url}: {cause}")

    async def run(self, work: Callable[[Session], T]) -> T:
        """Do `work` in one transaction. It cannot await, so nothing slow holds one open."""
        # A caller that is cancelled must not leave the shared connection in mid-transaction.
        return await asyncio.shield(self._transact(work))

    async def _transact(self, work: Callable[[Session], T]) -> T:
        async with self._turn:
            try:
                return await self._connection.run_sync(self._in_session, work)
            except DBAPIError as error:
                if _is_passing(error):
                    raise StoreDownError(str(error.orig)) from error
                raise

    def _in_session(self, connection: Connection, work: Callable[[Session], T]) -> T:
        try:
            # Reading `info` reconnects if need be, and a new connection starts with none.
            holds_lock = "leads" in connection.info
        except Exception as error:
            raise StoreDownError(str(error)) from error
        if self._leading and not holds_lock:
            raise LeadLostError
        with Session(connection, expire_on_commit=False) as session, session.begin():
            return work(session)

    @asynccontextmanager
    async def lead(self, channel: str) -> AsyncIterator[None]:
        """Be the only process that handles a channel's events and sends its replies.

        On PostgreSQL the others stand by. The lock lives on the connection that does the writing,
        so a process that has lost the lock can commit nothing.
        """
        if self.file:
            lock = FileLock(f"{self.file}.{channel}.lock", mode=0o600)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise SetupError(f"another Fidan ({channel}) is using {self.file}") from None
            try:
                yield
            finally:
                lock.release()
            return
        while not await self.run(lambda session: _try_to_lead(session, channel)):  # noqa: ASYNC110
            await asyncio.sleep(_STANDBY_SECONDS)
        self._leading = True
        try:
            yield
        finally:
            self._leading = False


async def read_only(url: str, work: Callable[[Session], T]) -> T:
    async with Database(url, writes=False) as database:
        return await database.run(work)


def _try_to_lead(session: Session, channel: str) -> bool:
    won = bool(session.scalar(select(func.pg_try_advisory_lock(crc32(channel.encode())))))
    if won:
        session.connection().info["leads"] = True
    return won


def _is_passing(error: DBAPIError) -> bool:
    state = getattr(error.orig, "sqlstate", None) or ""
    return (
        error.connection_invalidated
        or isinstance(error, OperationalError | InterfaceError)
        or state.startswith(_PASSING_STATES)
    )


def _configure_sqlite(driver_connection: Any, _record: object) -> None:
    driver_connection.isolation_level = None
    cursor = driver_connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
