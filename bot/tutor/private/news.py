"""What one feature announces within a turn, for any other that cares."""

from dataclasses import dataclass, field

from bot.store.learners import Submission
from bot.text import Text
from bot.tutor.private.place import Quizzing
from bot.tutor.replies import Button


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
class Summarising:
    """A lesson's summary is about to be sent, and listeners may add to its end."""

    finished: bool
    remarks: list[Text] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)


@dataclass(frozen=True)
class Forgetting:
    """The learner's rows are about to be deleted."""


@dataclass(frozen=True)
class Asked:
    """Free text that is neither code nor an awaited answer."""

    text: str
