"""What a session goes through. It holds ids, so that a lesson's edit cannot shift it."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.course import Lesson
from bot.store.groups import Phase


class Stop(NamedTuple):
    phase: str  # the one that it opens with
    lesson_id: str
    id: str = ""  # of the section or question

    def is_in(self, lesson: Lesson) -> bool:
        return self in stops_of(lesson)


def stops_of(lesson: Lesson) -> list[Stop]:
    return [
        *(Stop(Phase.SECTION, lesson.id, section.id) for section in lesson.sections),
        Stop(Phase.CODING, lesson.id),
        *(Stop(Phase.VOTE, lesson.id, question.id) for question in lesson.questions),
    ]


def write(stops: Iterable[Stop]) -> str:
    return " ".join(":".join(stop) for stop in stops)


def read(agenda: str) -> list[Stop]:
    return [Stop(*stop.split(":")) for stop in agenda.split()]
