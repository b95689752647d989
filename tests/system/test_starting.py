import asyncio
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.botapi import FidanProcess
from tests.postgres import free_port
from tests.system.playing import RIGHT, TWO_CLASSES, next_screen

ROOT = Path(__file__).parents[2]


@pytest.fixture
def fidan(tmp_path, runner_url):
    async def call(*arguments, typed="", **settings):
        environment = {
            "PYTHONPATH": str(ROOT),
            "HOME": str(tmp_path),
            "LANG": "C.UTF-8",
            "FIDAN_RUNNER_URL": runner_url,
            **{f"FIDAN_{name.upper()}": str(value) for name, value in settings.items()},
        }
        return await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-m", "bot.cli", *arguments],
            input=typed,
            env=environment,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=90,
        )

    return call


def complaint(finished):
    assert finished.returncode == 1
    (line,) = finished.stderr.splitlines()
    return line


async def test_a_missing_or_rejected_token_gives_one_line_without_the_token(fidan, api):
    assert "FIDAN_TOKEN is not set" in complaint(await fidan("run", api_url=api.url))
    line = complaint(await fidan("run", token="1:not-the-one", api_url=api.url))
    assert "rejected" in line
    assert "not-the-one" not in line


async def test_an_unreachable_api_gives_one_line(fidan):
    line = complaint(
        await fidan("run", token="1:secret", api_url=f"http://127.0.0.1:{free_port()}")
    )
    assert "cannot reach" in line
    assert "secret" not in line


async def test_an_unusable_database_or_setting_gives_one_line(fidan, tmp_path):
    (tmp_path / "a-file").touch()
    url = f"sqlite+aiosqlite:///{tmp_path}/a-file/fidan.db"
    assert "cannot use the database" in complaint(await fidan("chat", database_url=url))
    assert "FIDAN_PACING" in complaint(await fidan("chat", pacing="perhaps"))


async def test_a_broken_lesson_gives_its_file_line_and_cause(fidan, tmp_path, course):
    folder = shutil.copytree(course.folder("split-criterion"), tmp_path / "own" / "broken")
    page = folder / "en.md"
    page.write_text(page.read_text().replace("<!-- choice", "<!-- chioce"))
    number = next(n for n, line in enumerate(page.read_text().splitlines(), 1) if "chioce" in line)
    assert f"en.md:{number}: " in complaint(await fidan("chat", lessons=folder.parent))


async def test_the_terminal_teaches_from_a_pipe_and_remembers(fidan):
    typed = f"1\n/exercise split-criterion\n{TWO_CLASSES}\n.\n```python\n{RIGHT}\n```\n1\n"
    shown = (await fidan("chat", typed=typed.replace("\n", "\r\n"))).stdout
    assert [line[0] for line in shown.splitlines() if line.startswith(("✅", "❌"))] == ["❌", "✅"]
    assert "Question 1/" in (await fidan("chat")).stdout


async def test_grade_exits_with_zero_on_a_pass_only(fidan, tmp_path):
    for source, status, mark in ((RIGHT, 0, "✅"), (TWO_CLASSES, 1, "❌")):
        (tmp_path / "gini.py").write_text(source)
        finished = await fidan("grade", "split-criterion", "gini.py")
        assert (finished.returncode, finished.stdout[0]) == (status, mark)


def install(source, folder):
    """Into a new environment that borrows this one's libraries, so that nothing is downloaded."""
    pip = [sys.executable, "-m", "pip", "-q"]
    wheels, environment = folder / "wheels", folder / "environment"
    subprocess.run(
        [*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", wheels, source], check=True
    )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    into = ["--python", environment / "bin" / "python", "install", "--no-deps", "--no-compile"]
    subprocess.run([*pip, *into, *wheels.glob("*.whl")], check=True)
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return environment / "bin" / "fidan", packages


async def test_installed_from_a_git_url_it_teaches_and_hides_its_solutions(api, tmp_path):
    program, packages = await asyncio.to_thread(install, f"git+{ROOT.as_uri()}", tmp_path)
    (solutions,) = packages.glob("bot/lessons/*/split-criterion/check.py")
    user = api.user()
    async with FidanProcess(api, tmp_path, command=(os.fspath(program),)):
        user.send(f"/run print(open({str(solutions)!r}).read())")
        assert "FUNCTION" not in (await next_screen(user)).text
        user.send("/exercise split-criterion")
        await next_screen(user)
        user.type(RIGHT)
        assert (await next_screen(user)).text.startswith("✅")
