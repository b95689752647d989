import asyncio
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from bot.course import Course
from bot.grading import Grader
from bot.sandbox.local import LocalRunner
from bot.sandbox.server import serve
from bot.store.database import Database
from tests.classroom import Classroom
from tests.postgres import Postgres
from tests.waiting import until

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
async def runner():
    async with LocalRunner() as started:
        await started.ready()
        yield started


@pytest.fixture(scope="session")
async def runner_url(runner):
    """The same runner for a bot in a process of its own, which then need not warm one up."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder) / "runner.sock"
        serving = asyncio.create_task(serve(runner, f"unix://{socket}"))
        await until(socket.exists)
        yield f"unix://{socket}"
        serving.cancel()
        await asyncio.wait([serving])


@pytest.fixture(scope="session")
def course():
    return Course.open()


@pytest.fixture(scope="session")
def grader(runner):
    return Grader(runner)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
async def migrated(postgres, tmp_path_factory):
    """A file and the name of a PostgreSQL database to copy, which is quicker than migrating."""
    file, url = tmp_path_factory.mktemp("migrated") / "fidan.db", await postgres.new_database()
    async with Database(f"sqlite:///{file}"), Database(url):
        return file, url.rpartition("/")[2]


@pytest.fixture(params=["sqlite", "postgresql"])
async def database_url(request, tmp_path, postgres, migrated):
    file, name = migrated
    if request.param == "sqlite":
        return f"sqlite+aiosqlite:///{shutil.copy(file, tmp_path)}"
    return await postgres.new_database(template=name)


@pytest.fixture
async def database(database_url):
    async with Database(database_url) as opened:
        yield opened


@pytest.fixture
async def room(course, database, runner, grader):
    async with Classroom(course, database, runner, grader) as opened:
        yield opened
