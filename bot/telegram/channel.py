"""What the rest of Fidan sees of Telegram."""

import asyncio
import logging
import re
from contextlib import suppress
from functools import partial
from typing import Self

from telegram.error import InvalidToken, TelegramError

from bot.engine.inbox import Inbox
from bot.engine.outbox import Outbox
from bot.errors import SetupError
from bot.telegram import polling
from bot.telegram.api import REFUSALS, Api, Json, insist
from bot.telegram.entities import write_text
from bot.telegram.identity import Identity, check_token
from bot.telegram.intake import Intake
from bot.telegram.menu import menu_calls
from bot.telegram.pacing import Rates
from bot.telegram.sender import Sender
from bot.text import Text
from bot.tutor.events import Chat, Tap

log = logging.getLogger(__name__)

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]+(/\S*)?")
_REJECTED = "Telegram rejected FIDAN_TOKEN; ask @BotFather for the bot's current token"
_TOAST_LIMIT = 200
_TRIES = 4
_GREETING_SECONDS = 5.0
_DRAIN_SECONDS = 1
_MENUS_AFTER_SECONDS = 0.5  # they load every language, which a waiting message does not need


class TelegramChannel:
    name = "telegram"

    def __init__(self, token: str, api_url: str, pacing: bool, inbox: Inbox) -> None:
        self._token = token
        self._origin = api_url.rstrip("/")
        self._inbox = inbox
        self._errands: set[asyncio.Task[None]] = set()
        self.rates = Rates() if pacing else None

    async def __aenter__(self) -> Self:
        check_token(self._token)
        if not _ORIGIN.fullmatch(self._origin):
            raise SetupError("FIDAN_API_URL must be an address such as https://api.telegram.org")
        self._api = Api(self._token, self._origin)
        await self._api.transport.initialize()
        try:
            self.me = await self._identify()
        except BaseException:
            await self._api.transport.shutdown()
            raise
        self._intake = Intake(self._inbox, self.me)
        self._menus = asyncio.create_task(self._set_menus())
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._menus.cancel()
        _, late = await asyncio.wait({self._menus, *self._errands}, timeout=_DRAIN_SECONDS)
        for errand in late:
            errand.cancel()
        await self._api.transport.shutdown()

    async def poll(self) -> None:
        """Fetch updates until cancelled."""
        try:
            await polling.poll(self._api, self._intake)
        except InvalidToken:
            raise SetupError(_REJECTED) from None

    async def serve_webhook(self, url: str, listen: str) -> None:
        """Have updates posted to `url`, and take them on `listen` until cancelled."""
        from bot.telegram import webhook  # a bot that polls starts sooner without a web server

        await webhook.serve(self._api, self._intake, self.me.webhook_secret, url, listen)

    async def deliver(self, outbox: Outbox) -> None:
        await Sender(self._api, self.me, self.rates, self._inbox, outbox).run()

    def acknowledge(self, tap: Tap, toast: str) -> None:
        text = write_text(Text(toast), _TOAST_LIMIT)[0] if toast else ""
        self._in_passing("answerCallbackQuery", {"callback_query_id": tap.id, "text": text or None})

    def show_typing(self, chat: Chat) -> None:
        place = {"chat_id": chat.id, "message_thread_id": chat.topic or None}
        self._in_passing("sendChatAction", {**place, "action": "typing"})

    async def download(self, file_id: str) -> bytes:
        return await insist(partial(self._api.download, file_id), _TRIES)

    async def is_admin(self, chat_id: int, person_id: int) -> bool:
        # Unlike getChatMember, this is reliable for a bot that is no admin itself.
        ask = partial(self._api.call, "getChatAdministrators", {"chat_id": chat_id})
        try:
            return any(admin["user"]["id"] == person_id for admin in await insist(ask, _TRIES))
        except REFUSALS:
            return False

    async def _identify(self) -> Identity:
        try:
            user = await insist(partial(self._api.call, "getMe", {}, _GREETING_SECONDS), _TRIES)
        except InvalidToken:
            raise SetupError(_REJECTED) from None
        except TelegramError as error:
            raise SetupError(f"cannot reach Telegram at {self._origin}: {error}") from None
        return Identity.derive(self._token, user["id"], user["username"])

    async def _set_menus(self) -> None:
        await asyncio.sleep(_MENUS_AFTER_SECONDS)
        for method, request in menu_calls():
            try:
                await insist(partial(self._api.call, method, request), _TRIES)
            except TelegramError as error:
                log.warning("%s failed, so the command menu may be out of date: %s", method, error)

    def _in_passing(self, method: str, request: Json) -> None:
        """For what is worthless a few seconds later."""

        async def call() -> None:
            with suppress(TelegramError):
                await insist(partial(self._api.call, method, request), tries=2)

        errand = asyncio.create_task(call())
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)
