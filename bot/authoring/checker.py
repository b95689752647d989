"""Proving a course: first what can be read from its files, then what its code does."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.authoring.cells import check_proofs, check_sections
from bot.authoring.exercises import check_exercise, check_wrong_lines
from bot.authoring.figures import check_drawings, check_pictures
from bot.authoring.once import OnceRunner
from bot.authoring.parity import check_parity
from bot.authoring.sizes import check_sizes
from bot.authoring.templates import check_templates
from bot.authoring.versions import Versions, load_versions
from bot.course import Course, LessonError
from bot.course.glossary import read_glossary
from bot.course.levels import MANIFEST, lesson_folders
from bot.grading import Grader
from bot.sandbox.job import Runner

_MOST_AT_ONCE = 8  # more could pass the sandbox's total memory


@dataclass
class Reading:
    lessons: list[Versions] = field(default_factory=list)  # those that load
    problems: list[LessonError] = field(default_factory=list)


def read_course(course: Course) -> Reading:
    """Every check that runs no code."""
    reading = Reading(problems=list(_unlisted(course)))
    for lesson_id in course.ids:
        versions, problems = load_versions(course, lesson_id)
        reading.problems += problems
        for lesson in versions:
            for check in (check_sizes, check_pictures, check_wrong_lines):
                reading.problems += check(lesson)
        for other in versions[1:]:
            reading.problems += check_parity(versions[0], other)
        if versions:
            reading.lessons.append(versions)
    try:
        read_glossary(course)
    except LessonError as error:
        reading.problems.append(error)
    reading.problems = _distinct(reading.problems)
    return reading


async def run_lessons(
    runner: Runner, lessons: Sequence[Versions], on_done: Callable[[], object] = lambda: None
) -> list[LessonError]:
    """Every check that runs code. `on_done` is called after each lesson."""
    grader = Grader(runner)
    # A core for each lesson, or the timing of sample solutions would measure the crowd.
    cores = asyncio.Semaphore(min(os.cpu_count() or 1, _MOST_AT_ONCE))

    async def run(versions: Versions) -> list[LessonError]:
        async with cores:
            problems = await _run_lesson(OnceRunner(runner), grader, versions)
        on_done()
        return problems

    found = await asyncio.gather(*map(run, lessons))
    return _distinct([problem for problems in found for problem in problems])


async def _run_lesson(runner: Runner, grader: Grader, versions: Versions) -> list[LessonError]:
    problems: list[LessonError] = []
    for lesson in versions:
        problems += await check_sections(runner, lesson)
        problems += await check_proofs(runner, lesson, lesson.questions)
    problems += await check_drawings(runner, versions)
    problems += await check_templates(runner, versions)
    problems += await check_exercise(runner, grader, versions)
    return problems


def _unlisted(course: Course) -> Iterator[LessonError]:
    manifest = course.path / MANIFEST
    for level in course.levels if manifest.is_file() else ():
        for folder in lesson_folders(level.folder):
            if folder.name not in level.lesson_ids:
                cause = f"the level '{level.id}' does not list its folder '{folder.name}'"
                yield LessonError(manifest, 1, cause)


def _distinct(problems: list[LessonError]) -> list[LessonError]:
    """A fault in what the languages share is found once for each of them."""
    unique = {str(problem): problem for problem in problems}
    return sorted(unique.values(), key=lambda problem: (problem.path, problem.line))
