"""How the code round looks: the task, the board, and what is said at its close."""

from collections import Counter

from bot.text import Text, lines, paragraphs
from bot.tutor.buttons import View, keyboard
from bot.tutor.groups.names import roll
from bot.tutor.groups.study import footer
from bot.tutor.groups.study.sitting import Sitting
from bot.tutor.lesson_text import exercise_text, solution_text
from bot.tutor.replies import Button, DeepLink


def solve_button(sitting: Sitting) -> Button:
    link = DeepLink(f"code_{sitting.study.token}")
    return Button(sitting.turn.label("study-solve"), link, primary=True)


def task(sitting: Sitting) -> View:
    return (exercise_text(sitting.lesson, sitting.turn.words),)


def board(sitting: Sitting) -> View:
    turn = sitting.turn
    text = paragraphs(turn.words("study-code-how"), _passes(sitting), footer.status(sitting, None))
    close = sitting.button(turn.label("study-close"), "close")
    return text, *keyboard(solve_button(sitting), close, footer.controls(sitting))


def closed_board(sitting: Sitting) -> View:
    return (paragraphs(sitting.turn.words("study-code-closed"), _passes(sitting)),)


def _passes(sitting: Sitting) -> Text:
    turn, seats = sitting.turn, sitting.seats.values()
    passed = [id_ for _, id_ in sorted((s.passed_at, s.learner_id) for s in seats if s.passed_at)]
    if not passed:
        return turn.words("study-no-pass")
    count = len({*passed, *(seat.learner_id for seat in sitting.active)})
    return turn.words("study-passed", passed=len(passed), count=count, names=roll(turn, passed))


def debrief(sitting: Sitting) -> View:
    words, lesson, seats = sitting.turn.words, sitting.lesson, sitting.seats.values()
    known = lesson.exercise.mistakes
    made = Counter(seat.mistake for seat in seats if seat.mistake and seat.mistake in known)
    commonest = (
        lines(words("study-mistake", count=count), known[mistake])
        for mistake, count in made.most_common(1)
    )
    heading = words("study-debrief", count=sum(seat.passed is not None for seat in seats))
    return footer.to_be_read(sitting, paragraphs(heading, *commonest, solution_text(lesson, words)))
