import pytest
from hypothesis import settings

from tests.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
async def runner():
    from bot.sandbox import LocalRunner

    async with LocalRunner() as started:
        await started.ready()
        yield started


@pytest.fixture(scope="session")
def course():
    from bot.course import Course

    return Course.open()


@pytest.fixture(scope="session")
def grader(runner):
    from bot.grading import Grader

    return Grader(runner)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
async def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite+aiosqlite:///{tmp_path}/fidan.db"
    return await request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def database(database_url):
    from bot.store.database import Database

    async with Database(database_url) as opened:
        yield opened


@pytest.fixture
async def room(course, database, runner, grader):
    from tests.classroom import Classroom

    async with Classroom(course, database, runner, grader) as opened:
        yield opened
