"""Builds the records of `job.py` from untrusted fields, holding each to its annotation."""

import operator
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from bot.sandbox.job import Column, Outcome, Stop, Table, Value

_Check = Callable[[Value], bool]


def build_record(record: type, values: list[Value]) -> Value:
    """Trailing fields that have a default may be left out."""
    if not all(map(operator.call, _checks(record), values)):
        raise TypeError(record.__name__)
    built = record(*values)
    if record is Outcome and built.stop:
        return replace(built, stop=Stop(built.stop))
    if record in (Table, Column):
        columns = built.columns.values() if isinstance(built, Table) else [built.values]
        if any(len(column) != len(built.index) for column in columns):
            raise ValueError("ragged table")
    return built


@cache
def _checks(record: type) -> list[_Check]:
    return [_check(hint) for hint in get_type_hints(record).values()]


def _check(hint: Any) -> _Check:
    origin = get_origin(hint)
    if hint is Any:
        return lambda _: True
    if hint is Stop:
        return lambda value: isinstance(value, str) and value in set(Stop)
    if origin is None:
        accepted = (int, float) if hint is float else hint
        return lambda value: isinstance(value, accepted)
    parts = [_check(part) for part in get_args(hint) if part is not ...]
    if origin is UnionType:
        fits, otherwise = parts
        return lambda value: otherwise(value) or fits(value)
    if origin in (tuple, list):
        return lambda value: isinstance(value, origin) and all(map(parts[0], value))
    return lambda value: (
        isinstance(value, dict) and all(map(parts[0], value)) and all(map(parts[1], value.values()))
    )
