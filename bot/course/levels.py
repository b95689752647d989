"""Which lessons a course has and in what order, from `course.toml` or from its folders."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bot.course import files
from bot.course.errors import LessonError
from bot.course.outline import LESSON_ID_LENGTH, id_fault
from bot.locales import LANGUAGES, Language

MANIFEST = "course.toml"


@dataclass(frozen=True)
class Level:
    id: str
    titles: Mapping[str, str]
    lesson_ids: tuple[str, ...]
    folder: Path  # holds the folders of its lessons

    def title(self, language: Language) -> str:
        return self.titles.get(language) or next(iter(self.titles.values()))


def read_levels(path: Path) -> tuple[Level, ...]:
    if not path.is_dir():
        raise LessonError(path, 1, "there is no such folder")
    if (path / MANIFEST).is_file():
        return _listed_levels(path / MANIFEST)
    folders = [path] if files.languages_in(path) else lesson_folders(path)
    if not folders:
        raise LessonError(path, 1, f"no lessons here: no {MANIFEST}, no folder with tr.md or en.md")
    for folder in folders:
        if fault := id_fault(folder.name, LESSON_ID_LENGTH):
            raise LessonError(folder, 1, f"the folder's name {fault}")
    parent = folders[0].parent
    # A teacher's folder may have any name, and a level's id must fit in a button's data.
    level_id = "lessons" if id_fault(parent.name, LESSON_ID_LENGTH) else parent.name
    titles: dict[str, str] = dict.fromkeys(LANGUAGES, parent.name)
    return (Level(level_id, titles, tuple(folder.name for folder in folders), parent),)


def lesson_folders(parent: Path) -> list[Path]:
    return sorted(folder for folder in parent.glob("[!.]*/") if files.languages_in(folder))


def manifest_error(manifest: Path, name: str, cause: str) -> LessonError:
    """An error at the last line of `course.toml` that names `name`."""
    lines = files.read(manifest).split("\n")
    naming = (n for n, line in enumerate(lines, 1) if f'"{name}"' in line.replace("'", '"'))
    return LessonError(manifest, max(naming, default=1), cause)


def listed_tables(path: Path, name: str) -> list[object]:
    """The `[[name]]` tables of a TOML file: at least one."""
    try:
        tables = tomllib.loads(files.read(path)).get(name)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise LessonError(path, int(place[1]) if place else 1, str(error)) from error
    if not tables or not isinstance(tables, list):
        raise LessonError(path, 1, f"list at least one {name.removesuffix('s')} under [[{name}]]")
    return tables


def _listed_levels(manifest: Path) -> tuple[Level, ...]:
    tables = listed_tables(manifest, "levels")
    levels = tuple(_level(manifest, table) for table in tables)
    _check_ids(manifest, [level.id for level in levels])
    _check_ids(manifest, [lesson_id for level in levels for lesson_id in level.lesson_ids])
    return levels


def _level(manifest: Path, table: object) -> Level:
    match table:
        case {"id": str(level_id), "title": dict(titles), "lessons": list(ids)} if (
            titles and ids and all(isinstance(text, str) for text in (*titles.values(), *ids))
        ):
            return Level(level_id, titles, tuple(ids), manifest.parent / level_id)
    name = str(table.get("id")) if isinstance(table, dict) else ""
    cause = 'a level needs id = "...", title = { en = "..." } and lessons = ["...", ...]'
    raise manifest_error(manifest, name, cause)


def _check_ids(manifest: Path, ids: list[str]) -> None:
    seen: set[str] = set()
    for name in ids:
        fault = f"'{name}' is listed twice" if name in seen else id_fault(name, LESSON_ID_LENGTH)
        if fault:
            raise manifest_error(manifest, name, fault)
        seen.add(name)
