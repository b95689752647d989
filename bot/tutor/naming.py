"""Finding the lesson that someone means."""

import unicodedata
from difflib import get_close_matches

from bot.course import Course
from bot.locales import Language

_LONGEST_NAME = 100


def fold(text: str) -> str:
    """Lower case without accents, so that `BÖLME`, `bolme` and `İ`, `I`, `ı`, `i` all agree."""
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def slug(name: str) -> str:
    return "-".join(fold(name[:_LONGEST_NAME]).replace("_", " ").split())


def find_lesson(course: Course, name: str, language: Language) -> str | None:
    """By id, by number or by title."""
    wanted = slug(name)
    if wanted in course:
        return wanted
    if wanted.isdecimal() and 1 <= int(wanted) <= len(course.ids):
        return course.ids[int(wanted) - 1]
    return next((id_ for id_ in course.ids if slug(course.title(id_, language)) == wanted), None)


def similar_lessons(course: Course, name: str) -> list[str]:
    return get_close_matches(slug(name), course.ids, n=3, cutoff=0.5)
