import asyncio
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from itertools import count

import pytest

from bot.errors import SetupError
from bot.store.backup import back_up, restore
from bot.store.database import read_only
from tests.store.rows import everything, fill

NOW = datetime(2027, 3, 1, tzinfo=UTC)


async def test_a_backup_amid_writes_restores_to_one_moment(filled, file, tmp_path):
    copy, elsewhere = tmp_path / "copy.db", tmp_path / "new" / "fidan.db"
    copying = asyncio.create_task(asyncio.to_thread(back_up, file, copy))
    for number in count(3):
        await filled.run(partial(fill, numbers=[number]))
        if copying.done():
            break
    await copying
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert restore(copy, elsewhere, NOW) is None

    restored = await read_only(f"sqlite:///{elsewhere}", everything)
    rows = len(restored["learners"])
    assert rows >= 3
    assert restored == {name: all_[:rows] for name, all_ in (await filled.run(everything)).items()}


async def test_a_restore_keeps_what_it_replaces_and_ignores_a_crashs_log(filled, file, tmp_path):
    back_up(file, tmp_path / "copy.db")
    before = await filled.run(everything)
    await filled.run(partial(fill, numbers=[7]))
    crashed = shutil.copytree(file.parent, tmp_path / "crashed") / file.name

    kept = restore(tmp_path / "copy.db", crashed, NOW)
    assert await read_only(f"sqlite:///{crashed}", everything) == before
    assert await read_only(f"sqlite:///{kept}", everything) == await filled.run(everything)


async def test_a_backup_overwrites_creates_and_migrates_nothing(filled, file, tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(SetupError, match="exists"):
        back_up(file, tmp_path / "taken")
    with pytest.raises(SetupError, match="no database"):
        back_up(tmp_path / "absent.db", tmp_path / "copy.db")
    with pytest.raises(SetupError, match="No such file"):
        back_up(file, tmp_path / "absent" / "copy.db")
    assert (tmp_path / "taken").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "taken"]

    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.execute("CREATE TABLE alembic_version (version_num)")
        back_up(tmp_path / "old.db", tmp_path / "copy.db")
        assert old.execute("SELECT name FROM sqlite_master").fetchall() == [("alembic_version",)]


async def test_a_restore_refuses_a_running_bot_and_a_bad_copy(filled, file, tmp_path):
    copy = tmp_path / "copy.db"
    back_up(file, copy)
    await filled.run(partial(fill, numbers=[7]))
    before = await filled.run(everything)
    async with filled.lead("telegram"):
        with pytest.raises(SetupError, match="another Fidan"):
            restore(copy, file, NOW)
    for content in (copy.read_bytes()[:9000], b"not a database" * 99, b""):
        copy.write_bytes(content)
        with pytest.raises(SetupError, match=r"copy\.db"):
            restore(copy, file, NOW)
    assert await read_only(f"sqlite:///{file}", everything) == before
