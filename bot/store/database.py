"""One connection, one transaction at a time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, event
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import Session

from bot.errors import SetupError
from bot.store import postgres, sqlite
from bot.store.address import Address
from bot.store.schema import migrate, require_current

T = TypeVar("T")
log = logging.getLogger(__name__)

# SQLSTATE classes: connection, rollback, resources, lock timeouts, operator intervention, I/O.
_PASSING_STATES = ("08", "40", "53", "55", "57", "58")
_STANDBY_SECONDS = 0.5


class StoreDownError(Exception):
    """The database is locked, full or away. The same work may succeed later."""


class LeadLostError(Exception):
    """The connection that held the lead is gone, and another process may have taken over."""


class DatabaseAwayError(SetupError):
    """PostgreSQL cannot be opened now, but may be later."""


class Database:
    def __init__(self, url: str, *, writes: bool = True, patience: float = 15) -> None:
        """One that only reads is neither created nor migrated, and makes no running bot wait.

        `patience` is the seconds that PostgreSQL gets for a writer's transaction.
        """
        self.address = Address.parse(url)
        self.file = self.address.file
        self._writes, self._patience = writes, patience
        self._turn = asyncio.Lock()
        self._link: Any = None  # the driver's latest connection to PostgreSQL
        self._lead_link: Any = None  # the one that won the lead
        self._failed_connects = 0
        if self.file:
            self._engine = sqlite.create_engine(self.file, writes=writes)
        else:
            self._engine = postgres.create_engine(self.address.url, patience)
            event.listen(self._engine.sync_engine, "connect", self._note_link, insert=True)
        self._connection = self._engine.connect()

    async def __aenter__(self) -> Self:
        try:
            if self.file and self._writes:
                sqlite.create_privately(self.file)
            elif self.file and not self.file.exists():
                raise SetupError("it does not exist yet")
            with self._deadline():
                await self._connection.start()
        except Exception as error:  # drivers raise their own types while connecting
            await self._engine.dispose()
            raise self._unusable(error) from None
        prepare = migrate if self._writes else require_current
        try:
            await self.run(lambda session: prepare(session.connection()), slow=True)
        except (StoreDownError, DBAPIError, SetupError) as error:
            await self.__aexit__()
            raise self._unusable(error) from None
        return self

    async def __aexit__(self, *exception: object) -> None:
        async with self._turn:
            with self._deadline():
                await self._connection.close()
                await self._engine.dispose()

    async def run(self, work: Callable[[Session], T], *, slow: bool = False) -> T:
        """Do `work` in one transaction. It cannot await, so nothing slow holds one open."""
        # A caller that is cancelled must not leave the shared connection in mid-transaction.
        return await asyncio.shield(self._transact(work, self._lead_link, slow or not self._writes))

    @asynccontextmanager
    async def lead(self, channel: str) -> AsyncIterator[None]:
        """Be the only process that handles a channel's events and sends its replies.

        On PostgreSQL the others stand by. The lock lives on the connection that does the writing,
        so a process that has lost the lock can commit nothing.
        """
        if self.file:
            with sqlite.locked(self.file, channel):
                yield
            return
        if not await self._try_to_lead(channel):
            log.info("Standing by")
            while not await self._try_to_lead(channel):  # noqa: ASYNC110
                await asyncio.sleep(_STANDBY_SECONDS)
        log.info("Leading")
        try:
            yield
        finally:
            self._lead_link = None

    async def _try_to_lead(self, channel: str) -> bool:
        def attempt(session: Session) -> Any:
            return self._link if postgres.try_to_lead(session, channel, self._patience) else None

        with suppress(StoreDownError):
            self._lead_link = await self.run(attempt)
        return self._lead_link is not None

    async def _transact(self, work: Callable[[Session], T], lead_link: Any, slow: bool) -> T:
        """Work that was asked for under a lead is done under that lead or not at all."""
        failed_connects = self._failed_connects
        async with self._turn:
            if lead_link and lead_link.is_closed():
                raise LeadLostError
            if self._failed_connects > failed_connects:  # or each in the line would wait anew
                raise StoreDownError("cannot connect")
            await self._reconnect()
            try:
                with self._deadline(slow=slow):
                    return await self._connection.run_sync(partial(_in_session, work))
            except Exception as error:
                if lead_link and lead_link.is_closed():
                    raise LeadLostError from error  # perhaps after the commit took effect
                if self._is_cut_off or (isinstance(error, DBAPIError) and _is_passing(error)):
                    raise StoreDownError(cause_of(error)) from error
                raise

    async def _reconnect(self) -> None:
        if self._is_cut_off:
            try:
                with self._deadline():
                    await self._connection.invalidate()
                    await self._connection.rollback()
                    await self._connection.get_raw_connection()
            except Exception as error:
                self._failed_connects += 1
                raise StoreDownError(cause_of(error)) from error

    @property
    def _is_cut_off(self) -> bool:
        return bool(self._link and self._link.is_closed())

    def _note_link(self, adapter: Any, _record: object) -> None:
        self._link = adapter.driver_connection

    @contextmanager
    def _deadline(self, *, slow: bool = False) -> Iterator[None]:
        """Cut a connection that hangs. Cancelling the query would wait for the same server."""
        if self.file or slow:
            yield
            return
        loop = asyncio.get_running_loop()
        timer = loop.call_later(self._patience, lambda: self._link and self._link.terminate())
        try:
            yield
        finally:
            timer.cancel()

    def _unusable(self, error: Exception) -> SetupError:
        kind = type(error) if isinstance(error, SetupError) else SetupError
        if not self.file and _is_passing(error):
            kind = DatabaseAwayError
        return kind(f"cannot use the database {self.address}: {cause_of(error)}")


async def read_only(url: str, work: Callable[[Session], T]) -> T:
    async with Database(url, writes=False) as database:
        return await database.run(work)


def _in_session(work: Callable[[Session], T], connection: Connection) -> T:
    with Session(connection, expire_on_commit=False) as session, session.begin():
        return work(session)


def _is_passing(error: Exception) -> bool:
    if state := getattr(getattr(error, "orig", error), "sqlstate", None):
        return bool(state.startswith(_PASSING_STATES))
    return isinstance(error, OperationalError | OSError | StoreDownError)


def cause_of(error: Exception) -> str:
    """Only the first line: the details below it may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0] or type(error).__name__
