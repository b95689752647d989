"""The jobs that run a lesson's own code. None of it ever runs outside the sandbox."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bot.course.errors import LessonError
from bot.course.model import Lesson
from bot.course.questions import fill
from bot.sandbox.job import Call, Job, Outcome, Runner

_ATTEMPTS = 4

# Appended to check.py. Values become text in there, so that an array reads as `print` shows it;
# rounding hides the noise of binary fractions, as in 0.1 + 0.2.
_DRAW_VALUES = """

def _draw_values(function, seed):
    import numpy

    values = globals()[function](numpy.random.default_rng(seed))
    return {str(k): str(round(v, 12) if isinstance(v, float) else v) for k, v in values.items()}
"""


def prelude(lesson: Lesson) -> str:
    """Source that defines the lesson's tables as DataFrames, and no other name."""
    return "".join(
        f"{name} = __import__('pandas').read_csv(__import__('io').StringIO({table!r}))\n"
        for name, table in lesson.tables.items()
    )


def snippet_job(lesson: Lesson, section_index: int) -> Job:
    source = "\n".join(snippet.source for snippet in lesson.sections[section_index].snippets)
    earlier = prelude(lesson) + lesson.code_before(section_index)
    return Job(sources=(source,), prelude=earlier, notebook=True)


def function_name(prefix: str, item_id: str) -> str:
    return f"{prefix}_{item_id.replace('-', '_')}"


async def draw_values(
    runner: Runner, lesson: Lesson, question_id: str, seed: int
) -> dict[str, str]:
    """Values that `fill` accepts for a question. Raises `LessonError` if there are none."""
    question = lesson.question(question_id)
    # A rare draw can make two answers equal and still get past the seeds of `fidan check`.
    for attempt in range(_ATTEMPTS):
        (values,) = await draw_many(runner, lesson, question_id, [seed + attempt])
        with suppress(LessonError):
            if question and fill(question, values):
                return values
    function = function_name("vary", question_id)
    raise check_error(lesson, function, f"{function} draws no values that fit its template")


async def draw_many(
    runner: Runner, lesson: Lesson, question_id: str, seeds: Iterable[int]
) -> list[dict[str, str]]:
    function = function_name("vary", question_id)
    calls = tuple(Call("_draw_values", (function, abs(seed))) for seed in seeds)
    job = Job((lesson.check_source + _DRAW_VALUES,), prelude(lesson), calls=calls)
    outcome = await runner.run(job)
    require_success(lesson, function, outcome)
    return [returned.value for returned in outcome.returns]


def require_success(lesson: Lesson, function: str, outcome: Outcome) -> None:
    """Raise unless a run of `check.py`, made for the sake of `function`, ended well."""
    if outcome.stop:
        cause = f"{function} was stopped by the sandbox: {outcome.stop}"
        raise check_error(lesson, function, cause)
    if not outcome.error and function not in outcome.functions:
        raise check_error(lesson, function, f"there is no function {function}")
    for error in (outcome.error, *(returned.error for returned in outcome.returns)):
        if error:
            last_line = len(lesson.check_source.splitlines())
            lines = [frame.line for frame in error.frames if frame.line <= last_line]
            cause = f"{error.type_name}: {error.message}"
            if not lines:
                raise check_error(lesson, function, f"{function} failed with {cause}")
            raise LessonError(lesson.check_path, lines[-1], cause)


def defined_functions(lesson: Lesson) -> dict[str, int]:
    """The line of each function in `check.py`, found without parsing it outside the sandbox."""
    lines = enumerate(lesson.check_source.split("\n"), 1)
    return {found[1]: number for number, line in lines if (found := re.match(r"def (\w+)", line))}


def check_error(lesson: Lesson, function: str, cause: str) -> LessonError:
    return LessonError(lesson.check_path, defined_functions(lesson).get(function, 1), cause)
