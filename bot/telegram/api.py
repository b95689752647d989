"""Calls to the Bot API, in plain dictionaries: the library's objects cost more than the call."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from bot.telegram.transport import TooManyRequests, Transport

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

# The same call would be refused again. Any other `TelegramError` may pass.
REFUSALS = (BadRequest, Forbidden, ChatMigrated)

_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 10.0


class _Bot(Bot):
    @classmethod
    def _warn(cls, *arguments: object, **options: object) -> None:
        """Its one warning to us, on every call, is that the method also has a typed form."""


class Api:
    def __init__(self, token: str, origin: str) -> None:
        # At DEBUG the library logs the token and every message.
        logging.getLogger("telegram.Bot").setLevel(logging.INFO)
        self.transport = Transport(origin)
        self._bot = _Bot(
            token, f"{origin}/bot", f"{origin}/file/bot", self.transport, self.transport
        )

    async def call(self, method: str, parameters: Json, seconds: float | None = None) -> Any:
        """Make one try. Parameters that are None are left out."""
        return await self._bot.do_api_request(method, parameters, read_timeout=seconds)

    async def download(self, file_id: str) -> bytes:
        file = await self.call("getFile", {"file_id": file_id})
        return await self.transport.retrieve(f"{self._bot.base_file_url}/{file['file_path']}")


class Backoff:
    """Pauses that double with each failure in a row, or last as long as Telegram asks."""

    def __init__(self) -> None:
        self.failures = 0
        self._seconds = _FIRST_PAUSE_SECONDS

    async def pause(self, error: Exception) -> None:
        self.failures += 1
        if isinstance(error, TooManyRequests):
            await asyncio.sleep(error.seconds)
        else:
            await asyncio.sleep(self._seconds * random.uniform(0.5, 1))
            self._seconds = min(2 * self._seconds, _LONGEST_PAUSE_SECONDS)


async def insist(call: Callable[[], Awaitable[T]], tries: int) -> T:
    """Try again after a failure that may pass."""
    backoff = Backoff()
    for _ in range(tries - 1):
        try:
            return await call()
        except (*REFUSALS, InvalidToken):
            raise
        except TelegramError as error:
            await backoff.pause(error)
    return await call()
