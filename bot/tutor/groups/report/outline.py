"""A group's results in the reader's language: what the chart and the sheet share."""

from collections import Counter
from dataclasses import dataclass

from bot.course import Course
from bot.locales import Words
from bot.store.groups import Pass
from bot.store.groups.history import Tally
from bot.store.groups.results import Results
from bot.text import Text, lines, paragraphs

_HARDEST = 5
_LONGEST_PROMPT = 90
_LONGEST_TITLE = 40


@dataclass(frozen=True)
class LessonBars:
    title: str
    people: int
    right: int
    answered: int
    passes: dict[Pass, int]


@dataclass(frozen=True)
class Bars:
    members: int
    lessons: list[LessonBars]


class Outline:
    def __init__(self, results: Results, course: Course, words: Words) -> None:
        self.results = results
        self.words = words
        self._course = course
        studied = results.lesson_ids
        self.lesson_ids = [id_ for id_ in course.ids if id_ in studied]
        self.lesson_ids += sorted(studied.difference(course.ids))
        self.hardest = results.hardest()[:_HARDEST]

    def title(self, lesson_id: str) -> str:
        known = lesson_id in self._course
        return self._course.title(lesson_id, self.words.language) if known else lesson_id

    def prompt(self, tally: Tally) -> str:
        prompt = tally.question_id
        if tally.lesson_id in self._course:
            lesson = self._course.lesson(tally.lesson_id, self.words.language)
            if question := lesson.question(tally.question_id):
                prompt = " ".join(question.prompt.plain.split())
        title = Text(self.title(tally.lesson_id)).clipped(_LONGEST_TITLE)
        return (title + ": " + Text(prompt).clipped(_LONGEST_PROMPT)).plain

    def caption(self, group: str) -> Text:
        members, studies = len(self.results.members), self.results.studies
        hardest = [f"{t.right}/{t.answered} · {self.prompt(t)}" for t in self.hardest]
        return paragraphs(
            self.words("report-caption", group=group, members=members, studies=studies),
            lines(self.words("report-hardest"), *hardest) if hardest else None,
        )

    def bars(self) -> Bars:
        return Bars(len(self.results.members), [self._bars_of(id_) for id_ in self.lesson_ids])

    def _bars_of(self, lesson_id: str) -> LessonBars:
        results = self.results.in_lesson(lesson_id)
        marks = [right for result in results for right in result.answers.values()]
        passes = Counter(result.passed for result in results if result.passed)
        return LessonBars(self.title(lesson_id), len(results), sum(marks), len(marks), dict(passes))
