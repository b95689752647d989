"""A course's index, built when it is first needed."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import bot
from bot.course import Course
from bot.tutor.index.entries import entries_of
from bot.tutor.index.ranking import Index


class Library:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._building = asyncio.Lock()
        self._index: Index | None = None

    async def index(self) -> Index:
        """Callers share one build. If that fails, the next caller tries again."""
        async with self._building:
            if self._index is None:
                entries = await asyncio.to_thread(entries_of, self._course)
                fitted = await _fit([entry.text for entry in entries])
                self._index = await asyncio.to_thread(Index, entries, fitted)
            return self._index


async def _fit(texts: list[str]) -> bytes:
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.tutor.index.fitting"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        cwd=Path(bot.__file__).parents[1],  # `-m` imports from the working directory first
        start_new_session=True,  # Ctrl+C is for the bot
    )
    try:
        fitted, complaint = await child.communicate(json.dumps(texts).encode())
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        raise ChildProcessError(f"fitting the search index failed: {complaint.decode()}")
    return fitted
