"""A lesson's sections, one tap apart."""

from bot.tutor.buttons import Row, link
from bot.tutor.lesson_text import section_text, show_figure
from bot.tutor.playground import RunSection
from bot.tutor.private.choosing import if_lesson_exists
from bot.tutor.private.place import Reading, Solving
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


@routes.tap("read")
@if_lesson_exists
def open_lesson(turn: LearnerTurn, lesson_id: str, section_id: str | None = None) -> None:
    turn.go(Reading(lesson_id=lesson_id, section_id=section_id))


@routes.on(Reading)
def show_section(turn: LearnerTurn, reading: Reading) -> None:
    lesson = turn.lesson(reading.lesson_id)
    ids = [section.id for section in lesson.sections]
    index = ids.index(reading.section_id) if reading.section_id in ids else 0
    section = lesson.sections[index]
    is_newcomer = turn.learner.answer_count == 0
    turn.enter(lesson.id).section_id = section.id

    if index + 1 < len(ids):
        onward = turn.button(turn.label("next"), "page", ids[index + 1], primary=True)
    else:
        onward = turn.button(turn.label("to-exercise"), "solve", primary=True)
    back = turn.button(turn.label("back"), "page", ids[index - 1]) if index else None
    run = link(turn.label("run"), "run", lesson.id, section.id) if section.snippets else None
    rows: list[Row] = [[onward], [back, run]]
    if index == 0:
        level = link(turn.label("level"), "level", lesson.id)
        rows += [[link(turn.label("browse"), "browse", lesson.id), level]]
        rows += [[turn.language_button() if is_newcomer else None]]
    show_figure(turn, section)
    turn.show(section_text(lesson, index), *rows)


@routes.tap("page")
def turn_page(turn: LearnerTurn, section_id: str) -> None:
    activity = turn.place.activity
    assert isinstance(activity, Reading | Solving)
    turn.go(Reading(lesson_id=activity.lesson_id, section_id=section_id))


@routes.tap("solve")
def go_to_exercise(turn: LearnerTurn) -> None:
    lesson_id = turn.doing(Reading).lesson_id
    turn.go(Solving(lesson_id=lesson_id, opened_after=turn.place.last_message_id))


@routes.tap("run")
def run_section(turn: LearnerTurn, lesson_id: str, section_id: str) -> None:
    language = turn.words.language
    turn.start_run(RunSection(language=language, lesson_id=lesson_id, section_id=section_id))


@routes.tap("peek")
@if_lesson_exists
def peek(turn: LearnerTurn, lesson_id: str, section_id: str) -> None:
    """Show a section as an aside, keeping the learner's place."""
    lesson = turn.lesson(lesson_id)
    index = next((i for i, section in enumerate(lesson.sections) if section.id == section_id), 0)
    show_figure(turn, lesson.sections[index])
    turn.show(section_text(lesson, index), turn.way_on())
