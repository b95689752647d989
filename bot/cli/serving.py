"""The commands that teach."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.course import Course
from bot.errors import SetupError
from bot.settings import Settings


def run() -> None:
    """Run the Telegram bot."""
    settings = Settings()
    if settings.token is None:
        raise SetupError("FIDAN_TOKEN is not set; get one from @BotFather, or try `fidan chat`")
    from bot.app.telegram import serve_telegram

    asyncio.run(serve_telegram(settings, settings.token.get_secret_value()))


def chat(lesson: Annotated[str, typer.Argument(help="A lesson to open at once.")] = "") -> None:
    """Learn in this terminal. Needs no token."""
    from bot.app.terminal import serve_terminal

    asyncio.run(serve_terminal(Settings(), lesson))


def grade(
    lesson: str,
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    language: Annotated[str, typer.Option(help="tr or en.", envvar="LANG")] = "en",
) -> None:
    """Grade a file as the chat would. Exits with 0 on a pass."""
    from bot.app.grading import grade_file
    from bot.locales import language_of
    from bot.terminal.display import Display

    settings = Settings()
    course = Course.open(settings.lessons)
    if lesson not in course:
        raise SetupError(f"there is no lesson {lesson!r}; `fidan lessons` lists them")
    taught = course.lesson(lesson, language_of(language))
    verdict = asyncio.run(grade_file(settings, taught, file, language_of(language)))
    Display().message(verdict.message)
    sys.exit(0 if verdict.passed else 1)
