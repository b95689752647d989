import pytest

from bot.store.database import Database
from tests.store.rows import fill


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "fidan.db"


@pytest.fixture
async def filled(file):
    async with Database(f"sqlite:///{file}") as database:
        await database.run(fill)
        yield database
