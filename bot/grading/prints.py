"""Required prints, checked by value, so that labels, formats and debugging prints do no harm."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from bot.grading.check import Check
from bot.grading.compare import NOISE
from bot.grading.values import as_items
from bot.sandbox.job import Column, Value

# Digits inside a word, as in R2 or np.float64, belong to the word.
_TOKEN = re.compile(r"(?P<number>-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?)|[^\W\d_]\w*")
_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_LABEL_HYPHEN = re.compile(r"(?<=[\w\])-])-(?=[\d.])")  # as in Gini-0.5
_CONSTANTS = frozenset({"true", "false", "nan", "inf"})
_FEWEST_DIGITS = 2
_READ_AT_EACH_END = 20_000  # characters; reading a flood of numbers would hold up the bot

Rule: TypeAlias = Literal["in order", "any order", "any values"]


class Number(NamedTuple):
    value: float
    rounding: float  # how far the value may have been moved for printing


Token: TypeAlias = Number | str


@dataclass(frozen=True)
class Prints:
    output: str
    required: tuple[Token, ...]
    rule: Rule
    tolerance: float

    def found_in(self, output: str) -> bool:
        if len(output) > 2 * _READ_AT_EACH_END:
            output = f"{output[:_READ_AT_EACH_END]}\n{output[-_READ_AT_EACH_END:]}"
        readings = (list(_tokens(reading)) for reading in _readings(output))
        return not self.required or any(map(self._found_among, readings))

    def _found_among(self, printed: list[Token]) -> bool:
        if self.rule == "any values":
            return bool(printed) and _count_numbers(printed) >= _count_numbers(self.required)
        # Each search of an iterator goes on from where the one before it stopped.
        tokens = iter(printed) if self.rule == "in order" else set(printed)
        return all(any(self._shows(t, wanted) for t in tokens) for wanted in self.required)

    def _shows(self, token: Token, wanted: Token) -> bool:
        if isinstance(token, str) or isinstance(wanted, str):
            return token == wanted
        slack = max(wanted.rounding, token.rounding) + self.tolerance * abs(wanted.value) + NOISE
        return abs(token.value - wanted.value) <= slack


def required_prints(output: str, results: Sequence[Value], check: Check) -> Prints:
    """The values in the sample solution's output. A word is a label unless it is also a result."""
    parts = list(_parts(results))
    words = {word for part in parts if isinstance(part, str) for word in _tokens(part)}
    exact = {part for part in parts if isinstance(part, int | float)}
    required: list[Token] = []
    for match in _TOKEN.finditer(output):
        if match["number"]:
            value = float(match[0])
            required.append(Number(value, 0 if value in exact else _half_unit(match[0])))
        elif (word := match[0].casefold()) in words or word in _CONSTANTS:
            required.append(word)
    rule = _rule(check, parts)
    return Prints(output, tuple(required or _tokens(output)), rule, check.comparison.tolerance)


def _rule(check: Check, parts: list[Value]) -> Rule:
    """Where the task leaves a result free, a right function may print something else."""
    if check.has_judge or check.comparison.freedom in ("clusters", "signs"):
        return "any values"
    keyed = any(isinstance(part, dict | set | Column) for part in parts)
    return "any order" if keyed or check.comparison.freedom else "in order"


def _parts(value: Value) -> Iterator[Value]:
    """Everything in a result, but for the cells of numeric arrays, which can be very many."""
    yield value
    if isinstance(value, dict):
        yield from _parts(list(value.values()))
    elif not (isinstance(value, np.ndarray) and value.dtype.kind in "biuf"):
        items = value if isinstance(value, set) else as_items(value)
        for item in () if items is None else items:
            yield from _parts(item)


def _readings(output: str) -> Iterator[str]:
    yield output
    if _LABEL_HYPHEN.search(output):
        yield _LABEL_HYPHEN.sub(" ", output)
    if _DIGIT_COMMA.search(output):
        yield _DIGIT_COMMA.sub(".", output)
        yield _DIGIT_COMMA.sub("", output)


def _tokens(output: str) -> Iterator[Token]:
    for match in _TOKEN.finditer(output):
        text, (start, end) = match[0], match.span()
        if not match["number"]:
            yield text.casefold()
            continue
        # 0.38 shows 0.375 well enough; 0.4 and 38 would show too many other values as well.
        digits = len(text.lstrip("-0.").replace(".", ""))
        number = Number(float(text), _half_unit(text) * ("." in text and digits >= _FEWEST_DIGITS))
        yield number
        if "%" in (output[start - 1 : start], output[end : end + 1]):
            yield Number(number.value / 100, _half_unit(text) / 100)


def _half_unit(number: str) -> float:
    digits, _, exponent = number.partition("e")
    return float(f"0.5e{int(exponent or 0) - len(digits.partition('.')[2])}")


def _count_numbers(tokens: Sequence[Token]) -> int:
    return sum(isinstance(token, Number) for token in tokens)
