"""Hands stored events to the tutor: in order, in batches, and each exactly once."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from pydantic import ValidationError
from sqlalchemy.orm import Session

from bot.engine.channel import Channel
from bot.engine.codec import load_event
from bot.engine.faults import MOST_TRIES, log_fault
from bot.engine.inbox import BATCH_SIZE, Arrival, Entry, Inbox
from bot.engine.jobs import Jobs, Ticket
from bot.engine.outbox import Letter, Outbox
from bot.engine.patience import run_patiently
from bot.engine.timers import Timers
from bot.store.database import Database, LeadLostError
from bot.tutor.batch import Load
from bot.tutor.effects import Effects
from bot.tutor.events import Event, Tap, Trouble
from bot.tutor.tutor import Tutor

log = logging.getLogger(__name__)

_PRUNE_EVERY = timedelta(hours=1)
_NAP_SECONDS = 60.0
_CROWD_JOBS, _GATHER_SECONDS = 32, 0.03
_SHARED_NAP_SECONDS = 0.05  # other replicas fill a shared inbox without waking this one


@dataclass(frozen=True)
class _Committed:
    events: list[Event]
    effects: Effects
    letters: list[Letter]
    tickets: list[Ticket]


class Dispatcher:
    def __init__(
        self,
        database: Database,
        tutor: Tutor,
        channel: Channel,
        inbox: Inbox,
        outbox: Outbox,
        jobs: Jobs,
        clock: Callable[[], datetime],
        changed: asyncio.Event,
        handled: Counter[str],
    ) -> None:
        self._run = partial(run_patiently, database)
        self._nap_seconds = _NAP_SECONDS if database.file else _SHARED_NAP_SECONDS
        self._tutor = tutor
        self._channel = channel
        self._inbox = inbox
        self._outbox = outbox
        self._jobs = jobs
        self._timers = Timers(channel.name)
        self._clock = clock
        self._changed = changed
        self._handled = handled
        self._next_timer: datetime | None = clock()
        self._next_prune = clock()
        self._resting = False

    @property
    def idle(self) -> bool:
        return self._resting and not self._inbox.stirred.is_set()

    async def run(self) -> None:
        await self._recover()
        while True:
            self._resting = False
            self._inbox.stirred.clear()
            await self._tend()
            if await self._handle_ready() < BATCH_SIZE:
                await self._gather()
                await self._rest()

    async def _recover(self) -> None:
        """One of the events left over may be what killed the last process, so tries are counted."""
        for entry in await self._run(self._inbox.ready):
            if entry.tries >= MOST_TRIES:
                await self._set_aside(entry)
            else:
                await self._run(partial(self._inbox.count_try, entry=entry))
                await self._handle_alone(entry)

    async def _tend(self) -> None:
        now = self._clock()
        if self._next_timer and self._next_timer <= now:
            self._next_timer = await self._run(partial(self._ring_timers, now))
        if self._next_prune <= now:
            await self._run(self._inbox.prune)
            self._next_prune = now + _PRUNE_EVERY

    def _ring_timers(self, now: datetime, session: Session) -> datetime | None:
        if due := self._timers.take_due(session, now):
            self._inbox.add(session, due)
        return self._timers.next_due(session)

    async def _gather(self) -> None:
        """While runs compete for the CPU, fewer and fuller transactions leave more for them."""
        if len(self._jobs.unfinished) > _CROWD_JOBS:
            await asyncio.sleep(_GATHER_SECONDS)

    async def _rest(self) -> None:
        seconds = self._nap_seconds
        if self._next_timer:
            seconds = min(seconds, (self._next_timer - self._clock()).total_seconds())
        if seconds > 0:
            self._resting = True
            self._changed.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._inbox.stirred.wait()

    async def _handle_ready(self) -> int:
        results = dict(self._jobs.results)
        entries: list[Entry] = []

        def handle_all(session: Session) -> _Committed:
            entries[:] = self._inbox.ready(session)
            return self._handle(entries, self._jobs.collect(session, results), session)

        def file_results(session: Session) -> None:
            self._inbox.add(session, map(Arrival, self._jobs.collect(session, results)))

        try:
            self._release(await self._run(handle_all))
        except LeadLostError:
            raise
        except Exception:
            if not entries and not results:
                raise
            await self._run(file_results)
            for entry in await self._run(self._inbox.ready):
                await self._handle_alone(entry)
            self._inbox.stirred.set()
        self._jobs.retire(results)
        return len(entries)

    async def _handle_alone(self, entry: Entry) -> None:
        try:
            committed = await self._run(partial(self._handle, [entry], []))
        except LeadLostError:
            raise
        except Exception as error:
            log_fault(log, f"Event {entry.id} failed", error)
            await self._set_aside(entry)
        else:
            self._release(committed)

    def _handle(self, entries: list[Entry], results: list[Event], session: Session) -> _Committed:
        events = [*results, *(load_event(entry.body) for entry in entries)]
        if not events:
            return _Committed([], Effects(), [], [])
        load = Load(self._outbox.backlog, self._jobs.waiting())
        effects = self._tutor.handle(session, events, self._clock(), load)
        self._inbox.mark_handled(session, entries)
        self._timers.store(session, effects.alarms)
        letters = self._outbox.store(session, effects.replies)
        return _Committed(events, effects, letters, self._jobs.store(session, effects.jobs))

    def _release(self, committed: _Committed) -> None:
        self._handled.update(event.kind for event in committed.events)
        for tap, toast in committed.effects.toasts.items():
            self._channel.acknowledge(tap, toast)
        self._outbox.release(committed.letters)
        self._jobs.release(committed.tickets)
        times = [alarm.at for alarm in committed.effects.alarms.values() if alarm]
        self._next_timer = min(filter(None, [self._next_timer, *times]), default=None)

    async def _set_aside(self, entry: Entry) -> None:
        log.error("Set event %d aside", entry.id)
        try:
            event = load_event(entry.body)
        except ValidationError:
            event = None

        def set_aside(session: Session) -> None:
            self._inbox.set_aside(session, entry)
            if event and not isinstance(event, Trouble):
                self._inbox.add(session, [Arrival(Trouble(event.chat, event.sender))])

        await self._run(set_aside)
        self._inbox.stirred.set()
        if isinstance(event, Tap):
            self._channel.acknowledge(event, "")
