"""Taking updates that Telegram posts to us."""

import asyncio
import hmac
import logging
from functools import partial
from http import HTTPStatus

from aiohttp import web
from telegram.error import TelegramError

from bot.errors import SetupError
from bot.store.database import StoreDownError
from bot.telegram.api import Api, insist
from bot.telegram.intake import Intake
from bot.telegram.updates import KINDS

log = logging.getLogger(__name__)

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_BODY_BYTES = 1 << 20
_DRAIN_SECONDS = 1
_REGISTER_TRIES = 6


async def serve(api: Api, intake: Intake, secret: str, url: str, listen: str) -> None:
    app = web.Application(client_max_size=_BODY_BYTES)
    # Any path will do, since the proxy in front may have rewritten it.
    app.router.add_post("/{path:.*}", partial(_take, intake, secret))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_DRAIN_SECONDS)
    await runner.setup()
    try:
        await _listen(runner, listen)
        await _register(api, url, secret)
        # It stays registered afterwards: other replicas may be serving it.
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, listen: str) -> None:
    host, _, port = listen.rpartition(":")
    if not (host and port.isdecimal()):
        raise SetupError("FIDAN_WEBHOOK_LISTEN must be HOST:PORT, such as 127.0.0.1:8443")
    try:
        await web.TCPSite(runner, host.strip("[]"), int(port)).start()
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot listen on {listen}: {error}") from None


async def _register(api: Api, url: str, secret: str) -> None:
    request = {"url": url, "secret_token": secret, "allowed_updates": KINDS}
    try:
        await insist(partial(api.call, "setWebhook", request), _REGISTER_TRIES)
    except TelegramError as error:
        raise SetupError(f"Telegram did not accept FIDAN_WEBHOOK_URL: {error}") from None


async def _take(intake: Intake, secret: str, request: web.Request) -> web.Response:
    given = request.headers.get(_SECRET_HEADER, "")
    if not (given.isascii() and hmac.compare_digest(given, secret)):
        return web.Response(status=HTTPStatus.FORBIDDEN)
    try:
        update = await request.json()
    except (ValueError, RecursionError):
        update = None
    if not (isinstance(update, dict) and isinstance(update.get("update_id"), int)):
        log.error("The webhook was sent something that is not an update")
        return web.Response(status=HTTPStatus.BAD_REQUEST)
    try:
        await intake.take([update])
    except StoreDownError:
        return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
    return web.Response()
