"""Health, metrics and the log."""

import asyncio
import logging
import socket
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.app import health
from bot.app.logs import DiscreetFormatter
from bot.errors import SetupError
from bot.sandbox.server import serve
from tests.botapi import BAD_GATEWAY, BotApi, FidanProcess
from tests.operations.cluster import fetch, until_served
from tests.postgres import free_port
from tests.proxy import Proxy
from tests.system.playing import RIGHT, next_screen

PASSWORD = "made-up-password"


async def figures(port, once):
    families = text_string_to_metric_families(await until_served(port, "/metrics", once))
    samples = (sample for family in families for sample in family.samples)
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


async def test_a_bot_outwaits_its_database_and_runner_and_shows_it_but_no_secret(
    tmp_path, lessons, postgres, runner
):
    port, runner_url = free_port(), f"unix://{tmp_path}/r"
    url = (await postgres.new_database()).replace("fidan@", f"fidan:{PASSWORD}@")
    async with BotApi(patience=60) as api, Proxy() as network:
        fidan = FidanProcess(
            api,
            tmp_path,
            lessons=lessons,
            database_url=url.replace(f":{postgres.port}/", f":{network.port}/"),
            runner_url=runner_url,
            metrics_listen=f"127.0.0.1:{port}",
        )
        starting = asyncio.create_task(fidan.start())
        await asyncio.sleep(0)
        while "Waiting" not in fidan.log and not starting.done():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        network.ports.append(postgres.port)
        await starting
        try:
            user = api.user()
            api.faults.add(BAD_GATEWAY, method="sendMessage")  # its page quotes the token
            user.send("/exercise split-criterion")
            await next_screen(user)
            user.type(f"{RIGHT}\nmy_own_idea = 1")
            api.updates.push({"message": {"text": "my_own_idea"}})
            await user.expect("⏳")
            seen = await figures(port, once='depth{queue="jobs"} 1')
            assert (seen["fidan_leading"], seen["fidan_runner_up"]) == (1, 0)
            assert (seen["fidan_events_total message"], seen["fidan_faults_total"]) == (2, 1)
            assert await fetch(port, "/healthz") == "ok\n"

            serving = asyncio.create_task(serve(runner, runner_url))
            await user.expect("✅")
            assert (await figures(port, once='depth{queue="jobs"} 0'))["fidan_runner_up"] == 1
            serving.cancel()

            network.ports.clear()
            network.cut()
            assert (await figures(port, once="fidan_leading 0"))["fidan_database_up"] == 0
            assert await fetch(port, "/healthz") == ""
        finally:
            assert await fidan.stop() == 0
    for words in ("Waiting: cannot use the database", "Cannot send", "cannot be read"):
        assert words in fidan.log
    for secret in (api.token, PASSWORD, "my_own_idea"):
        assert secret not in fidan.log


async def test_a_taken_port_stops_only_a_bot_that_was_told_to_use_it(monkeypatch, caplog):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = f"127.0.0.1:{other.getsockname()[1]}"
        monkeypatch.setattr(health, "_DEFAULT_ADDRESS", taken)
        await health.serve_health(None, database=None, metrics=None)
        assert f"{taken} is taken" in caplog.text
        with pytest.raises(SetupError, match="cannot listen"):
            await health.serve_health(taken, database=None, metrics=None)


@pytest.mark.parametrize("library", ["aiohttp.server", "asyncio"])
def test_a_librarys_log_line_loses_secrets_and_the_exceptions_message(library):
    written = "my_own_idea"
    try:
        raise ValueError(written)
    except ValueError as error:
        task = f"\nfuture: <Task exception={error!r}>" if library == "asyncio" else ""
        message = f"Failed with {PASSWORD}{task}"
        record = logging.LogRecord(library, logging.ERROR, "", 0, message, (), sys.exc_info())
    line = DiscreetFormatter([PASSWORD]).format(record)
    assert "Failed with ***" in line
    assert line.endswith("ValueError")
    assert "my_own_idea" not in line
