"""Telegram's ids for our screens and pictures, with the recent ones at hand."""

from collections import OrderedDict
from hashlib import sha256

from bot.engine.outbox import Outbox
from bot.tutor.events import Chat

_AT_HAND = 4096


def screen_key(chat: Chat, name: str) -> str:
    return f"{chat.id}:{chat.topic}:{name}"


def picture_key(png: bytes) -> str:
    return f"picture:{sha256(png).hexdigest()}"


class Handles:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._recent: OrderedDict[str, str] = OrderedDict()

    async def recall(self, key: str) -> str:
        if key not in self._recent:
            stored = await self._outbox.recall(key)
            self._keep(key, self._recent.get(key, stored or ""))
        return self._recent[key]

    def remember(self, key: str, value: str) -> None:
        self._keep(key, value)
        self._outbox.remember(key, value)

    def _keep(self, key: str, value: str) -> None:
        self._recent[key] = value
        self._recent.move_to_end(key)
        if len(self._recent) > _AT_HAND:
            self._recent.popitem(last=False)
