"""What one feature announces within a turn, for any other that cares."""

from dataclasses import dataclass

from bot.store.learners import Submission
from bot.tutor.private.place import Quizzing


@dataclass(frozen=True)
class Attempted:
    submission: Submission


@dataclass(frozen=True)
class LessonFinished:
    """For the first time, the exercise is passed and the quiz is done."""

    lesson_id: str


@dataclass(frozen=True)
class LastAnswerGiven:
    quiz: Quizzing


@dataclass(frozen=True)
class QuizLeft:
    """The learner has tapped on past the last explanation, and a listener shows what is next."""

    quiz: Quizzing


@dataclass(frozen=True)
class Forgetting:
    """The learner's rows are about to be deleted."""


@dataclass(frozen=True)
class Asked:
    """Free text that is neither code nor an awaited answer."""

    text: str
