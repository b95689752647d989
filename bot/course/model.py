"""A lesson in one language, as the tutor teaches it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.course.files import CHECK_FILE
from bot.course.questions import Question
from bot.locales import Language
from bot.text import Text


@dataclass(frozen=True)
class Figure:
    path: Path
    caption: str
    line: int = 1


@dataclass(frozen=True)
class Snippet:
    source: str
    output: str | None  # as the lesson shows it
    line: int  # where the source starts


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    body: Text
    snippets: tuple[Snippet, ...]
    figure: Figure | None
    line: int


@dataclass(frozen=True)
class Exercise:
    title: str
    task: Text
    starter: str
    expected_output: str  # empty if the task asks for no prints
    solution: str
    decoys: tuple[str, ...]  # wrong lines for building the program by tapping
    hints: tuple[Text, ...]
    mistakes: Mapping[str, Text]
    line: int
    lines: Mapping[str, int] = field(default_factory=dict)  # of its parts, by their marks


@dataclass(frozen=True)
class Lesson:
    id: str
    level: str
    language: Language
    path: Path  # tr.md or en.md
    digest: str  # of both languages, check.py and the tables; any edit changes it
    title: str
    summary: Text
    keywords: tuple[str, ...]
    sections: tuple[Section, ...]
    exercise: Exercise
    questions: tuple[Question, ...]
    check_source: str
    tables: Mapping[str, str]  # the text of each NAME.csv; code sees it as the DataFrame NAME

    @property
    def check_path(self) -> Path:
        return self.path.with_name(CHECK_FILE)

    def question(self, question_id: str) -> Question | None:
        return next((q for q in self.questions if q.id == question_id), None)

    def code_before(self, section_index: int) -> str:
        """Sections share their variables, as the cells of a notebook do."""
        earlier = self.sections[:section_index]
        return "\n".join(snippet.source for section in earlier for snippet in section.snippets)
