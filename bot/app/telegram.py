"""`fidan run`."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

from bot.app.school import School, alongside, open_school
from bot.engine.engine import Engine
from bot.sandbox import NoSandboxError, RunnerDownError
from bot.settings import Settings
from bot.telegram import TelegramChannel

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 3


async def serve_telegram(settings: Settings, token: str) -> None:
    async with open_school(settings) as school:
        inbox = school.inbox("telegram")
        async with TelegramChannel(token, settings.api_url, settings.pacing, inbox) as channel:
            engine = school.engine(inbox, channel)
            gc.freeze()
            await alongside(
                _listen_then_drain(settings, channel, engine),
                engine.run(),
                _insist_on_sandbox(school),
                school.proofread(),
            )


async def _listen_then_drain(settings: Settings, channel: TelegramChannel, engine: Engine) -> None:
    if settings.webhook_url:
        intake = channel.serve_webhook(settings.webhook_url, settings.webhook_listen)
    else:
        intake = channel.poll()
    await alongside(_until_told_to_stop(), intake)
    log.info("Stopping")
    if engine.leading:
        with suppress(TimeoutError):  # what is left is stored, and the next start does it
            await asyncio.wait_for(engine.until_idle(), _DRAIN_SECONDS)


async def _until_told_to_stop() -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    await stop.wait()


async def _insist_on_sandbox(school: School) -> None:
    try:
        await school.runner.ready()
    except RunnerDownError as error:
        if not school.settings.runner_url:
            raise NoSandboxError(str(error)) from None
        log.warning("The runner is away; code will wait for it: %s", error)
    else:
        log.info("Ready: %d lessons, and the sandbox is sealed", len(school.course.ids))
