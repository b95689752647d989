"""Serves a runner over HTTP, on a UNIX socket or on TCP."""

import asyncio
import hmac
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.job import Job, NoSandboxError, Runner, RunnerDownError
from bot.sandbox.remote import socket_path
from bot.sandbox.wire.decode import MalformedError, decode
from bot.sandbox.wire.encode import encode

_MAX_JOB_BYTES = 32 * 2**20
_HEALTH_SECONDS = 0.2
_SHUTDOWN_SECONDS = 0.25  # clients send an unfinished job again


async def serve(runner: Runner, url: str, token: str | None = None) -> None:
    """Serve until cancelled. Raises `ValueError` for a bad address, and as `runner.ready` does."""
    path, address = socket_path(url, token), urlsplit(url)
    if address.scheme == "https":
        raise ValueError("the runner speaks plain HTTP: let a proxy in front of it do TLS")
    server = web.AppRunner(
        _application(runner, token),
        access_log=None,
        handler_cancellation=True,  # a client that has gone frees its slot
        shutdown_timeout=_SHUTDOWN_SECONDS,
    )
    await server.setup()
    try:
        if path:
            await web.UnixSite(server, path).start()
            await asyncio.to_thread(Path(path).chmod, 0o660)
        else:
            await web.TCPSite(server, address.hostname, address.port or 80).start()
        await runner.ready()
        await asyncio.Event().wait()
    finally:
        await server.cleanup()


def _application(runner: Runner, token: str | None) -> web.Application:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if token and request.path != "/healthz" and not _bears(request, token):
            raise web.HTTPUnauthorized
        try:
            return await handler(request)
        except (RunnerDownError, NoSandboxError, TimeoutError) as error:
            raise web.HTTPServiceUnavailable from error

    async def health(_: web.Request) -> web.Response:
        await asyncio.wait_for(runner.ready(), _HEALTH_SECONDS)
        return web.Response(text="ok")

    async def limits(_: web.Request) -> web.Response:
        await runner.ready()
        return web.json_response(body=encode(runner.limits))

    async def run(request: web.Request) -> web.Response:
        try:
            job = decode(await request.read())
        except MalformedError as error:
            raise web.HTTPBadRequest from error
        if not (isinstance(job, Job) and job.sources):
            raise web.HTTPBadRequest
        return web.json_response(body=encode(await runner.run(job)))

    application = web.Application(middlewares=[guard], client_max_size=_MAX_JOB_BYTES)
    application.add_routes(
        [web.get("/healthz", health), web.get("/limits", limits), web.post("/run", run)]
    )
    return application


def _bears(request: web.Request, token: str) -> bool:
    offered = request.headers.get("Authorization", "").encode(errors="replace")
    return hmac.compare_digest(offered, f"Bearer {token}".encode())
