"""`fidan run`."""

import asyncio
import gc
import logging
from contextlib import suppress

from bot.app.lifetime import alongside, until_told_to_stop
from bot.app.logs import FaultCounter, start_logging
from bot.app.school import School, open_school
from bot.engine.engine import Engine
from bot.sandbox import NoSandboxError, RunnerDownError
from bot.settings import Settings
from bot.store.address import Address
from bot.store.database import Database, DatabaseAwayError
from bot.telegram import TelegramChannel

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 3
_DATABASE_RETRY_SECONDS = 1
_HEALTH_AFTER_SECONDS = 1  # its imports would delay the first reply


async def serve_telegram(settings: Settings, token: str) -> None:
    database = Address.parse(settings.database_url)
    start_logging(settings, database.passwords)
    if not database.file:
        await _outwait_database(settings.database_url)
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
                _report_health(school, engine, FaultCounter()),
            )


async def _outwait_database(url: str) -> None:
    """PostgreSQL may start later than we do. A wrong password or name is not waited out."""
    reported = False
    while True:
        try:
            async with Database(url):
                return
        except DatabaseAwayError as error:
            if not reported:
                log.warning("Waiting: %s", error)
            reported = True
            await asyncio.sleep(_DATABASE_RETRY_SECONDS)


async def _report_health(school: School, engine: Engine, faults: FaultCounter) -> None:
    listen = school.settings.metrics_listen
    if listen != "off":
        await asyncio.sleep(_HEALTH_AFTER_SECONDS)
        from bot.app.health import serve_health
        from bot.app.metrics import Metrics

        metrics = Metrics(school, engine, TelegramChannel.name, faults)
        await serve_health(listen, school.database, metrics)


async def _listen_then_drain(settings: Settings, channel: TelegramChannel, engine: Engine) -> None:
    if settings.webhook_url:
        intake = channel.serve_webhook(settings.webhook_url, settings.webhook_listen)
    else:
        intake = channel.poll()
    await alongside(until_told_to_stop(), intake)
    log.info("Stopping")
    if engine.leading:
        with suppress(TimeoutError):  # what is left is stored, and the next start does it
            await asyncio.wait_for(engine.until_idle(), _DRAIN_SECONDS)


async def _insist_on_sandbox(school: School) -> None:
    try:
        await school.runner.ready()
    except RunnerDownError as error:
        if not school.settings.runner_url:
            raise NoSandboxError(str(error)) from None
        log.warning("The runner is away; code will wait for it: %s", error)
    else:
        log.info("Ready: %d lessons, and the sandbox is sealed", len(school.course.ids))
