"""The real tutor, engine, database and sandbox behind a chat that lives in memory."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import count
from logging.handlers import BufferingHandler

from sqlalchemy import func, select

from bot.app.school import School
from bot.engine.inbox import Arrival
from bot.settings import Settings
from bot.store.queues import Timer
from bot.text import MESSAGE_LIMIT, Text
from bot.tutor.events import Action, Chat, Content, Document, Message, Person, Tap
from bot.tutor.replies import Edit, SendFile, Show, ShowPicture


@dataclass
class Bubble:
    id: int
    reply: Show | Edit | ShowPicture | SendFile

    @property
    def text(self):
        reply = self.reply
        return (reply.text if isinstance(reply, Show | Edit) else reply.caption).plain

    @property
    def buttons(self):
        return [button for row in getattr(self.reply, "keyboard", ()) for button in row]

    def button(self, label):
        exact = [button for button in self.buttons if button.label == label]
        found = exact or [button for button in self.buttons if label in button.label]
        assert found, f"no {label!r} among {[b.label for b in self.buttons]} under:\n{self.text}"
        return found[0]


class MemoryChannel:
    name = "telegram"

    def __init__(self):
        self.ids = count(1)
        self.bubbles = defaultdict(list)  # by chat id, the latest change last
        self.toasts = {}
        self.files = {}
        self.admins = set()  # of (chat id, person id)
        self._screens = {}

    async def deliver(self, outbox):
        while True:
            letter = await outbox.take()
            self._show(letter.reply)
            outbox.settle(letter)

    def _show(self, reply):
        bubbles, bubble = self.bubbles[reply.chat.id], Bubble(next(self.ids), reply)
        assert Text(bubble.text).size <= MESSAGE_LIMIT
        if isinstance(reply, Edit):
            bubble.id = self._screens.get((reply.chat, reply.target), reply.target)
            bubbles[:] = [other for other in bubbles if other.id != bubble.id]
        elif isinstance(reply, Show) and reply.screen:
            self._screens[reply.chat, reply.screen] = bubble.id
        bubbles.append(bubble)

    def acknowledge(self, tap, toast):
        self.toasts[tap.id] = toast

    def show_typing(self, chat):
        pass

    async def download(self, file_id):
        return self.files[file_id]

    async def is_admin(self, chat_id, person_id):
        return (chat_id, person_id) in self.admins


class Classroom:
    def __init__(self, course, database, runner, grader, **settings):
        self.now = datetime(2027, 3, 1, 9, tzinfo=UTC)
        self.channel = MemoryChannel()
        self._watch = BufferingHandler(capacity=10_000)
        self._watch.setLevel(logging.ERROR)
        settings = Settings(_env_file=None, **settings)
        self.school = School(settings, course, database, runner, grader, lambda: self.now)

    @property
    def faults(self):
        """The engine survives a fault in the tutor; a test must not."""
        return self._watch.buffer

    async def __aenter__(self):
        logging.getLogger("bot").addHandler(self._watch)
        self.inbox = self.school.inbox(self.channel.name)
        self.engine = self.school.engine(self.inbox, self.channel)
        self._running = asyncio.create_task(self.engine.run())
        await self.settle()
        return self

    async def __aexit__(self, *exception):
        logging.getLogger("bot").removeHandler(self._watch)
        self._running.cancel()
        with suppress(asyncio.CancelledError):
            await self._running

    async def restart(self, **changes):
        await self.__aexit__()
        self.school = replace(self.school, **changes)
        await self.__aenter__()

    async def settle(self):
        idle = asyncio.create_task(self.engine.until_idle())
        await asyncio.wait([idle, self._running], return_when=asyncio.FIRST_COMPLETED)
        if self._running.done():
            idle.cancel()
            self._running.result()
        assert not self.faults, self.faults[0].getMessage()

    async def happen(self, *events):
        await self.inbox.receive([Arrival(event) for event in events])
        await self.settle()

    async def wait(self, **span):
        """Move the clock on, stopping at each timer on the way."""
        end = self.now + timedelta(**span)
        while (due := await self.value(select(func.min(Timer.due_at)))) and due <= end:
            self.now = max(self.now, due)
            self.inbox.stirred.set()
            await self.settle()
        self.now = end

    async def value(self, query):
        return await self.school.database.run(lambda session: session.scalar(query))

    async def rows(self, table):
        return await self.school.database.run(lambda session: session.scalars(select(table)).all())

    def learner(self, person_id=100, locale="en", name="Learner"):
        return Speaker(self, Person(person_id, name, locale), Chat(person_id))


class Speaker:
    """One person in one chat."""

    def __init__(self, room, person, chat):
        self.room, self.person, self.chat = room, person, chat

    def inside(self, chat):
        return Speaker(self.room, self.person, chat)

    @property
    def bubbles(self):
        return self.room.channel.bubbles[self.chat.id]

    @property
    def last(self):
        return self.bubbles[-1]

    def message(self, text="", *, document=None, media=None, **fields):
        command = ""
        if isinstance(text, str):
            if text.startswith("/"):
                command, _, text = text[1:].partition(" ")
            text = Text(text)
        fields.setdefault("id", next(self.room.channel.ids))
        content = Content(text, document, media)
        return Message(self.chat, self.person, content=content, command=command, **fields)

    async def say(self, text="", **fields):
        """Send a message and return the latest bubble."""
        await self.room.happen(self.message(text, **fields))
        return self.bubbles[-1] if self.bubbles else None

    async def send_file(self, name, content):
        self.room.channel.files[name] = content
        return await self.say(document=Document(name, name, len(content)))

    def touch(self, label=None, bubble=None):
        """A tap on the button with this label, or on the first one."""
        bubble = bubble or self.last
        action = (bubble.button(label) if label else bubble.buttons[0]).target
        assert isinstance(action, Action)
        return Tap(self.chat, self.person, str(next(self.room.channel.ids)), bubble.id, action)

    async def tap(self, label=None, bubble=None):
        """Tap a button and return the toast."""
        tap = self.touch(label, bubble)
        await self.room.happen(tap)
        return self.room.channel.toasts[tap.id]
