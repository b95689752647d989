"""Reading a lesson's folder in one language."""

import re
from collections.abc import Sequence
from pathlib import Path

from bot.course import files
from bot.course.errors import LessonError
from bot.course.exercise import read_exercise
from bot.course.model import Lesson, Section
from bot.course.outline import Part, outline, title_part, without_unseen_spaces
from bot.course.questions import Question, kinds, read_question
from bot.course.sections import read_section
from bot.locales import Language
from bot.markdown import parse

_KEYWORDS = re.compile(r"<!--\s*keywords\s*:(.*?)-->", re.DOTALL)


def read_title(path: Path) -> str:
    head = without_unseen_spaces(files.read(path).partition("\n##")[0])
    return title_part(path, parse(head)).title


def read_lesson(folder: Path, level: str, language: Language) -> Lesson:
    path = files.markdown_path(folder, language)
    root = outline(path, files.read(path))
    known = ("section", "exercise", *kinds())
    for part in root.children:
        if part.kind not in known:
            raise part.error(f"'{part.kind}' is no kind of part; use one of: {', '.join(known)}")
    if not root.text:
        raise root.error("put a one-line summary under the title")
    sections = tuple(read_section(part) for part in _parts(root, "section", "section"))
    exercise, *others = _parts(root, "exercise", "exercise")
    if others:
        raise others[0].error("a lesson has one exercise")
    questions = tuple(read_question(part) for part in _parts(root, "question", *kinds()))
    _check_ids(root, sections, questions)
    return Lesson(
        id=folder.name,
        level=level,
        language=language,
        path=path,
        digest=files.digest(folder),
        title=root.title,
        summary=root.text,
        keywords=_keywords(root),
        sections=sections,
        exercise=read_exercise(exercise),
        questions=questions,
        check_source=files.read(folder / files.CHECK_FILE),
        tables=files.read_tables(folder),
    )


def _parts(root: Part, description: str, *wanted: str) -> list[Part]:
    parts = [part for part in root.children if part.kind in wanted]
    if not parts:
        raise root.error(f"the lesson has no {description}")
    return parts


def _keywords(root: Part) -> tuple[str, ...]:
    listed = ",".join(_KEYWORDS.findall(root.markdown)).split(",")
    return tuple(" ".join(keyword.split()) for keyword in listed if keyword.strip())


def _check_ids(root: Part, sections: Sequence[Section], questions: Sequence[Question]) -> None:
    for group in (sections, questions):
        seen: set[str] = set()
        for item in group:
            if item.id in seen:
                raise LessonError(root.path, item.line, f"the id '{item.id}' is used twice")
            seen.add(item.id)
    section_ids = [section.id for section in sections]
    for question in questions:
        if question.section_id not in section_ids:
            cause = f"no section is named '{question.section_id}'; use: {', '.join(section_ids)}"
            raise LessonError(root.path, question.line, cause)
