"""Copies of a SQLite database, made while it is in use, and putting one back."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import SetupError
from bot.store import sqlite


def back_up(database: Path, copy: Path) -> None:
    if copy.exists():
        raise SetupError(f"{copy} exists, and a backup replaces nothing")
    with _checked_copy(database, beside=copy) as draft:
        draft.rename(copy)


def restore(copy: Path, database: Path, now: datetime) -> Path | None:
    """Returns where the database that it replaced is kept."""
    database = database.resolve()
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    kept = Path(f"{database}.before-{now:%Y%m%d-%H%M%S-%f}")
    with sqlite.unused(database), _checked_copy(copy, beside=database) as draft:
        # Its log goes with it: SQLite would play that over the restored file.
        for part, new_name in zip(sqlite.parts(database), sqlite.parts(kept), strict=True):
            if part.exists():
                part.rename(new_name)
        draft.rename(database)
    return kept if kept.exists() else None


@contextmanager
def _checked_copy(source: Path, beside: Path) -> Iterator[Path]:
    """Under a name of its own, so that half a copy is never taken for a whole one."""
    if not source.is_file():
        raise SetupError(f"there is no database at {source}")
    try:
        with TemporaryDirectory(prefix=".fidan-", dir=beside.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=sqlite.OWNER_ONLY)
            _copy(source, draft)
            yield draft
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise SetupError(f"cannot copy {source} to {beside}: {cause}") from None


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)  # in one step, and so of one moment; writers go on meanwhile
        new.execute("PRAGMA journal_mode=DELETE")  # one file, readable on a read-only disk
        if new.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise SetupError(f"{source} is damaged")
        if not new.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            raise SetupError(f"{source} is not a Fidan database")
