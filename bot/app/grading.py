"""Grading one file, with no conversation around it."""

from pathlib import Path

from bot.app.runner import open_runner
from bot.course import Lesson
from bot.errors import SetupError
from bot.grading import Grader, GradingError, Program, Verdict
from bot.locales import Language, Words
from bot.recovery import UnreadableFileError, file_readings
from bot.settings import Settings


async def grade_file(settings: Settings, lesson: Lesson, file: Path, language: Language) -> Verdict:
    words = Words(language)
    try:
        with file.open("rb") as opened:
            content = opened.read(settings.code_bytes + 1)
        if len(content) > settings.code_bytes:
            raise SetupError(words.plain("code-too-long", kilobytes=settings.code_bytes // 1024))
        programs = [Program(found.source, found.guessed) for found in file_readings(content)]
        async with open_runner(settings, [lesson.path]) as runner:
            return await Grader(runner).grade(lesson, programs, words)
    except UnreadableFileError:
        raise SetupError(words.plain("code-file-unreadable", name=file.name)) from None
    except GradingError as error:
        raise SetupError(f"could not grade: {error}") from None
