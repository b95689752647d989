import pytest
from sqlalchemy import func, select, update

from bot.errors import SetupError
from bot.store import Base
from bot.store.database import Database, read_only
from bot.store.learners import Submission
from bot.store.move import move
from tests.store.rows import everything, fill


@pytest.fixture
async def target(postgres):
    return await postgres.new_database()


def next_ids(session):
    columns = [table.autoincrement_column for table in Base.metadata.sorted_tables]
    return {
        session.scalar(select(func.nextval(func.pg_get_serial_sequence(c.table.name, c.name))))
        for c in columns
        if c is not None
    }


async def test_every_row_arrives_and_new_ids_follow_the_old(filled, file, target):
    moved = await move(f"sqlite:///{file}", target)
    assert moved == dict.fromkeys(Base.metadata.tables, 3)
    async with Database(target) as database:
        assert await database.run(everything) == await filled.run(everything)
        assert await database.run(next_ids) == {5_000_000_003}


async def test_a_running_bot_or_a_target_with_rows_is_refused(filled, file, target):
    source = f"sqlite:///{file}"
    with pytest.raises(SetupError, match="from SQLite"):
        await move(target, source)
    async with filled.lead("terminal"):
        with pytest.raises(SetupError, match="another Fidan"):
            await move(source, target)
    async with Database(target) as database, database.lead("telegram"):
        with pytest.raises(SetupError, match="is running"):
            await move(source, target)
        await database.run(lambda session: fill(session, [9]))
    with pytest.raises(SetupError, match="not empty"):
        await move(source, target)
    assert len((await read_only(target, everything))["learners"]) == 1


async def test_a_move_that_fails_halfway_leaves_the_target_empty(filled, file, target):
    await filled.run(lambda session: session.execute(update(Submission).values(source="\0")))
    with pytest.raises(SetupError, match="the move failed"):
        await move(f"sqlite:///{file}", target)
    assert not any((await read_only(target, everything)).values())
