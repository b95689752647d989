"""Finding the answer that someone meant by what they typed on a phone."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from bot.course.questions.base import AmbiguousAnswerError

LONGEST_ANSWER = 2000  # characters

_KEYBOARD = str.maketrans("‘’“”−–—", "''\"\"---", "\u200b\ufeff")


def tidy(typed: str) -> str:
    """Undo what keyboards do: curly quotes, long dashes, backticks and loose spaces."""
    return " ".join(typed.translate(_KEYBOARD).strip().strip("`").split())


def compact(typed: str) -> str:
    """Keep only the spaces that part two values, and one kind of quote."""
    return re.sub(r"(?<![\w.]) | (?![\w.-])", "", tidy(typed)).replace('"', "'")


def folded(typed: str) -> str:
    """Also drop case, accents and a closing full stop; İ, I, ı and i become one letter."""
    letters = unicodedata.normalize("NFD", compact(typed).casefold().replace("ı", "i"))
    return re.sub("[\u0300-\u0337]", "", letters).rstrip(".")


# From strict to lenient. Case is part of an answer only where two answers differ by it alone.
LENIENCIES: tuple[Callable[[str], str], ...] = (tidy, compact, folded)


def find(
    typed: str, answers: Sequence[str], leniencies: Iterable[Callable[[str], str]] = LENIENCIES
) -> int | None:
    """The place of the answer that was typed. Raises if it could be several."""
    if len(typed) > LONGEST_ANSWER:
        return None
    for simplify in leniencies:
        wanted = simplify(typed)
        found = [index for index, answer in enumerate(answers) if simplify(answer) == wanted]
        if len(found) > 1:
            raise AmbiguousAnswerError(*(answers[index] for index in found))
        if found:
            return found[0]
    return None
