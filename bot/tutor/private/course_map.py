"""`/lessons`: the course a page at a time, and a card for each lesson."""

from dataclasses import dataclass

from bot.course import Course, Level
from bot.store.learners import Progress
from bot.text import bold, lines, paragraphs
from bot.tutor.buttons import View, in_rows, keyboard, link
from bot.tutor.events import Message
from bot.tutor.private.choosing import current_lesson, if_lesson_exists
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()

_PAGE_SIZE = 8
_MOST_LEVEL_BUTTONS = 6


@dataclass(frozen=True)
class _Page:
    level: Level
    lesson_ids: tuple[str, ...]


def _pages(course: Course) -> list[_Page]:
    return [
        _Page(level, level.lesson_ids[start : start + _PAGE_SIZE])
        for level in course.levels
        for start in range(0, len(level.lesson_ids), _PAGE_SIZE)
    ]


def _state(progress: Progress | None) -> str:
    if progress and progress.finished:
        return "🌳"
    return "🌱" if progress and progress.started_at else "▫️"


@routes.command("lessons")
@routes.tap("map")
def show_map(turn: LearnerTurn, _message: Message | None = None) -> None:
    show_level(turn, current_lesson(turn))


@routes.tap("level")
@if_lesson_exists
def show_level(turn: LearnerTurn, lesson_id: str) -> None:
    turn.show(*_page_with(turn, lesson_id))


@routes.tap("flip")
@if_lesson_exists
def flip(turn: LearnerTurn, lesson_id: str) -> None:
    turn.redraw(*_page_with(turn, lesson_id))


def _page_with(turn: LearnerTurn, lesson_id: str) -> View:
    course, language = turn.course, turn.words.language
    pages = _pages(course)
    at = next(index for index, page in enumerate(pages) if lesson_id in page.lesson_ids)
    page, progress = pages[at], turn.records.all_progress(turn.learner.id)
    level = page.level
    text = turn.words(
        "map",
        level=level.title(language),
        page=at + 1,
        pages=len(pages),
        finished=sum(id_ in progress and progress[id_].finished for id_ in level.lesson_ids),
        count=len(level.lesson_ids),
    )
    lessons = [
        link(f"{_state(progress.get(id_))} {number}. {turn.title(id_)}", "card", id_)
        for number, id_ in enumerate(page.lesson_ids, course.ids.index(page.lesson_ids[0]) + 1)
    ]
    ends_level = page.lesson_ids[-1] == level.lesson_ids[-1] and len(level.lesson_ids) > 1
    arrows = [
        link(arrow, "flip", pages[index].lesson_ids[0])
        for arrow, index in (("◀", at - 1), ("▶", at + 1))
        if 0 <= index < len(pages)
    ]
    return text, *keyboard(
        *lessons,
        link(turn.label("checkpoint"), "mixed", level.id) if ends_level else None,
        arrows,
        *in_rows(_other_levels(turn, level), 3),
    )


def _other_levels(turn: LearnerTurn, level: Level) -> list[Button]:
    levels = turn.course.levels
    first = max(0, levels.index(level) - _MOST_LEVEL_BUTTONS // 2)
    nearby = [other for other in levels[first:] if other is not level][:_MOST_LEVEL_BUTTONS]
    return [link(lv.title(turn.words.language), "flip", lv.lesson_ids[0]) for lv in nearby]


@routes.tap("card")
@if_lesson_exists
def show_card(turn: LearnerTurn, lesson_id: str) -> None:
    lesson = turn.lesson(lesson_id)
    progress = turn.records.all_progress(turn.learner.id).get(lesson_id)
    done = lines(
        turn.words("summary-passed") if progress and progress.passed_at else None,
        turn.words("card-quiz-done") if progress and progress.quiz_done_at else None,
    )
    turn.redraw(
        paragraphs(f"{_state(progress)} " + bold(lesson.title), lesson.summary, done),
        _opening_button(turn, lesson_id, progress),
        [
            link(turn.label("exercise"), "task", lesson_id),
            link(turn.label("quiz"), "quiz", lesson_id),
        ],
        link(turn.label("browse"), "browse", lesson_id),
        link(turn.label("back"), "flip", lesson_id),
    )


def _opening_button(turn: LearnerTurn, lesson_id: str, progress: Progress | None) -> Button:
    if not progress or not progress.section_id or progress.finished:
        return link(turn.label("solve"), "read", lesson_id, primary=True)
    if turn.place.activity and not turn.place.paused and turn.learner.lesson_id == lesson_id:
        return link(turn.label("resume"), "resume", primary=True)
    return link(turn.label("resume"), "read", lesson_id, progress.section_id, primary=True)
