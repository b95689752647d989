"""Running a lesson's code blocks and comparing what they print with what the lesson shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from bot.course import Lesson, LessonError
from bot.course.questions import Question
from bot.course.scripts import prelude
from bot.sandbox.job import Call, Job, Returned, Runner

# One job runs many blocks, a call for each, so that each has its own output and none runs twice.
_NOTEBOOK = """
import traceback

shared = {"__name__": "__main__"}


def run_cell(number, scope):
    namespace = {"shared": shared, "copied": dict(shared), "fresh": {"__name__": "__main__"}}
    try:
        exec(compile(SOURCES[number], "<cell>", "exec"), namespace[scope])
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "<cell>"]
        line = lines[-1] if lines else getattr(error, "lineno", None) or 1
        return [line, f"{type(error).__name__}: {getattr(error, 'msg', error)}"]
"""
_LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Cell:
    source: str
    line: int
    output: str | None  # what it must print; None: anything
    scope: Literal["shared", "copied", "fresh"] = "shared"


async def check_sections(runner: Runner, lesson: Lesson) -> list[LessonError]:
    """The sections' code, then the questions' code that builds on it."""
    snippets = (snippet for section in lesson.sections for snippet in section.snippets)
    proofs = (question.proof for question in lesson.questions)
    cells = [
        *(Cell(snippet.source, snippet.line, snippet.output or "") for snippet in snippets),
        *(Cell(p.source, p.line, p.output, "copied") for p in proofs if p and p.after_sections),
    ]
    return await run_program(runner, lesson, cells)


async def check_proofs(
    runner: Runner, lesson: Lesson, questions: Iterable[Question]
) -> list[LessonError]:
    """The questions' code that stands alone."""
    proofs = (question.proof for question in questions)
    cells = [
        Cell(p.source, p.line, p.output, "fresh") for p in proofs if p and not p.after_sections
    ]
    return await _run(runner, lesson, list(dict.fromkeys(cells)))


async def run_program(runner: Runner, lesson: Lesson, cells: Sequence[Cell]) -> list[LessonError]:
    """Run cells that see the lesson's tables."""
    tables = [Cell(prelude(lesson), 1, "")] if lesson.tables else []
    return await _run(runner, lesson, [*tables, *cells])


async def _run(runner: Runner, lesson: Lesson, cells: Sequence[Cell]) -> list[LessonError]:
    if not cells:
        return []
    # As code, not as arguments: the runner reads a job's code to see which libraries it needs.
    sources = f"SOURCES = {[cell.source for cell in cells]!r}"
    calls = tuple(Call("run_cell", (number, cell.scope)) for number, cell in enumerate(cells))
    outcome = await runner.run(Job((_NOTEBOOK,), sources, calls=calls, strict=True))
    problems = []
    for cell, returned in zip(cells, outcome.returns, strict=False):
        if fault := _fault(returned, cell):
            problems.append(LessonError(lesson.path, *fault))
        if returned.value and cell.scope == "shared":
            return problems  # the later cells would only miss this one's variables
    if unfinished := cells[len(outcome.returns) :]:
        cause = f"this code was stopped by the sandbox: {outcome.stop}"
        problems.append(LessonError(lesson.path, unfinished[0].line, cause))
    return problems


def _fault(returned: Returned, cell: Cell) -> tuple[int, str] | None:
    if returned.error:
        return cell.line, f"this code ends with {returned.error.type_name}"
    if returned.value:
        line, error = returned.value
        return cell.line + line - 1, error[:_LONGEST_QUOTE]
    if cell.output is None:
        return None
    printed, shown = _lines(returned.output), _lines(cell.output)
    for number, (real, claimed) in enumerate(zip_longest(printed, shown), 1):
        if real != claimed:
            place = f" as line {number}" if max(len(printed), len(shown)) > 1 else ""
            return (
                cell.line,
                f"this prints {_quoted(real)}{place}, but the lesson has {_quoted(claimed)}",
            )
    return None


def _lines(output: str) -> list[str]:
    """Blank lines and spaces at the ends of lines cannot be seen, so they do not count."""
    return [line.rstrip() for line in output.splitlines() if line.strip()]


def _quoted(line: str | None) -> str:
    return "nothing" if line is None else repr(line[:_LONGEST_QUOTE])
