"""From Markdown to a question of the right kind."""

import importlib
import pkgutil
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from bot.course.outline import Part
from bot.course.questions.base import Question
from bot.course.questions.draft import Draft
from bot.markdown import parse

_HOLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")


@cache
def kinds() -> Mapping[str, type[Question]]:
    """Every kind that a module of this package defines, so a new kind is one new file."""
    found = {}
    for info in pkgutil.iter_modules([str(Path(__file__).parent)]):
        for member in vars(importlib.import_module(f"{__package__}.{info.name}")).values():
            if isinstance(member, type) and issubclass(member, Question) and "kind" in vars(member):
                found[member.kind] = member
    return dict(sorted(found.items()))


def read_question(part: Part) -> Question:
    kind = kinds()[part.kind]
    question = kind.from_draft(Draft(part))
    template = part.subparts(*(["template"] if kind.can_vary else [])).get("template")
    if template is None:
        return question
    if not _HOLE.search(template.markdown):
        raise template.error("the template has no {{holes}}")
    return replace(question, template=template.markdown, template_line=template.line)


def fill(question: Question, values: Mapping[str, object]) -> Question:
    """A fresh question from the template. Raises `LessonError` if the values make no sound one."""
    if question.template is None:
        return question
    line = question.template_line
    part = Part(question.path, line, "", question.kind, (question.id, question.section_id))
    if missing := [name for name in _HOLE.findall(question.template) if name not in values]:
        raise part.error(f"no value was drawn for the hole '{missing[0]}'")
    markdown = _HOLE.sub(lambda hole: str(values[hole[1]]), question.template)
    # Blank lines in front make errors name the template's own lines in the file.
    part.nodes = parse("\n" * line + markdown)
    fresh = question.from_draft(Draft(part))
    return replace(fresh, template=question.template, template_line=line)
