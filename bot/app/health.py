"""Serves /healthz and /metrics."""

import asyncio
import logging

from aiohttp import web
from sqlalchemy import select

from bot.app.metrics import Metrics, ask_briefly
from bot.errors import SetupError
from bot.store.database import Database

log = logging.getLogger(__name__)

_DEFAULT_ADDRESS = "127.0.0.1:9464"
_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"


async def serve_health(listen: str | None, database: Database, metrics: Metrics) -> None:
    """Until cancelled. Only an address that the operator chose has to be free."""

    async def health(_: web.Request) -> web.Response:
        if await ask_briefly(database, lambda session: session.scalar(select(1))):
            return web.Response(text="ok\n")
        return web.Response(status=503, text="the database does not answer\n")

    async def figures(_: web.Request) -> web.Response:
        return web.Response(body=await metrics.render(), headers={"Content-Type": _METRICS_TYPE})

    application = web.Application()
    application.add_routes([web.get("/healthz", health), web.get("/metrics", figures)])
    server = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
    await server.setup()
    address = listen or _DEFAULT_ADDRESS
    host, _, port = address.rpartition(":")
    try:
        await web.TCPSite(server, host.strip("[]"), int(port)).start()
        log.info("Serving /healthz and /metrics on %s", address)
        await asyncio.Event().wait()
    except (OSError, OverflowError) as error:
        if listen:
            raise SetupError(f"cannot listen on {address}: {error}") from None
        log.warning("No /healthz or /metrics: %s is taken. Set FIDAN_METRICS_LISTEN.", address)
    finally:
        await server.cleanup()
