"""Checking that a question's template gives a sound question whatever values are drawn."""

from collections.abc import Mapping

from bot.authoring.cells import check_proofs
from bot.authoring.sizes import check_question_size
from bot.authoring.versions import Versions
from bot.course import Lesson, LessonError
from bot.course.questions import Question, fill
from bot.course.scripts import draw_many
from bot.sandbox.job import Runner

_DRAWS = 40
_DRAWS_RUN = 6  # running a question's code costs far more than reading it


async def check_templates(runner: Runner, versions: Versions) -> list[LessonError]:
    problems = []
    keys: dict[str, list[str]] = {}
    for lesson in versions:
        for question in (question for question in lesson.questions if question.template):
            try:
                fresh = await _fresh_questions(runner, lesson, question)
            except LessonError as problem:
                problems.append(problem)
                continue
            problems += (await check_proofs(runner, lesson, fresh[:_DRAWS_RUN]))[:1]
            problems += check_question_size(fresh[0])
            drawn = [each.key for each in fresh]
            if keys.setdefault(question.id, drawn) != drawn:
                cause = f"this template's key differs from the one in {versions[0].path.name}"
                problems.append(LessonError(lesson.path, question.template_line, cause))
    return problems


async def _fresh_questions(runner: Runner, lesson: Lesson, question: Question) -> list[Question]:
    draws = await draw_many(runner, lesson, question.id, range(_DRAWS))
    distinct = {_listed(values): values for values in draws}
    if len(distinct) == 1:
        raise LessonError(lesson.path, question.template_line, "every draw gives the same values")
    return [_filled(question, values) for values in distinct.values()]


def _filled(question: Question, values: Mapping[str, str]) -> Question:
    try:
        return fill(question, values)
    except LessonError as error:
        cause = f"{error.cause} (with {_listed(values)})"
        raise LessonError(error.path, error.line, cause) from error


def _listed(values: Mapping[str, str]) -> str:
    return ", ".join(f"{name}={value}" for name, value in values.items())
