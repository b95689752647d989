import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp
import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from bot.sandbox import Call, Job, Limits, Outcome, RunnerDownError, Stop, Table
from bot.sandbox.remote import RemoteRunner
from bot.sandbox.server import serve
from bot.sandbox.wire.encode import encode

TOKEN = "gizli-token"
JOB = Job(("print(1)",))


class StalledRunner:
    limits = Limits(cpu_seconds=9)

    def __init__(self):
        self.started, self.abandoned = asyncio.Event(), asyncio.Event()

    async def ready(self):
        pass

    async def run(self, job):
        self.started.set()
        try:
            await asyncio.Event().wait()
        finally:
            self.abandoned.set()


@asynccontextmanager
async def serving(runner, url, token=TOKEN):
    server = asyncio.create_task(serve(runner, url, token))
    try:
        async with RemoteRunner(url, token) as client, asyncio.timeout(30):
            while not server.done():
                with suppress(RunnerDownError):
                    await client.ready()
                    break
                await asyncio.sleep(0.01)
            yield client
    finally:
        server.cancel()
        await asyncio.wait([server])


@pytest.fixture
def url():
    return f"http://127.0.0.1:{unused_port()}"


async def test_a_job_and_its_outcome_cross_a_unix_socket_whole(runner, open_folder):
    table = Table([0], {"a": [1.5]})
    call = Call("f", (table, np.arange(2)))
    job = Job(("def f(t, a): return t * 2, a\ninput()",), calls=(call,))
    async with serving(runner, f"unix://{open_folder}/runner.sock", None) as client:
        outcome = await client.run(job)
    doubled, array = outcome.returns[0].value
    assert (doubled, array.tolist()) == (Table([0], {"a": [3.0]}), [0, 1])
    assert outcome.stop is Stop.INPUT
    assert outcome.error.frames[0].code == "input()"


async def test_only_the_health_check_works_without_the_token(runner, url):
    async with serving(runner, url) as client, aiohttp.ClientSession(url) as stranger:
        assert (await client.run(JOB)).output == "1\n"
        assert (await stranger.get("/healthz")).status == 200
        assert (await stranger.post("/run", data=encode(JOB))).status == 401
        bearer = {"Authorization": f"Bearer {TOKEN}"}
        assert (await stranger.post("/run", data=b"[", headers=bearer)).status == 400
        async with RemoteRunner(url, "yanlış") as impostor:
            with pytest.raises(RunnerDownError, match="401"):
                await impostor.run(JOB)


async def test_tcp_without_a_token_is_refused_at_both_ends(url):
    with pytest.raises(ValueError, match="token"):
        await serve(StalledRunner(), url, "")
    with pytest.raises(ValueError, match="token"):
        RemoteRunner(url, None)


async def test_a_client_that_gives_up_frees_its_run(url):
    stalled = StalledRunner()
    async with serving(stalled, url) as client:
        assert client.limits == stalled.limits
        running = asyncio.create_task(client.run(JOB))
        await stalled.started.wait()
        running.cancel()
        await stalled.abandoned.wait()


async def test_a_server_that_stops_mid_run_is_down_and_no_verdict(url):
    stalled = StalledRunner()
    async with RemoteRunner(url, TOKEN) as client:
        async with serving(stalled, url):
            running = asyncio.create_task(client.run(JOB))
            await stalled.started.wait()
        with pytest.raises(RunnerDownError):
            await running


async def test_a_load_balancers_errors_are_tried_again_and_then_reported():
    answers = [
        web.Response(body=encode(Limits())),
        web.Response(status=502),
        web.Response(body=encode(Outcome(0, "second runner"))),
        *(web.Response(text="<html>Maintenance</html>") for _ in range(3)),
    ]

    async def answer(_):
        return answers.pop(0)

    balancer = web.Application()
    balancer.router.add_route("*", "/runners/{path}", answer)
    async with (
        TestServer(balancer) as server,
        RemoteRunner(str(server.make_url("/runners/")), TOKEN) as client,
    ):
        assert (await client.run(JOB)).output == "second runner"
        with pytest.raises(RunnerDownError):
            await client.run(JOB)
