"""A course: its levels, and its lessons, each read when it is first asked for."""

from pathlib import Path
from typing import Self

from bot.course import files
from bot.course.errors import LessonError
from bot.course.levels import MANIFEST, Level, manifest_error, read_levels
from bot.course.model import Lesson
from bot.course.reader import read_lesson, read_title
from bot.locales import Language


class Course:
    """Methods that take a lesson's id raise `KeyError` unless `lesson_id in course`."""

    def __init__(self, path: Path, levels: tuple[Level, ...]) -> None:
        self.path = path
        self.levels = levels
        self._levels = {lesson_id: level for level in levels for lesson_id in level.lesson_ids}
        self.ids = tuple(self._levels)
        self._languages: dict[str, tuple[Language, ...]] = {}
        self._titles: dict[tuple[str, Language], str] = {}
        self._lessons: dict[tuple[str, Language], Lesson] = {}

    @classmethod
    def open(cls, path: Path | None = None) -> Self:
        """Open a course, a folder of lessons or one lesson; by default the built-in course."""
        folder = (path or _built_in()).expanduser().resolve()
        if folder.is_file():
            folder = folder.parent
        return cls(folder, read_levels(folder))

    def __contains__(self, lesson_id: object) -> bool:
        return lesson_id in self._levels

    def level_of(self, lesson_id: str) -> Level:
        return self._levels[lesson_id]

    def folder(self, lesson_id: str) -> Path:
        return self.level_of(lesson_id).folder / lesson_id

    def languages(self, lesson_id: str) -> tuple[Language, ...]:
        """The languages that a lesson is written in: at least one."""
        if lesson_id not in self._languages:
            written = files.languages_in(self.folder(lesson_id))
            if not written:
                raise self._missing(lesson_id)
            self._languages[lesson_id] = written
        return self._languages[lesson_id]

    def title(self, lesson_id: str, language: Language) -> str:
        key = (lesson_id, self._nearest(lesson_id, language))
        if key not in self._titles:
            self._titles[key] = read_title(files.markdown_path(self.folder(lesson_id), key[1]))
        return self._titles[key]

    def lesson(self, lesson_id: str, language: Language) -> Lesson:
        """The lesson in `language`, or in the other one if it has only that."""
        key = (lesson_id, self._nearest(lesson_id, language))
        if key not in self._lessons:
            level = self.level_of(lesson_id)
            self._lessons[key] = read_lesson(self.folder(lesson_id), level.id, key[1])
        return self._lessons[key]

    def parse_all(self) -> None:
        for lesson_id in self.ids:
            for language in self.languages(lesson_id):
                self.lesson(lesson_id, language)

    def _nearest(self, lesson_id: str, language: Language) -> Language:
        written = self.languages(lesson_id)
        return language if language in written else written[0]

    def _missing(self, lesson_id: str) -> LessonError:
        cause = f"there is no tr.md or en.md in {self.folder(lesson_id)}"
        if (self.path / MANIFEST).is_file():
            return manifest_error(self.path / MANIFEST, lesson_id, cause)
        return LessonError(self.path, 1, cause)


def _built_in() -> Path:
    package = Path(__file__).parents[1]
    in_wheel = package / "lessons"
    return in_wheel if in_wheel.is_dir() else package.parent / "lessons"
