import re
from dataclasses import dataclass
from typing import Self

from bot.course.outline import fence_text, first_line_in
from bot.course.questions.base import Judgement, Proof
from bot.course.questions.choice import Choice
from bot.course.questions.draft import Draft
from bot.course.questions.numerals import readings
from bot.course.questions.typed import LENIENCIES, LONGEST_ANSWER, find, folded, tidy
from bot.text import code

_WORD = re.compile(r"[^\W\d]+")
_NUMBER = re.compile(r"-?\d+\.?\d*")
_PYTHON_WORDS = frozenset({"true", "false", "none", "nan", "inf"})


@dataclass(frozen=True, kw_only=True)
class Output(Choice):
    """Say what a program prints, by tapping or typing."""

    kind = "output"
    can_vary = True

    source: str
    source_line: int

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        program = draft.code()
        return cls(
            **draft.common,
            items=cls._items(draft),
            source=fence_text(program),
            source_line=first_line_in(program),
        )

    @property
    def proof(self) -> Proof:
        return Proof(self.source, self.source_line, self.answer.plain)

    def judge_typed(self, typed: str) -> Judgement | None:
        labels = [item.label.plain for item in self.items]
        index = find(typed, labels, (*LENIENCIES, _with_decimal_points, _values))
        if index is not None:
            return self.judge((index,))
        return Judgement(False, code(tidy(typed))) if self._could_be_printed(typed) else None

    def _could_be_printed(self, typed: str) -> bool:
        """Tells a wrong guess from a learner's own question, which is no answer."""
        if len(typed) > LONGEST_ANSWER or not re.search(r"[\w\[({]", typed):
            return False
        known = folded(" ".join((self.source, *(item.label.plain for item in self.items))))
        words = set(_WORD.findall(folded(typed))) - _PYTHON_WORDS
        return words <= set(_WORD.findall(known)) and "?" not in typed


def _with_decimal_points(line: str) -> str:
    return folded(re.sub(r"(?<=\d),(?=\d)", ".", line))


def _values(line: str) -> str:
    """Only the values, so that `[1, 2]` finds `[1. 2.]` when no other answer has them."""
    if numbers := readings(line):
        return str(float(numbers[0]))
    bare = re.sub(r"[,']", " ", folded(line))
    return folded(_NUMBER.sub(lambda number: str(float(number[0])), bare))
