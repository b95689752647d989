"""Slow work, stored from the commit that asks for it until the commit that handles its result."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from itertools import count
from weakref import WeakValueDictionary

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.orm import Session

from bot.engine.channel import Channel
from bot.engine.codec import dump_event, load_event
from bot.engine.faults import MOST_TRIES, log_fault
from bot.engine.inbox import Arrival, Inbox
from bot.engine.patience import run_patiently
from bot.sandbox import NoSandboxError, Runner, RunnerDownError
from bot.store.database import Database, LeadLostError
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
    ) -> None:
        self._database = database
        self._channel = channel
        self._inbox = inbox
        self._runner = runner
        self._perform = perform
        self._ids = count(1)
        self._tickets: asyncio.Queue[Ticket] = asyncio.Queue()
        self._lanes: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._quarantine = asyncio.Lock()
        self.unfinished: dict[int, Ticket] = {}
        self.results: dict[int, Event] = {}  # by job id, until the dispatcher has handled them
        self._mine = StoredJob.channel == channel.name
        self._insert = insert(StoredJob)
        done = StoredJob.id.in_(bindparam("done", expanding=True))
        self._close = delete(StoredJob).where(self._mine, done).returning(StoredJob.id)

    def load(self, session: Session) -> list[Ticket]:
        query = select(StoredJob).where(self._mine)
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
            session.connection().execute(self._insert, rows)
        return tickets

    def release(self, tickets: Sequence[Ticket]) -> None:
        """Start committed jobs."""
        for ticket in tickets:
            self.unfinished[ticket.id] = ticket
            self._tickets.put_nowait(ticket)

    def waiting(self) -> Counter[int | None]:
        """How many jobs of each person have no result yet."""
        return Counter(t.person_id for t in self.unfinished.values() if t.id not in self.results)

    async def work(self) -> None:
        async with asyncio.TaskGroup() as running:
            while True:
                running.create_task(self._see_through(await self._tickets.get()))

    async def _see_through(self, ticket: Ticket) -> None:
        own_turn = self._lanes.setdefault(ticket.person_id, asyncio.Lock())
        # Jobs that two crashes have cut short go singly, so that a third is blamed on one alone.
        async with own_turn, self._quarantine if ticket.tries else nullcontext():
            self.results[ticket.id] = await self._result(ticket)
        self._inbox.stirred.set()

    async def _result(self, ticket: Ticket) -> Event:
        job = ticket.job
        for tries in range(ticket.tries or 0, MOST_TRIES):
            if ticket.tries is not None:
                await self._count_try(ticket, tries + 1)
            try:
                return await self._outwait_runner(ticket)
            except LeadLostError:
                raise
            except Exception as error:
                log_fault(log, f"A {job.name} job failed", error)
        log.error("Set a %s job aside after %d tries", job.name, MOST_TRIES)
        return Trouble(job.chat, job.sender)

    async def _count_try(self, ticket: Ticket, tries: int) -> None:
        """The job may be what killed the last process. Being killed while warming up is no try."""
        with suppress(NoSandboxError, RunnerDownError):
            await self._runner.ready()
            statement = update(StoredJob).where(self._mine, StoredJob.id == ticket.id)
            statement = statement.values(tries=tries)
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

    def collect(self, session: Session, results: Mapping[int, Event]) -> list[Event]:
        """Close the jobs that gave these results. A job of a learner since forgotten gives none."""
        if not results:
            return []
        closed = set(session.connection().scalars(self._close, {"done": [*results]}))
        return [result for job_id, result in results.items() if job_id in closed]

    def retire(self, job_ids: Iterable[int]) -> None:
        """After the commit that collected their results."""
        for job_id in job_ids:
            del self.unfinished[job_id], self.results[job_id]
