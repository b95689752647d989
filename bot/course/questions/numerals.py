"""Numbers as Turkish and English speakers type them."""

import re
from decimal import Decimal
from fractions import Fraction

from bot.course.questions.typed import tidy

_LONGEST = 100  # characters; also bounds the size of the number

_LEAD = re.compile(r"^(.*[=≈~]|\D*:|about|approx\w*\.?|yakla[sş][iı]k)\s*", re.IGNORECASE)
_PERCENT = re.compile(r"^(-?)(?:%|y[uü]zde)\s*(.+)|^(.+?)\s*(?:%|percent)$", re.IGNORECASE)
_DECIMAL = re.compile(r"(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_GROUPED = re.compile(r"([1-9]\d{0,2}([., _])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", re.ASCII)


def readings(typed: str) -> list[Fraction]:
    """What the text can mean: nothing, one number, or for `1,250` first 1.25 and then 1250."""
    text, is_percent = _bare(typed)
    top, slash, bottom = text.partition("/")
    values = _signed(top)
    if slash:
        values = [a / b for a in values for b in _signed(bottom) if b]
    return list(dict.fromkeys(value / 100 if is_percent else value for value in values))


def is_percentage(typed: str) -> bool:
    return _bare(typed)[1]


def spelled(value: Fraction) -> str:
    """The value in a form that has one reading."""
    text = f"{Decimal(value.numerator) / value.denominator:f}"
    return text + "0" if len(readings(text)) > 1 else text


def _bare(typed: str) -> tuple[str, bool]:
    if len(typed) > _LONGEST:
        return "", False
    text = _LEAD.sub("", tidy(typed)).rstrip(".!? ")
    if percent := _PERCENT.match(text):
        return "".join(percent.groups("")), True
    return text, False


def _signed(text: str) -> list[Fraction]:
    text = text.strip()
    sign = -1 if text.startswith("-") else 1
    digits = text[1:].lstrip() if text.startswith(("+", "-")) else text
    values = []
    if _DECIMAL.fullmatch(digits):
        values.append(Fraction(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        values.append(Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    return [sign * value for value in values]
