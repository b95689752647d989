"""Which lesson a command or a button is about."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from bot.tutor.buttons import link
from bot.tutor.naming import find_lesson, similar_lessons
from bot.tutor.private.turn import LearnerTurn

P = ParamSpec("P")
LessonHandler = Callable[Concatenate[LearnerTurn, str, P], None]

_LONGEST_ECHO = 60


def if_lesson_exists(handler: LessonHandler[P]) -> LessonHandler[P]:
    """A link may be older than the removal of its lesson."""

    @wraps(handler)
    def guarded(turn: LearnerTurn, lesson_id: str, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if lesson_id in turn.course:
            handler(turn, lesson_id, *args, **kwargs)
        else:
            turn.show(turn.words("lesson-gone"), link(turn.label("lessons"), "map"))

    return guarded


def next_lesson(turn: LearnerTurn, after: str | None = None) -> str | None:
    """The first unfinished lesson after this one, going round to the start of the course."""
    ids = turn.course.ids
    if after in ids:
        ids = ids[ids.index(after) + 1 :] + ids[: ids.index(after)]
    progress = turn.records.all_progress(turn.learner.id)
    return next((id_ for id_ in ids if id_ not in progress or not progress[id_].finished), None)


def current_lesson(turn: LearnerTurn) -> str:
    lesson_id = turn.learner.lesson_id
    if lesson_id and lesson_id in turn.course:
        return lesson_id
    return next_lesson(turn) or turn.course.ids[0]


def named_lesson(turn: LearnerTurn, name: str, action: str) -> str | None:
    """The lesson named, or with no name the current one. Failing that, offers similar ones."""
    name = name.strip()
    if not name:
        return current_lesson(turn)
    lesson_id = find_lesson(turn.course, name, turn.words.language)
    if lesson_id is None:
        turn.show(
            turn.words("lesson-unknown", name=name[:_LONGEST_ECHO]),
            *(link(turn.title(id_), action, id_) for id_ in similar_lessons(turn.course, name)),
            link(turn.label("lessons"), "map"),
        )
    return lesson_id
