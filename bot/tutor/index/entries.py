"""The pieces of a course that a question is compared with."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.course import Course, Lesson
from bot.course.glossary import Term, read_glossary

# How many times a word counts, by where it stands. In a section's text it counts once.
_IN_TITLE = 6
_IN_NAME = 3
_IN_GIST = 2


@dataclass(frozen=True, slots=True)
class Entry:
    lesson_id: str
    text: str
    weight: float = 1
    is_name: bool = False  # a title, keyword, name or cue, as against prose
    section_id: str | None = None
    term: Term | None = None


def entries_of(course: Course) -> list[Entry]:
    """Exercises and questions are left out, so that search can give no answer away."""
    entries = [
        entry
        for lesson_id in course.ids
        for language in course.languages(lesson_id)
        for entry in _of_lesson(course.lesson(lesson_id, language))
    ]
    entries += (entry for term in read_glossary(course) for entry in _of_term(term))
    return entries


def _of_lesson(lesson: Lesson) -> Iterator[Entry]:
    yield Entry(lesson.id, lesson.title, _IN_TITLE, is_name=True)
    yield Entry(lesson.id, lesson.summary.plain, _IN_GIST)
    for keyword in lesson.keywords:
        yield Entry(lesson.id, keyword, _IN_NAME, is_name=True)
    for section in lesson.sections:
        text = f"{section.title} " * _IN_GIST + section.body.plain
        yield Entry(lesson.id, text, section_id=section.id)


def _of_term(term: Term) -> Iterator[Entry]:
    for wording in term.wordings.values():
        for name in wording.names:
            yield Entry(term.lesson_id, name, _IN_NAME, is_name=True, term=term)
        for cue in wording.cues:
            yield Entry(term.lesson_id, cue, _IN_NAME, is_name=True)
        yield Entry(term.lesson_id, wording.definition, _IN_GIST)
