"""Code as a learner sent it, and the programs that it may have been."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, TypeVar

from bot.grading import Program
from bot.locales import Language, Words
from bot.recovery import Reading, UnreadableFileError, file_readings, readings
from bot.sandbox import NoSandboxError
from bot.text import Text
from bot.tutor.events import Content, Document
from bot.tutor.notes import Note
from bot.tutor.routes import Routes
from bot.tutor.tools import Tools
from bot.tutor.turn import Turn

routes: Routes[Any] = Routes()

_CODE_FILES = (".py", ".txt")
_LONG_PROGRAM = 1500


@dataclass(frozen=True)
class SentCode:
    parts: tuple[Text, ...] = ()  # several if the app split a long message
    document: Document | None = None

    @classmethod
    def of(cls, content: Content) -> "SentCode":
        return cls(document=content.document) if content.document else cls((content.text,))


class CodeJob(Note):
    language: Language
    lesson_id: str | None = None  # whose tables the code may use


class NotRun(Note):
    reason: Text


class _RefusedError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__()
        self.reason = reason


JobT = TypeVar("JobT", bound=CodeJob)
Worker = Callable[[JobT, Tools], Awaitable[Note]]


def explains_refusals(worker: Worker[JobT]) -> Worker[JobT]:
    """Turn whatever keeps a job's code from running into a message that says why."""

    @wraps(worker)
    async def guarded(job: JobT, tools: Tools) -> Note:
        words = Words(job.language)
        if job.lesson_id and job.lesson_id not in tools.course:
            return NotRun(reason=words("lesson-gone"))
        try:
            return await worker(job, tools)
        except _RefusedError as error:
            return NotRun(reason=error.reason)
        except NoSandboxError as error:
            return NotRun(reason=words("code-no-sandbox", cause=str(error)))

    return guarded


async def programs(code: SentCode, tools: Tools, words: Words) -> list[Program]:
    if code.document is None:
        size = sum(len(part.plain) for part in code.parts)
        found = await _recover(partial(readings, code.parts), size)
    else:
        _check_file(code.document, tools.runner.limits.code_bytes, words)
        try:
            content = await tools.messenger.download(code.document.file_id)
            found = await _recover(partial(file_readings, content), len(content))
        except UnreadableFileError:
            raise _RefusedError(words("code-file-unreadable", name=code.document.name)) from None
    return [Program(reading.source, reading.guessed) for reading in found]


async def _recover(work: Callable[[], tuple[Reading, ...]], size: int) -> tuple[Reading, ...]:
    """A long program would hold up every chat; a short one is not worth a thread."""
    return await asyncio.to_thread(work) if size > _LONG_PROGRAM else work()


def _check_file(document: Document, most_bytes: int, words: Words) -> None:
    if not document.name.lower().endswith(_CODE_FILES):
        raise _RefusedError(words("code-file-kind", name=document.name))
    if document.size > most_bytes:
        raise _RefusedError(words("code-too-long", kilobytes=most_bytes // 1024))


@routes.on(NotRun)
def say_why(turn: Turn, news: NotRun) -> None:
    turn.show(news.reason, turn.way_on())
