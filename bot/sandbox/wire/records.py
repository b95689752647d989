"""Builds the records of `job.py` from untrusted fields, holding each to its annotation."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from bot.sandbox.job import Column, Stop, Table, Value

_Check = Callable[[Value], bool]


def build_record(record: type, values: list[Value]) -> Value:
    fields = {}
    for (name, fits), value in zip(_checks(record), values, strict=True):
        fields[name] = Stop(value) if name == "stop" and value is not None else value
        if not fits(fields[name]):
            raise TypeError(name)
    built = record(**fields)
    if isinstance(built, Table | Column):
        columns = built.columns.values() if isinstance(built, Table) else [built.values]
        if any(len(column) != len(built.index) for column in columns):
            raise ValueError("ragged table")
    return built


@cache
def _checks(record: type) -> list[tuple[str, _Check]]:
    return [(name, _check(hint)) for name, hint in get_type_hints(record).items()]


def _check(hint: Any) -> _Check:
    origin = get_origin(hint)
    if hint is Any:
        return lambda _: True
    if origin is None:
        accepted = (int, float) if hint is float else hint
        return lambda value: isinstance(value, accepted)
    parts = [_check(part) for part in get_args(hint) if part is not ...]
    if origin is UnionType:
        return lambda value: any(fits(value) for fits in parts)
    if origin in (tuple, list):
        return lambda value: isinstance(value, origin) and all(map(parts[0], value))
    return lambda value: (
        isinstance(value, dict) and all(map(parts[0], value)) and all(map(parts[1], value.values()))
    )
