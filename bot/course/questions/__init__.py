"""Questions. Each kind is one module here, which `kinds` finds without its being listed."""

from bot.course.questions.base import (
    AmbiguousAnswerError,
    Board,
    Judgement,
    Option,
    Picks,
    Poll,
    Proof,
    Question,
)
from bot.course.questions.blanks import Blanks
from bot.course.questions.choice import Choice
from bot.course.questions.matching import Matching
from bot.course.questions.multiple import Multiple
from bot.course.questions.number import Number
from bot.course.questions.ordering import Ordering
from bot.course.questions.output import Output
from bot.course.questions.reading import fill, kinds, read_question

__all__ = [
    "AmbiguousAnswerError",
    "Blanks",
    "Board",
    "Choice",
    "Judgement",
    "Matching",
    "Multiple",
    "Number",
    "Option",
    "Ordering",
    "Output",
    "Picks",
    "Poll",
    "Proof",
    "Question",
    "fill",
    "kinds",
    "read_question",
]
