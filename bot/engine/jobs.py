"""Slow work, stored from the commit that asks for it until its result is in the inbox."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, and_, delete, insert, select, update
from sqlalchemy.orm import Session

from bot.engine.channel import Channel
from bot.engine.codec import dump_event, load_event
from bot.engine.faults import MOST_TRIES, log_fault
from bot.engine.inbox import Arrival, Inbox
from bot.engine.patience import run_patiently
from bot.sandbox import NoSandboxError, Runner, RunnerDownError
from bot.store.database import Database
from bot.store.queues import StoredJob
from bot.tutor.events import Chat, Event, Signal, Trouble

log = logging.getLogger(__name__)

_TYPING_AFTER_SECONDS = 0.3
_TYPING_LASTS_SECONDS = 4.5
_RUNNER_RETRY_SECONDS = (0.1, 0.2, 0.5, 1.0)  # then the learner is told, and the last one repeats


@dataclass(frozen=True, slots=True)
class Ticket:
    id: int
    job: Signal
    tries: int | None = None  # set on a job that an earlier process left unfinished

    @property
    def person_id(self) -> int | None:
        return self.job.sender.id if self.job.sender else None


class Jobs:
    def __init__(
        self,
        database: Database,
        channel: Channel,
        inbox: Inbox,
        runner: Runner,
        perform: Callable[[Signal], Awaitable[Event]],
        changed: asyncio.Event,
    ) -> None:
        self._database = database
        self._channel = channel
        self._inbox = inbox
        self._runner = runner
        self._perform = perform
        self._changed = changed
        self._ids = count(1)
        self._tickets: asyncio.Queue[Ticket] = asyncio.Queue()
        self._lanes: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self.unfinished: dict[int, Ticket] = {}

    def load(self, session: Session) -> list[Ticket]:
        query = select(StoredJob).where(StoredJob.channel == self._channel.name)
        rows = session.scalars(query.order_by(StoredJob.id)).all()
        self._ids = count(rows[-1].id + 1 if rows else 1)
        jobs = ((row, load_event(row.body)) for row in rows)
        return [Ticket(row.id, job, row.tries) for row, job in jobs if isinstance(job, Signal)]

    def store(self, session: Session, jobs: Sequence[Signal]) -> list[Ticket]:
        tickets = [Ticket(next(self._ids), job) for job in jobs]
        if tickets:
            common = {"channel": self._channel.name, "tries": 0}
            rows = [
                {**common, "id": t.id, "person_id": t.person_id, "body": dump_event(t.job)}
                for t in tickets
            ]
            session.connection().execute(insert(StoredJob), rows)
        return tickets

    def release(self, tickets: Sequence[Ticket]) -> None:
        """Start committed jobs."""
        for ticket in tickets:
            self.unfinished[ticket.id] = ticket
            self._tickets.put_nowait(ticket)

    async def work(self) -> None:
        async with asyncio.TaskGroup() as running:
            while True:
                running.create_task(self._see_through(await self._tickets.get()))

    async def _see_through(self, ticket: Ticket) -> None:
        # One person's jobs take turns.
        async with self._lanes.setdefault(ticket.person_id, asyncio.Lock()):
            result = await self._result(ticket)
            await run_patiently(self._database, partial(self._finish, ticket, result))
        del self.unfinished[ticket.id]
        self._inbox.stirred.set()
        self._changed.set()

    async def _result(self, ticket: Ticket) -> Event:
        job = ticket.job
        for tries in range(ticket.tries or 0, MOST_TRIES):
            if ticket.tries is not None:
                await self._count_try(ticket, tries + 1)
            try:
                return await self._outwait_runner(ticket)
            except Exception as error:
                log_fault(log, f"A {job.name} job failed", error)
        log.error("Set a %s job aside after %d tries", job.name, MOST_TRIES)
        return Trouble(job.chat, job.sender)

    async def _count_try(self, ticket: Ticket, tries: int) -> None:
        """The job may be what killed the last process. Being killed while warming up is no try."""
        with suppress(NoSandboxError, RunnerDownError):
            await self._runner.ready()
            statement = update(StoredJob).where(self._row(ticket)).values(tries=tries)
            await run_patiently(self._database, lambda session: session.execute(statement))

    async def _outwait_runner(self, ticket: Ticket) -> Event:
        job = ticket.job
        for pause in _RUNNER_RETRY_SECONDS:
            typing = asyncio.create_task(self._keep_typing(job.chat))
            try:
                return await self._perform(job)
            except RunnerDownError:
                await asyncio.sleep(pause)
            finally:
                typing.cancel()
        log.warning("A %s job is waiting for the runner", job.name)
        notice = [Arrival(Trouble(job.chat, job.sender, waiting=True))]
        await run_patiently(self._database, lambda session: self._inbox.add(session, notice))
        self._inbox.stirred.set()
        while True:
            with suppress(RunnerDownError):
                return await self._perform(job)
            await asyncio.sleep(_RUNNER_RETRY_SECONDS[-1])

    async def _keep_typing(self, chat: Chat) -> None:
        await asyncio.sleep(_TYPING_AFTER_SECONDS)
        while True:
            self._channel.show_typing(chat)
            await asyncio.sleep(_TYPING_LASTS_SECONDS)

    def _finish(self, ticket: Ticket, result: Event, session: Session) -> None:
        # The row is gone if its learner has asked to be forgotten meanwhile.
        if session.connection().execute(delete(StoredJob).where(self._row(ticket))).rowcount:
            self._inbox.add(session, [Arrival(result)])

    def _row(self, ticket: Ticket) -> ColumnElement[bool]:
        return and_(StoredJob.channel == self._channel.name, StoredJob.id == ticket.id)
