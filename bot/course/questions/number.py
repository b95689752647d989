import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from bot.course.questions.base import AmbiguousAnswerError, Board, Judgement, Picks
from bot.course.questions.draft import Draft, Item
from bot.course.questions.listed import OneRight
from bot.course.questions.numerals import is_percentage, readings, spelled
from bot.course.questions.typed import LONGEST_ANSWER, folded, tidy
from bot.text import Text, as_text

_TOLERANCE = re.compile(r"\s*(?:±|\+/?-)")
_ASKS_FOR_PERCENT = re.compile(r"percent|yüzde|\(%\)", re.IGNORECASE)
_UNIT = re.compile(r"(?<=\d) ([^\W\d]+)\.?$")
_FLOAT_NOISE = Fraction(1, 10**9)  # a pasted 0.30000000000000004 is 0.3


@dataclass(frozen=True, kw_only=True)
class Number(OneRight):
    """Type a number. The wrong items are recognised when typed, and offered to groups."""

    kind = "number"
    can_vary = True

    values: tuple[Fraction, ...]  # of the items
    tolerance: Fraction

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        written = cls._items(draft)
        if len(written) < 3:
            raise draft.error("add two likely wrong answers; groups get them as options")
        _, *margin = _TOLERANCE.split(next(item for item in written if item.right).label.plain)
        items = tuple(map(_without_tolerance, written))
        question = cls(
            **draft.common,
            items=items,
            values=tuple(_value(draft, item.label.plain) for item in items),
            tolerance=abs(_value(draft, margin[0])) if margin else Fraction(0),
        )
        for item, value in zip(items, question.values, strict=True):
            if not item.right and (question._is_right(value) or question.values.count(value) > 1):
                raise draft.error(f"{item.label.plain} counts as the same as another answer")
        return question

    @property
    def value(self) -> Fraction:
        return self.values[self.right_picks[0]]

    @property
    def key(self) -> str:
        return f"{float(self.value)} ± {float(self.tolerance)}"

    def board(self, picks: Picks, seed: int) -> Board:
        return Board(self.prompt, ())

    def judge_typed(self, typed: str) -> Judgement | None:
        if len(typed) > LONGEST_ANSWER:
            return None
        meant = readings(typed) or readings(self._without_unit(typed))
        if not meant:
            return None
        if is_percentage(typed) and _ASKS_FOR_PERCENT.search(self.prompt.plain):
            scaled = [value * 100 for value in meant]
            meant = scaled if abs(self.value) > 1 or any(map(self._is_right, scaled)) else meant
        verdicts = [self._is_right(value) for value in meant]
        # Three decimals that all count, as in 1.585, cannot be typed more plainly.
        needs_every_digit = (meant[0] * 100).denominator > 1
        if len(set(verdicts)) > 1 and not (verdicts[0] and needs_every_digit):
            raise AmbiguousAnswerError(*map(spelled, meant))
        why_not = None if verdicts[0] else self._why_not(meant)
        return Judgement(verdicts[0], as_text(tidy(typed)), why_not)

    def _is_right(self, value: Fraction) -> bool:
        return self._agree(value, self.value)

    def _agree(self, value: Fraction, other: Fraction) -> bool:
        return abs(value - other) <= self.tolerance + abs(other) * _FLOAT_NOISE

    def _why_not(self, meant: list[Fraction]) -> Text | None:
        for item, listed in zip(self.items, self.values, strict=True):
            if any(self._agree(value, listed) for value in meant):
                return item.why_not
        return None

    def _without_unit(self, typed: str) -> str:
        """`30 rows` is 30 if the prompt speaks of rows, but `2 million` is not 2."""
        text = tidy(typed)
        unit = _UNIT.search(text)
        spoken_of = unit and re.search(rf"\b{folded(unit[1])}", folded(self.prompt.plain))
        return text[: unit.start()] if unit and spoken_of else text


def _without_tolerance(item: Item) -> Item:
    number = _TOLERANCE.split(item.label.plain)[0]
    return replace(item, label=item.label[: len(number)])


def _value(draft: Draft, written: str) -> Fraction:
    values = readings(written)
    if not values:
        raise draft.error(f"'{written.strip()}' is not a number")
    return values[0]
