"""A course's terms and what they mean, from `glossary.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeGuard

from bot.course import files
from bot.course.catalog import Course
from bot.course.errors import LessonError
from bot.course.levels import listed_tables, manifest_error
from bot.locales import LANGUAGES, Language

GLOSSARY = "glossary.toml"
_LONGEST_DEFINITION = 500


@dataclass(frozen=True)
class Wording:
    names: tuple[str, ...]  # the one to use comes first
    definition: str
    cues: tuple[str, ...] = ()  # how people put it who do not know the name


@dataclass(frozen=True)
class Term:
    lesson_id: str
    wordings: Mapping[str, Wording]  # by language; at least one

    def wording(self, language: Language) -> Wording:
        return self.wordings.get(language) or next(iter(self.wordings.values()))


def read_glossary(course: Course) -> tuple[Term, ...]:
    """Empty if the course has no glossary."""
    path = course.path / GLOSSARY
    if not path.is_file():
        return ()
    tables = enumerate(listed_tables(path, "terms"), 1)
    return tuple(_term(course, path, number, table) for number, table in tables)


def _term(course: Course, path: Path, number: int, table: object) -> Term:
    match table:
        case {"lesson": str(lesson_id), **languages} if languages:
            if lesson_id not in course:
                raise manifest_error(path, lesson_id, f"the course has no lesson '{lesson_id}'")
            try:
                wordings = {str(key): _wording(key, value) for key, value in languages.items()}
            except ValueError as error:
                raise _error(path, number, str(error)) from None
            return Term(lesson_id, wordings)
    raise _error(path, number, 'give lesson = "...", and names and a definition in a language')


def _wording(language: object, table: object) -> Wording:
    if language not in LANGUAGES:
        raise ValueError(f"'{language}' is unknown; use: lesson, {', '.join(LANGUAGES)}")
    match table:
        case {"names": names, "definition": str(definition), **rest} if (
            names and _are_texts(names) and definition.strip()
        ):
            cues = rest.pop("cues", [])
            if rest or not _are_texts(cues):
                raise ValueError(f'the only other key is {language}.cues = ["...", ...]')
            if len(definition) > _LONGEST_DEFINITION:
                raise ValueError(f"keep a definition within {_LONGEST_DEFINITION} characters")
            return Wording(tuple(names), definition, tuple(cues))
    raise ValueError(f'give {language}.names = ["...", ...] and {language}.definition = "..."')


def _are_texts(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(text, str) and text.strip() for text in value)


def _error(path: Path, number: int, cause: str) -> LessonError:
    lines = enumerate(files.read(path).split("\n"), 1)
    starts = [at for at, line in lines if line.lstrip().startswith("[[")]
    line = starts[number - 1] if number <= len(starts) else 1
    return LessonError(path, line, f"term {number}: {cause}")
