"""Commands for people who write lessons."""

import asyncio
import json
import os
import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.course import Course, LessonError
from bot.course.levels import MANIFEST
from bot.locales import LANGUAGES, Words, language_of
from bot.settings import Settings

CoursePath = Annotated[
    Path | None,
    typer.Argument(
        help="A course, a folder of lessons or one lesson.",
        show_default="FIDAN_LESSONS, or the built-in course",
    ),
]


class Written(StrEnum):
    EN = "en"
    TR = "tr"
    BOTH = "both"


def lessons(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the course."""
    course, language = _open(None), _words().language
    found = [course.lesson(lesson_id, language) for lesson_id in course.ids]
    if as_json:
        rows = [
            {"id": it.id, "level": it.level, "title": it.title, "questions": len(it.questions)}
            for it in found
        ]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
        return
    width = max(map(len, course.ids))
    for level in course.levels:
        print(level.title(language))
        for lesson_id in level.lesson_ids:
            print(f"  {lesson_id:{width}}  {course.title(lesson_id, language)}")


def check(path: CoursePath = None) -> None:
    """Prove lessons by running their code in the sandbox."""
    from rich.console import Console
    from rich.progress import Progress

    from bot.authoring.checker import read_course, run_lessons
    from bot.sandbox.local import LocalRunner

    words, reading = _words(), read_course(_open(path))
    # These come first, so that they are seen even on a machine that has no sandbox.
    for problem in reading.problems:
        print(problem, flush=True)

    async def run() -> list[LessonError]:
        console = Console(stderr=True)
        async with LocalRunner(Settings().limits) as runner:
            with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
                task = bar.add_task(words.plain("authoring-checking"), total=len(reading.lessons))
                return await run_lessons(runner, reading.lessons, lambda: bar.advance(task))

    at_run = asyncio.run(run()) if reading.lessons else []
    for problem in at_run:
        print(problem)
    if count := len(reading.problems) + len(at_run):
        print(words.plain("authoring-problems", problems=count))
        raise typer.Exit(1)
    print(words.plain("authoring-sound", lessons=len(reading.lessons)))


def draw(path: CoursePath = None) -> None:
    """Write the lessons' figures as PNG files."""
    from bot.authoring.figures import draw_course
    from bot.sandbox.local import LocalRunner

    course = _open(path)

    async def run() -> list[Path | LessonError]:
        async with LocalRunner(Settings().limits) as runner:
            return [result async for result in draw_course(runner, course)]

    results = asyncio.run(run())
    print("\n".join(map(str, results)) or _words().plain("authoring-no-figures"))
    if any(isinstance(result, LessonError) for result in results):
        raise typer.Exit(1)


def new(
    lesson_id: Annotated[str, typer.Argument(metavar="ID", help="Such as my-first-lesson.")],
    language: Annotated[Written, typer.Option(case_sensitive=False)] = Written.BOTH,
    folder: Annotated[
        Path | None,
        typer.Option(help="Where to put it.", show_default="FIDAN_LESSONS, or the current folder"),
    ] = None,
) -> None:
    """Start a lesson from a small one that works."""
    from bot.authoring.scaffold import scaffold

    words = _words()
    root = (folder or Settings().lessons or Path()).expanduser().resolve()
    created = scaffold(root, lesson_id, [it for it in LANGUAGES if language in (it, Written.BOTH)])
    quoted = {"lesson": shlex.quote(str(created)), "root": shlex.quote(str(root))}
    print(words.plain("authoring-created", folder=str(created), **quoted))
    if (root / MANIFEST).is_file() and lesson_id not in Course.open(root):
        print(words.plain("authoring-unlisted", id=lesson_id, manifest=str(root / MANIFEST)))


def _open(path: Path | None) -> Course:
    return Course.open(path or Settings().lessons)


def _words() -> Words:
    return Words(language_of(os.environ.get("LC_ALL") or os.environ.get("LANG")))
