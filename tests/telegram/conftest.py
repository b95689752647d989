import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.engine.codec import load_event
from bot.engine.inbox import Inbox
from bot.engine.outbox import Outbox
from bot.store.database import Database
from bot.telegram import TelegramChannel
from tests.botapi import BotApi


class Rig:
    """The channel between a real inbox and outbox, with the test in the tutor's place."""

    def __init__(self, api, database, name):
        self.inbox = Inbox(database, name, partial(datetime.now, UTC))
        self.channel = TelegramChannel(api.token, api.url, False, self.inbox)
        self._api = api
        self._database = database
        self._name = name
        self._changed = asyncio.Event()
        self._tasks = []
        self._outbox = None

    def start(self, work):
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def stop(self):
        while self._tasks:
            task = self._tasks.pop()
            if task.cancel() or not task.cancelled():
                with suppress(asyncio.CancelledError):
                    await task
        if self._outbox:
            await self._outbox.flush()
        self._outbox = None

    async def events(self):
        """Those stored since the last time, once every update is confirmed."""
        await self._api.until(lambda: self._api.updates.drained)
        return await self.stored()

    async def stored(self):
        def take(session):
            entries = self.inbox.ready(session)
            self.inbox.mark_handled(session, entries)
            return [load_event(entry.body) for entry in entries]

        return await self._database.run(take)

    async def owe(self, *replies):
        if self._outbox is None:
            self._outbox = Outbox(self._database, self._name, self._changed)
            self._outbox.release(await self._database.run(self._outbox.load))
            self.start(self.channel.deliver(self._outbox))
        self._outbox.release(await self._database.run(partial(self._outbox.store, replies=replies)))

    async def send(self, *replies):
        await self.owe(*replies)
        async with asyncio.timeout(self._api.patience):
            while self._outbox.backlog:
                self._changed.clear()
                await self._changed.wait()

    @contextmanager
    def database_locked(self):
        with closing(sqlite3.connect(self._database.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


@pytest.fixture(scope="session")
async def shared_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("telegram") / "fidan.db"
    async with Database(f"sqlite:///{file}?timeout=0.01") as database:
        yield database


@pytest.fixture
async def api():
    async with BotApi(patience=10) as started:
        yield started


@pytest.fixture
def idle_rig(api, shared_database, request):
    return Rig(api, shared_database, request.node.nodeid)


@pytest.fixture
async def rig(idle_rig):
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(idle_rig.channel)
        stack.push_async_callback(idle_rig.stop)
        yield idle_rig


@pytest.fixture
async def polling(rig):
    rig.start(rig.channel.poll())
    return rig


@pytest.fixture
def ada(api):
    return api.user("Ada", language="tr", started=True)


@pytest.fixture
def group(api, ada):
    made = api.group("ML <b>", ada, forum=True)
    api.updates.pending.clear()
    return made
