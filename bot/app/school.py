"""What every channel is served from: the course, the database and the runner."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime

from bot.app.runner import open_runner
from bot.course import Course, Lesson
from bot.course.glossary import read_glossary
from bot.engine.channel import Channel
from bot.engine.engine import Engine, utc_now
from bot.engine.inbox import Inbox
from bot.grading import Grader
from bot.locales import LANGUAGES
from bot.sandbox import Runner
from bot.settings import Settings
from bot.store.database import Database
from bot.tutor.batch import Policy
from bot.tutor.index.library import Library
from bot.tutor.tools import Tools
from bot.tutor.tutor import Tutor

_PROOFREAD_FIRST_SECONDS = 0.1
_PROOFREAD_PAUSE_SECONDS = 0.02


@dataclass(frozen=True)
class School:
    settings: Settings
    course: Course
    database: Database
    runner: Runner
    grader: Grader
    clock: Callable[[], datetime] = utc_now

    def inbox(self, channel: str) -> Inbox:
        return Inbox(self.database, channel, self.clock)

    def engine(self, inbox: Inbox, channel: Channel) -> Engine:
        policy = Policy(
            runs_per_minute=self.settings.runs_per_minute,
            waiting_jobs=self.settings.queue,
            code_bytes=self.settings.code_bytes,
        )
        tools = Tools(self.course, self.runner, self.grader, channel, Library(self.course))
        return Engine(self.database, inbox, Tutor(self.course, policy), tools, channel, self.clock)

    async def proofread(self) -> None:
        """Read every lesson in the background, so that a broken one stops us early."""
        for _ in _every_lesson(self.course):
            await asyncio.sleep(_PROOFREAD_PAUSE_SECONDS)
        read_glossary(self.course)


def _every_lesson(course: Course) -> Iterator[Lesson]:
    return (course.lesson(id_, language) for id_ in course.ids for language in LANGUAGES)


@asynccontextmanager
async def open_school(settings: Settings) -> AsyncIterator[School]:
    course = Course.open(settings.lessons)
    # A small course is read whole before anything starts; a large one must not delay the start.
    deadline = time.monotonic() + _PROOFREAD_FIRST_SECONDS
    for _ in _every_lesson(course):
        if time.monotonic() > deadline:
            break
    a_lesson = course.lesson(course.ids[0], "en").path
    async with (
        Database(settings.database_url) as database,
        open_runner(settings, [a_lesson, database.file]) as runner,
    ):
        yield School(settings, course, database, runner, Grader(runner))
