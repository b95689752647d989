import asyncio
import os
import re
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from bot.cli import main
from bot.sandbox import Limits
from bot.sandbox.server import serve
from bot.settings import Settings
from bot.store.database import Database
from tests.store.rows import fill
from tests.waiting import until

ROOT = Path(__file__).parents[2]


def exit_status():
    with pytest.raises(SystemExit) as ending:
        main()
    return ending.value.code


@pytest.fixture
def fidan(monkeypatch, capsys, tmp_path, lessons):
    """Returns the exit status or complaint, and the output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)

    async def call(*arguments, **settings):
        given = {"database_url": "sqlite:///fidan.db", "lessons": lessons, **settings}
        environment = {f"FIDAN_{name.upper()}": str(value) for name, value in given.items()}
        monkeypatch.setattr(os, "environ", environment)
        monkeypatch.setattr(sys, "argv", ["fidan", *arguments])
        return await asyncio.to_thread(exit_status), capsys.readouterr().out

    return call


def states(output):
    return dict(line.split()[:2] for line in output.splitlines())


async def test_an_installation_is_backed_up_lost_restored_and_moved(fidan, postgres, tmp_path):
    assert "no database at fidan.db" in (await fidan("backup"))[0]
    async with Database("sqlite:///fidan.db") as database:
        await database.run(fill)
        status, copy = await fidan("backup")
    assert status == 0
    (tmp_path / "fidan.db").write_text("ruined")
    assert "is now" in (await fidan("restore", copy.strip()))[1]
    url = await postgres.new_database()
    assert " 3 learners\n" in (await fidan("move", url))[1]
    assert "pg_dump" in (await fidan("backup", database_url=url))[0]


async def test_doctor_fails_on_a_missing_layer_and_says_what_to_do(fidan, monkeypatch, tmp_path):
    monkeypatch.setattr("bot.sandbox.keeper.sys", type("Mac", (), {"platform": "darwin"}))
    status, output = await fidan("doctor")
    assert status == 1
    assert "docker compose" in output
    assert [states(output)[name] for name in ("linux", "seccomp")] == ["missing", "unchecked"]
    assert not (tmp_path / "fidan.db").exists()


async def test_doctor_passes_a_sound_setup_and_names_each_fault_of_another(fidan, runner, tmp_path):
    url = f"unix://{tmp_path}/r"
    (tmp_path / "bad.db").write_text("not a database" * 99)
    faulty = {"database_url": "sqlite:///bad.db", "lessons": "absent", "token": "open sesame"}
    status, output = await fidan("doctor", runner_url=url, **faulty)
    assert status == 1
    assert states(output) == dict.fromkeys(("runner", "database", "lessons", "token"), "failed")
    assert "sesame" not in output

    serving = asyncio.create_task(serve(runner, url))
    await until((tmp_path / "r").exists)
    status, output = await fidan("doctor", runner_url=url, token="1:made-up")
    serving.cancel()
    assert (status, set(states(output).values())) == (0, {"ok"}), output


async def test_a_bad_address_gives_one_line_that_names_its_setting(fidan):
    assert "say where to listen" in (await fidan("runner"))[0]
    complaint, _ = await fidan("runner", runner_url="http://127.0.0.1:1")
    assert complaint == "fidan: FIDAN_RUNNER_URL: a runner on TCP needs a token"
    assert "FIDAN_METRICS_LISTEN: it must" in (await fidan("run", metrics_listen="9464"))[0]


def test_every_setting_is_documented_and_compose_passes_each_limit_to_the_runner():
    def named(file, pattern):
        found = re.findall(pattern, (ROOT / file).read_text(encoding="utf-8"), re.MULTILINE)
        return sorted(name.lower() for name in found)

    assert named("docs/settings.md", r"^\| `FIDAN_(\w+)`") == sorted(Settings.model_fields)
    assert named("docker-compose.yml", r"^  FIDAN_(\w+):$") == sorted(
        limit.name for limit in fields(Limits)
    )
