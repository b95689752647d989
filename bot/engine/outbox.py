"""Replies, stored from the commit that owes them until the channel has sent them."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.orm import Session

from bot.engine.codec import dump_reply, load_reply
from bot.engine.patience import run_patiently
from bot.store.base import insert_or_replace
from bot.store.database import Database
from bot.store.queues import Handle, StoredReply
from bot.tutor.replies import Reply

# Sent letters are struck off in bulk. A crash within this time sends them again.
_STRIKE_OFF_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Letter:
    id: int
    reply: Reply


class Outbox:
    def __init__(self, database: Database, channel: str, changed: asyncio.Event) -> None:
        self._database = database
        self._channel = channel
        self._changed = changed
        self._ids = count(1)
        self._letters: asyncio.Queue[Letter] = asyncio.Queue()
        self._settled: list[int] = []
        self._new_handles: dict[str, str] = {}
        self._dirty = asyncio.Event()
        self._writing = asyncio.Lock()
        self.backlog: Counter[int] = Counter()  # unsent letters by chat id
        self._insert = insert(StoredReply)
        self._delete = delete(StoredReply).where(
            StoredReply.channel == channel, StoredReply.id == bindparam("sent")
        )

    async def take(self) -> Letter:
        """The next letter to send. It stays owed until it is settled."""
        return await self._letters.get()

    def settle(self, letter: Letter) -> None:
        """The letter was sent, replaced by a later edit, or can never be sent."""
        chat_id = letter.reply.chat.id
        self.backlog[chat_id] -= 1
        if not self.backlog[chat_id]:
            del self.backlog[chat_id]
        self._settled.append(letter.id)
        self._dirty.set()
        self._changed.set()

    async def strike_off(self, letter: Letter) -> None:
        """Before sending a letter that is better lost in a crash than sent again after it."""
        self._settled.append(letter.id)
        async with self._writing:
            if letter.id in self._settled:  # or it has gone with another's transaction
                await self._flush()

    def remember(self, key: str, value: str) -> None:
        """Keep a message id or file id. Call it before settling the letter that gave it."""
        self._new_handles[key] = value
        self._dirty.set()

    async def recall(self, key: str) -> str | None:
        if key in self._new_handles:
            return self._new_handles[key]
        query = select(Handle.value).where(Handle.channel == self._channel, Handle.key == key)
        return await run_patiently(self._database, lambda session: session.scalar(query))

    def load(self, session: Session) -> list[Letter]:
        query = select(StoredReply).where(StoredReply.channel == self._channel)
        rows = session.scalars(query.order_by(StoredReply.id)).all()
        self._ids = count(rows[-1].id + 1 if rows else 1)
        return [Letter(row.id, load_reply(row.body)) for row in rows]

    def store(self, session: Session, replies: Sequence[Reply]) -> list[Letter]:
        letters = [Letter(next(self._ids), reply) for reply in replies]
        if letters:
            rows = [
                {"channel": self._channel, "id": letter.id, "body": dump_reply(letter.reply)}
                for letter in letters
            ]
            session.connection().execute(self._insert, rows)
        return letters

    def release(self, letters: Sequence[Letter]) -> None:
        """Hand committed letters to the channel."""
        for letter in letters:
            self.backlog[letter.reply.chat.id] += 1
            self._letters.put_nowait(letter)

    async def keep_books(self) -> None:
        while True:
            await self._dirty.wait()
            await asyncio.sleep(_STRIKE_OFF_SECONDS)
            await self.flush()

    async def flush(self) -> None:
        async with self._writing:
            await self._flush()

    async def _flush(self) -> None:
        self._dirty.clear()
        settled, handles = list(self._settled), dict(self._new_handles)
        await run_patiently(self._database, partial(self._write, settled, handles))
        del self._settled[: len(settled)]
        self._new_handles = dict(self._new_handles.items() - handles.items())

    def _write(self, settled: list[int], handles: dict[str, str], session: Session) -> None:
        connection = session.connection()
        if settled:
            connection.execute(self._delete, [{"sent": letter_id} for letter_id in settled])
        if handles:
            connection.execute(
                insert_or_replace(connection.dialect.name, Handle),
                [{"channel": self._channel, "key": k, "value": v} for k, v in handles.items()],
            )
