"""What the learner is told about their code."""

from dataclasses import dataclass

from bot.text import Text


@dataclass(frozen=True)
class Program:
    """One reading of what the learner sent. A `guessed` one is shown back to them."""

    source: str
    guessed: bool = False


@dataclass(frozen=True)
class Verdict:
    passed: bool
    message: Text  # starts with ✅ or ❌ and fits a chat message with 500 units to spare
    source: str  # the reading that was graded
    cause: str = ""  # of a failure: `mistake:<id>`, or a short name such as `error:NameError`


@dataclass(frozen=True)
class RunReport:
    message: Text  # never starts with ✅ or ❌
    figures: tuple[bytes, ...] = ()
    full_output: str | None = None  # set when the message shows only a part


class GradingError(Exception):
    """The lesson's own code failed. That is our fault, and never a verdict."""
