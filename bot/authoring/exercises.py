"""Checking the exercise with the grader that learners meet."""

import re
from collections.abc import Iterator

from bot.authoring.cells import Cell, run_program
from bot.authoring.versions import Versions
from bot.course import Lesson, LessonError
from bot.grading import Grader
from bot.grading.verdict import GradingError, Program, Verdict
from bot.locales import Words
from bot.sandbox.job import Runner


def check_wrong_lines(lesson: Lesson) -> Iterator[LessonError]:
    exercise = lesson.exercise
    right = {line.rstrip() for line in exercise.solution.split("\n")}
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
    try:
        problems += [_in_check_file(first, cause) for cause in await grader.prove(first)]
        for lesson in _with_distinct_code(versions):
            problems += await _check_verdicts(grader, lesson)
    except GradingError as error:
        problems.append(_in_check_file(first, str(error)))
    return problems


def _with_distinct_code(versions: Versions) -> list[Lesson]:
    by_code = {
        (lesson.exercise.starter, lesson.exercise.solution): lesson for lesson in versions[::-1]
    }
    return list(by_code.values())


async def _check_verdicts(grader: Grader, lesson: Lesson) -> list[LessonError]:
    exercise, problems = lesson.exercise, []
    if not (verdict := await _grade(grader, lesson, exercise.solution)).passed:
        cause = f"the sample solution does not pass: {verdict.message.plain}"
        problems.append(LessonError(lesson.path, exercise.lines["solution"], cause))
    if (await _grade(grader, lesson, exercise.starter)).passed:
        problems.append(LessonError(lesson.path, exercise.lines["starter"], "the starter passes"))
    return problems


async def _grade(grader: Grader, lesson: Lesson, source: str) -> Verdict:
    return await grader.grade(lesson, [Program(source)], Words("en"))


def _in_check_file(lesson: Lesson, cause: str) -> LessonError:
    """An error at the first function of `check.py` that the cause names."""
    lines = lesson.check_source.split("\n")
    defined = {m[1]: n for n, line in enumerate(lines, 1) if (m := re.match(r"def (\w+)", line))}
    named = (defined[word] for word in re.findall(r"\w+", cause) if word in defined)
    return LessonError(lesson.check_path, next(named, 1), cause)
