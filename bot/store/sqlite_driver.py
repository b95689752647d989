"""aiosqlite, with fewer trips to its thread.

It makes one to open a cursor and one to close it, although neither waits for the disk or a lock.
Those were more than half of the trips that a verdict takes.
"""

import sqlite3
from functools import partial
from pathlib import Path

import aiosqlite
from aiosqlite.context import contextmanager

_ROWS_PER_TRIP = 64


class _Cursor(aiosqlite.Cursor):
    async def close(self) -> None:
        self._cursor.close()


class _Connection(aiosqlite.Connection):
    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())


async def connect(file: Path) -> aiosqlite.Connection:
    # The two threads never overlap: `Database` awaits one statement at a time.
    opener = partial(sqlite3.connect, file, check_same_thread=False, isolation_level=None)
    connection = _Connection(opener, _ROWS_PER_TRIP)
    connection._thread.daemon = True  # as SQLAlchemy has it, so that no exit waits for the thread
    return await connection
