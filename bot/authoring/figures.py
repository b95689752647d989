"""Drawing a lesson's figures with its own code, and checking them."""

from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from PIL import Image

from bot.authoring.versions import Versions, load_versions
from bot.course import Course, Figure, Lesson, LessonError
from bot.course.scripts import (
    check_error,
    defined_functions,
    function_name,
    prelude,
    require_success,
)
from bot.sandbox.job import Call, Job, Runner

# What Telegram takes as a photo.
_MOST_BYTES = 10_000_000
_MOST_WIDTH_PLUS_HEIGHT = 10_000
_MOST_ASPECT = 20

_TRY_FIGURE = """

def _try_figure(function, language):
    import matplotlib.pyplot as plt

    plt.close("all")
    globals()[function](language)
    return len(plt.get_fignums())
"""


async def draw_course(runner: Runner, course: Course) -> AsyncIterator[Path | LessonError]:
    """Write the PNG of each figure that has code. Yields each file, or what kept it unwritten."""
    for lesson_id in course.ids:
        versions, problems = load_versions(course, lesson_id)
        for problem in problems:
            yield problem
        for lesson in versions:
            for figure, function in _drawn_figures(lesson):
                try:
                    figure.path.write_bytes(await _draw(runner, lesson, function))
                    yield figure.path
                except OSError as error:
                    yield LessonError(figure.path, 1, f"cannot write this file: {error.strerror}")
                except LessonError as problem:
                    yield problem


async def check_drawings(runner: Runner, versions: Versions) -> list[LessonError]:
    """Run the figures' code without making PNGs, which would double the cost of a check."""
    calls: dict[str, list[Call]] = {}
    for lesson in versions:
        for _, function in _drawn_figures(lesson):
            calls.setdefault(function, []).append(Call("_try_figure", (function, lesson.language)))
    lesson, problems = versions[0], []
    for function, tries in calls.items():
        source = lesson.check_source + _TRY_FIGURE
        job = Job((source,), prelude(lesson), calls=tuple(tries), strict=True)
        try:
            require_success(lesson, function, outcome := await runner.run(job))
            for returned in outcome.returns:
                _require_one(lesson, function, returned.value)
        except LessonError as problem:
            problems.append(problem)
    return problems


def check_pictures(lesson: Lesson) -> Iterator[LessonError]:
    for figure in _figures(lesson):
        if fault := _picture_fault(figure.path, _function(lesson, figure)):
            yield LessonError(lesson.path, figure.line, f"{figure.path.name} {fault}")


def _figures(lesson: Lesson) -> list[Figure]:
    return [section.figure for section in lesson.sections if section.figure]


def _function(lesson: Lesson, figure: Figure) -> str:
    return function_name("figure", figure.path.stem.removesuffix(f".{lesson.language}"))


def _drawn_figures(lesson: Lesson) -> Iterator[tuple[Figure, str]]:
    """A picture with no function in `check.py` is one that the author made some other way."""
    for figure in _figures(lesson):
        if (function := _function(lesson, figure)) in defined_functions(lesson):
            yield figure, function


async def _draw(runner: Runner, lesson: Lesson, function: str) -> bytes:
    source = f"{lesson.check_source}\n{function}({lesson.language!r})\n"
    outcome = await runner.run(Job((source,), prelude(lesson), notebook=True, strict=True))
    require_success(lesson, function, outcome)
    _require_one(lesson, function, len(outcome.figures))
    return outcome.figures[0]


def _require_one(lesson: Lesson, function: str, figures: int) -> None:
    if figures != 1:
        raise check_error(lesson, function, f"{function} must leave one figure, not {figures}")


def _picture_fault(path: Path, function: str) -> str | None:
    if not path.is_file():
        return f"does not exist; `fidan draw` writes it with {function} in check.py"
    try:
        with Image.open(path, formats=["PNG"]) as image:
            short, long = sorted(image.size)
    except (OSError, Image.DecompressionBombError):
        return "is not a readable PNG"
    if path.stat().st_size > _MOST_BYTES or short + long > _MOST_WIDTH_PLUS_HEIGHT:
        return "is too large for Telegram: keep to 10 MB, and width plus height to 10,000 pixels"
    if long > short * _MOST_ASPECT:
        return f"is too narrow for Telegram: one side is over {_MOST_ASPECT} times the other"
    return None
