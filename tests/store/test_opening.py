import asyncio
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text

from bot.errors import SetupError
from bot.store import Base
from bot.store.database import Database, DatabaseAwayError, read_only
from bot.store.schema import OldSchemaError
from tests.postgres import free_port
from tests.store.rows import everything


async def open_and_close(url):
    async with Database(url) as database:
        return await database.run(lambda session: session.scalar(select(1)))


async def test_the_migrations_build_exactly_what_the_models_describe(database):
    def differences(session):
        context = MigrationContext.configure(session.connection(), opts={"compare_type": True})
        return compare_metadata(context, Base.metadata)

    assert await database.run(differences) == []


async def test_a_newer_schema_is_refused(database, database_url):
    await database.run(lambda s: s.execute(text("UPDATE alembic_version SET version_num = '99'")))
    for writes in (True, False):
        with pytest.raises(SetupError, match=r"\(99\) is newer"):
            await Database(database_url, writes=writes).__aenter__()


async def test_replicas_that_start_together_migrate_once(postgres):
    url = await postgres.new_database()
    assert await asyncio.gather(*(open_and_close(url) for _ in range(3))) == [1, 1, 1]


async def test_a_reader_neither_creates_nor_migrates(file, postgres):
    with pytest.raises(SetupError, match="does not exist"):
        await read_only(f"sqlite:///{file}", everything)
    assert not file.parent.exists()
    with pytest.raises(OldSchemaError):
        await read_only(await postgres.new_database(), everything)


@pytest.mark.parametrize("copied_into_place", [False, True])
async def test_the_database_its_logs_and_its_lock_are_private(file, copied_into_place):
    if copied_into_place:
        await open_and_close(f"sqlite:///{file}")
        file.chmod(0o644)
    async with Database(f"sqlite:///{file}") as database, database.lead("telegram"):
        modes = {part.name: stat.S_IMODE(part.stat().st_mode) for part in file.parent.iterdir()}
    assert modes == {f"fidan.db{end}": 0o600 for end in ("", "-wal", "-shm", ".telegram.lock")}
    assert stat.S_IMODE(file.parent.stat().st_mode) == 0o700


async def test_a_url_as_hosting_services_write_it_works(postgres):
    url = (await postgres.new_database()).replace("postgresql+asyncpg", "postgres")
    assert await open_and_close(f"{url}?sslmode=disable") == 1


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://fidan:open-sesame@127.0.0.1:{port}/fidan",
        "postgresql://fidan@127.0.0.1:{port}/fidan?password=open-sesame",
        "postgresql://fidan:open@sesame@127.0.0.1:{port}/fidan",
        "postgresql://fidan:open-sesame@127.0.0.1:port/fidan",
        "mysql://fidan:open-sesame@127.0.0.1:{port}/fidan",
        "sqlite://",
    ],
)
async def test_an_unusable_url_is_refused_without_its_password(url):
    with pytest.raises(SetupError) as refusal:
        await open_and_close(url.format(port=free_port()))
    assert "sesame" not in str(refusal.value)


async def test_only_a_server_that_is_away_is_worth_waiting_for(postgres):
    with pytest.raises(DatabaseAwayError):
        await open_and_close(f"postgresql://fidan@127.0.0.1:{free_port()}/fidan")
    with pytest.raises(SetupError, match="does not exist") as refusal:
        await open_and_close(f"postgresql://fidan@127.0.0.1:{postgres.port}/mistyped")
    assert not isinstance(refusal.value, DatabaseAwayError)
