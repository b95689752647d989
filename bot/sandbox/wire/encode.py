"""Values to JSON. Whatever JSON lacks becomes an object with one key, which names its kind."""

import json
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Iterable, Mapping, MappingView
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from bot.sandbox.job import Opaque, Value
from bot.sandbox.wire.kinds import BUFFER_KINDS, MAX_DEPTH, RECORDS

_AS_IS = frozenset({type(None), bool, float, str})
# Python reads long decimal numbers slowly and refuses the longest, so those go as hexadecimal.
_LONG = 1 << 64
_LISTS = (list, range, deque, MappingView)
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


def _refuse(value: object) -> Value:
    raise TypeError(f"{type(value).__name__} is not plain data")


def _is_flat(items: list[Value]) -> bool:
    """Whether JSON can take a list as it is, decided without a loop in Python."""
    kinds = set(map(type, items))
    return kinds <= _AS_IS or (kinds == {int} and min(items) > -_LONG and max(items) < _LONG)


def encode(value: Value, simplify: Callable[[Any], Value] = _refuse) -> bytes:
    """`simplify` gives a plain stand-in for an object of any other kind."""
    [tree] = _Encoder(simplify).each([value])
    return _JSON.encode(tree).encode(errors="replace")


class _Encoder:
    def __init__(self, simplify: Callable[[Any], Value]) -> None:
        self._simplify = simplify
        self._parents: list[int] = []

    def _tree(self, value: Value) -> Any:
        kind = type(value)
        if kind is np.float64:  # the commonest answer of all
            return float(value)
        if id(value) in self._parents or len(self._parents) >= MAX_DEPTH:
            return {Opaque.__name__: [kind.__name__, "..."]}
        self._parents.append(id(value))
        tree = self._container(value)
        self._parents.pop()
        return tree

    def each(self, values: Iterable[Value]) -> list[Any]:
        return [
            value
            if type(value) in _AS_IS or (type(value) is int and -_LONG < value < _LONG)
            else self._tree(value)
            for value in values
        ]

    def _container(self, value: Value) -> Any:
        if fields := RECORDS.get(type(value)):
            parts = [getattr(value, field.name) for field in fields]
            while parts and parts[-1] is fields[len(parts) - 1].default:
                parts.pop()
            return {type(value).__name__: self.each(parts)}
        if isinstance(value, tuple):
            return {"tuple": self.each(value)}
        if isinstance(value, np.ndarray):
            return self._array(np.asarray(value))
        if type(value) is list and _is_flat(value):
            return value
        if isinstance(value, _LISTS):
            return self.each(value)  # type: ignore[arg-type]
        if isinstance(value, Mapping):
            return {"dict": [self.each(value), self.each(value.values())]}
        if isinstance(value, set | frozenset):
            return {"set" if isinstance(value, set) else "frozenset": self.each(value)}
        return self._scalar(value)

    def _scalar(self, value: Value) -> Any:
        if isinstance(value, np.bool_ | np.integer) and not isinstance(value, np.timedelta64):
            return value.item()
        if isinstance(value, int):
            return {"int": hex(value)}
        if isinstance(value, str):
            return value
        if isinstance(value, Real | Decimal) and not isinstance(value, np.timedelta64):
            return float(value)
        if isinstance(value, complex | np.complexfloating):
            return {"complex": [float(value.real), float(value.imag)]}
        if isinstance(value, bytes | bytearray):
            return {"bytes": b64encode(value).decode()}
        return self.each([self._simplify(value)])[0]

    def _array(self, array: np.ndarray[Any, Any]) -> Any:
        if array.dtype.kind in BUFFER_KINDS:
            return {"array": [array.shape, array.dtype.str, b64encode(array.tobytes()).decode()]}
        return {"objects": [array.shape, self.each(array.ravel().tolist())]}
