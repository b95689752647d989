"""Checking the exercise with the grader that learners meet."""

import re
from collections.abc import Iterator

from bot.authoring.cells import Cell, run_program
from bot.authoring.versions import Versions
from bot.course import Lesson, LessonError
from bot.course.scripts import check_error, defined_functions
from bot.grading import Grader
from bot.grading.verdict import GradingError, Program, Verdict
from bot.locales import Words
from bot.sandbox.job import Runner


def check_wrong_lines(lesson: Lesson) -> Iterator[LessonError]:
    exercise = lesson.exercise
    right = set(exercise.solution.split("\n"))
    for offset, decoy in enumerate(exercise.decoys):
        if decoy in right or decoy in exercise.decoys[:offset]:
            where = "is a line of the solution" if decoy in right else "stands twice"
            cause = f"the wrong line {decoy.strip()!r} {where}"
            yield LessonError(lesson.path, exercise.lines["decoys"] + offset, cause)


async def check_exercise(runner: Runner, grader: Grader, versions: Versions) -> list[LessonError]:
    problems = []
    for lesson in versions:
        exercise = lesson.exercise
        cell = Cell(exercise.solution, exercise.lines["solution"], exercise.expected_output or None)
        problems += await run_program(runner, lesson, [cell])
    first = versions[0]
    problems += [_located(first, cause) for cause in await grader.prove(first)]
    for lesson in _with_distinct_code(versions):
        try:
            problems += await _check_verdicts(grader, first, lesson)
        except GradingError as error:
            problems.append(_located(first, str(error)))
    return problems


def _with_distinct_code(versions: Versions) -> list[Lesson]:
    by_code = {(it.exercise.starter, it.exercise.solution): it for it in reversed(versions)}
    return list(by_code.values())


async def _check_verdicts(grader: Grader, first: Lesson, lesson: Lesson) -> list[LessonError]:
    """Every language's code is graded by the first one's key, so that they must agree."""

    async def grade(source: str) -> Verdict:
        return await grader.grade(first, [Program(source)], Words("en"))

    def returns_right(verdict: Verdict) -> bool:
        return verdict.passed or verdict.cause.startswith("prints-")

    exercise, problems = lesson.exercise, []
    solution, starter = await grade(exercise.solution), await grade(exercise.starter)
    # Another language may print other words.
    if not (solution.passed if lesson is first else returns_right(solution)):
        cause = f"this solution fails the exercise of {first.path.name}: {solution.message.plain}"
        problems.append(LessonError(lesson.path, exercise.lines["solution"], cause))
    if returns_right(starter):
        cause = "the starter already returns the right results"
        problems.append(LessonError(lesson.path, exercise.lines["starter"], cause))
    return problems


def _located(lesson: Lesson, cause: str) -> LessonError:
    """Give a place to what the grader says in words."""
    lines = lesson.exercise.lines
    if cause.startswith("the sample solution"):
        return LessonError(lesson.path, lines["solution"], cause)
    if cause.startswith("the mistake"):
        return LessonError(lesson.path, lines["mistakes"], cause)
    if place := re.match(r"check\.py(?:, line (\d+))?: ", cause):
        return LessonError(lesson.check_path, int(place[1] or 1), cause[place.end() :])
    named = (word for word in re.findall(r"\w+", cause) if word in defined_functions(lesson))
    return check_error(lesson, next(named, "cases"), cause)
