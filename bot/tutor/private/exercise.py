"""The exercise: its task, hints and sample solution."""

from bot.text import paragraphs
from bot.tutor.buttons import link
from bot.tutor.events import Message
from bot.tutor.lesson_text import exercise_text, solution_text
from bot.tutor.private import building, lesson_quiz
from bot.tutor.private.choosing import current_lesson, if_lesson_exists, named_lesson
from bot.tutor.private.place import Solving, Summing
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.replies import Button
from bot.tutor.routes import Routes

routes: Routes[LearnerTurn] = Routes()


def open_exercise_of(turn: LearnerTurn) -> Solving | None:
    activity = turn.place.activity
    return activity if isinstance(activity, Solving) and activity.lesson_id in turn.course else None


@routes.command("exercise")
def jump_to_exercise(turn: LearnerTurn, message: Message) -> None:
    if lesson_id := named_lesson(turn, message.content.text.plain, "task"):
        open_exercise(turn, lesson_id)


@routes.tap("task")
@if_lesson_exists
def open_exercise(turn: LearnerTurn, lesson_id: str) -> None:
    already = open_exercise_of(turn)
    if already and already.lesson_id == lesson_id:
        already.building = False
        turn.go(already)
        return
    quiz_follows = not turn.progress(lesson_id).quiz_done_at
    opened_after = turn.place.last_message_id
    turn.go(Solving(lesson_id=lesson_id, quiz_follows=quiz_follows, opened_after=opened_after))


@routes.on(Solving)
def show_task(turn: LearnerTurn, solving: Solving) -> None:
    lesson = turn.lesson(solving.lesson_id)
    progress = turn.enter(lesson.id)
    if solving.building:
        turn.show(*building.draw(turn, solving))
        return
    back = turn.button(turn.label("back"), "page", lesson.sections[-1].id)
    turn.show(
        paragraphs(exercise_text(lesson, turn.words), turn.words("exercise-how")),
        [help_button(turn, lesson.id), turn.button(turn.label("build"), "build")],
        [back, turn.button(turn.label("next" if progress.passed_at else "later"), "leave")],
    )


@routes.tap("leave")
def leave_exercise(turn: LearnerTurn) -> None:
    solving = turn.doing(Solving)
    if solving.quiz_follows:
        lesson_quiz.open_quiz(turn, solving.lesson_id)
    else:
        turn.go(Summing(lesson_id=solving.lesson_id))


def help_button(turn: LearnerTurn, lesson_id: str) -> Button:
    """The next rung of the ladder: a hint while there is one, then the solution."""
    if turn.progress(lesson_id).hints_used < len(turn.lesson(lesson_id).exercise.hints):
        return turn.button(turn.label("hint"), "hint")
    return turn.button(turn.label("solution"), "ask")


def _exercise_or_offer(turn: LearnerTurn) -> str | None:
    if solving := open_exercise_of(turn):
        return solving.lesson_id
    lesson_id = current_lesson(turn)
    offer = link(turn.label("exercise-of", title=turn.title(lesson_id)), "task", lesson_id)
    turn.show(turn.words("exercise-none-open"), offer, turn.way_on())
    return None


@routes.command("hint")
@routes.tap("hint")
def give_hint(turn: LearnerTurn, _message: Message | None = None) -> None:
    if not (lesson_id := _exercise_or_offer(turn)):
        return
    hints, progress = turn.lesson(lesson_id).exercise.hints, turn.progress(lesson_id)
    spent = progress.hints_used >= len(hints)
    progress.hints_used = min(progress.hints_used + 1, len(hints))
    numbers = range(1, len(hints) + 1) if spent else [progress.hints_used]
    shown = (turn.words("hint", number=n, count=len(hints), hint=hints[n - 1]) for n in numbers)
    turn.show(
        paragraphs(*shown, turn.words("hints-spent") if spent else None),
        [help_button(turn, lesson_id), turn.button(turn.label("build"), "build")],
    )


@routes.command("solution")
@routes.tap("ask")
def offer_solution(turn: LearnerTurn, _message: Message | None = None) -> None:
    if not (lesson_id := _exercise_or_offer(turn)):
        return
    progress = turn.progress(lesson_id)
    if progress.passed_at or progress.solution_seen_at:
        show_solution(turn)
        return
    turn.show(
        turn.words("solution-sure"),
        turn.button(turn.label("show-solution"), "reveal"),
        link(turn.label("keep-trying"), "resume"),
    )


@routes.tap("reveal")
def show_solution(turn: LearnerTurn) -> None:
    lesson = turn.lesson(turn.doing(Solving).lesson_id)
    progress = turn.progress(lesson.id)
    progress.solution_seen_at = turn.now
    advice = None if progress.passed_at else turn.words("solution-now-you")
    turn.show(
        paragraphs(solution_text(lesson, turn.words), advice),
        turn.button(turn.label("next" if progress.passed_at else "later"), "leave"),
    )
