"""What the tutor was waiting for when free text came instead."""

from bot.text import Text, italic
from bot.tutor.private.exercise import open_exercise_of
from bot.tutor.private.quiz import question_on_screen
from bot.tutor.private.turn import LearnerTurn


def awaits_number(turn: LearnerTurn) -> bool:
    question = question_on_screen(turn)
    return question is not None and question.kind == "number"


def reminder(turn: LearnerTurn) -> Text | None:
    """The learner may have meant their words as an answer, and should know that they were not."""
    if open_exercise_of(turn):
        return italic(turn.words("search-no-attempt"))
    if awaits_number(turn):
        return italic(turn.words("search-number-wanted"))
    return italic(turn.words("search-question-waits")) if question_on_screen(turn) else None
