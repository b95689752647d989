"""Runs the dispatcher, the jobs and the channel's sender for as long as this process leads."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from bot.engine.channel import Channel
from bot.engine.dispatcher import Dispatcher
from bot.engine.inbox import Inbox
from bot.engine.jobs import Jobs
from bot.engine.outbox import Outbox
from bot.engine.patience import RETRY_SECONDS, run_patiently
from bot.store.database import Database, LeadLostError, StoreDownError
from bot.tutor.tools import Tools
from bot.tutor.tutor import Tutor

log = logging.getLogger(__name__)

_LAST_FLUSH_SECONDS = 2


def utc_now() -> datetime:
    return datetime.now(UTC)


class Engine:
    def __init__(
        self,
        database: Database,
        inbox: Inbox,
        tutor: Tutor,
        tools: Tools,
        channel: Channel,
        clock: Callable[[], datetime] = utc_now,
    ) -> None:
        self._database = database
        self._inbox = inbox
        self._tutor = tutor
        self._tools = tools
        self._channel = channel
        self._clock = clock
        self._changed = asyncio.Event()
        self.handled: Counter[str] = Counter()  # events by kind, since this process started
        self._is_idle: Callable[[], bool] | None = None

    @property
    def leading(self) -> bool:
        return self._is_idle is not None

    async def run(self) -> None:
        """Work until cancelled. Whatever is unfinished then is taken up by the next leader."""
        while True:
            try:
                async with self._database.lead(self._channel.name):
                    await self._lead()
            except* (LeadLostError, StoreDownError):
                log.warning("Lost the database connection; standing by")
            await asyncio.sleep(RETRY_SECONDS)

    async def until_idle(self) -> None:
        """Wait until this process leads and no event, job or reply is left."""
        while not (self._is_idle and self._is_idle()):
            self._changed.clear()
            await self._changed.wait()

    async def _lead(self) -> None:
        database, channel, inbox = self._database, self._channel, self._inbox
        outbox = Outbox(database, channel.name, self._changed)
        perform = partial(self._tutor.perform, tools=self._tools)
        jobs = Jobs(database, channel, inbox, self._tools.runner, perform)
        dispatcher = Dispatcher(
            database,
            self._tutor,
            channel,
            inbox,
            outbox,
            jobs,
            self._clock,
            self._changed,
            self.handled,
        )
        outbox.release(await run_patiently(database, outbox.load))
        jobs.release(await run_patiently(database, jobs.load))
        self._is_idle = lambda: dispatcher.idle and not jobs.unfinished and not outbox.backlog
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(dispatcher.run())
                tasks.create_task(jobs.work())
                tasks.create_task(outbox.keep_books())
                tasks.create_task(channel.deliver(outbox))
        finally:
            self._is_idle = None
            with suppress(LeadLostError, TimeoutError):
                await asyncio.wait_for(outbox.flush(), _LAST_FLUSH_SECONDS)
