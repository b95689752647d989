from collections.abc import Sequence
from typing import TypeAlias

from bot.course import Course, Lesson, LessonError

# One lesson in each language that it is written in.
Versions: TypeAlias = Sequence[Lesson]


def load_versions(course: Course, lesson_id: str) -> tuple[Versions, list[LessonError]]:
    """The versions that load, and why the others do not."""
    try:
        languages = course.languages(lesson_id)
    except LessonError as problem:
        return [], [problem]
    versions, problems = [], []
    for language in languages:
        try:
            versions.append(course.lesson(lesson_id, language))
        except LessonError as problem:
            problems.append(problem)
    return versions, problems
