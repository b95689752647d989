"""What is particular to SQLite: a private file, and lock files beside it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.errors import SetupError
from bot.store.queues import CHANNELS
from bot.store.sqlite_driver import connect

OWNER_ONLY = 0o600
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def create_engine(file: Path, *, writes: bool) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(file))
    engine = create_async_engine(url, async_creator=lambda: connect(file), hide_parameters=True)
    event.listen(engine.sync_engine, "connect", _configure)
    # A reader that later wants to write is refused at once; a writer waits for its turn.
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
    event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def parts(file: Path) -> list[Path]:
    return [file, *(Path(f"{file.resolve()}-{suffix}") for suffix in ("wal", "shm"))]


def create_privately(file: Path) -> None:
    """A file that was copied into place becomes private too. SQLite's logs follow its mode."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.touch(mode=OWNER_ONLY)
    for part in filter(Path.is_file, parts(file)):
        with suppress(FileNotFoundError):  # another process has just closed the log
            part.chmod(OWNER_ONLY)


@contextmanager
def locked(file: Path, channel: str) -> Iterator[None]:
    lock = FileLock(f"{file.resolve()}.{channel}.lock", mode=OWNER_ONLY)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise SetupError(f"another Fidan ({channel}) is using {file}") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def unused(file: Path) -> Iterator[None]:
    """Refuse if a Fidan is running on the file, and keep any from starting."""
    with ExitStack() as locks:
        for channel in CHANNELS:
            locks.enter_context(locked(file, channel))
        yield


def _configure(driver_connection: Any, _record: object) -> None:
    cursor = driver_connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
