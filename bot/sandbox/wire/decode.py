"""JSON to values, on the assumption that an attacker wrote it."""

import json
import math
import re
import sys
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from bot.sandbox.job import Opaque, Value
from bot.sandbox.wire.kinds import BUFFER_KINDS, MAX_DEPTH, RECORDS
from bot.sandbox.wire.records import build_record

_MAX_CELLS = 1 << 24
_MAX_EQUAL_HASHES = 64
_MAX_INTEGER_BITS = 14_000  # Python refuses to print a much longer one
_NESTING = frozenset({list, dict})
_ESCAPED_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_RECORDS_BY_NAME = {record.__name__: record for record in RECORDS}


class MalformedError(ValueError):
    """These bytes are nothing that `encode` writes."""


def decode(data: bytes, revive: Mapping[type, Callable[[Any], Value]] | None = None) -> Value:
    """`revive` turns records of the given types into the objects that they stand for."""
    try:
        tree = json.loads(data.decode())
        if _ESCAPED_SURROGATE.search(data):  # no database or chat would accept such text
            tree = json.loads(json.dumps(tree, ensure_ascii=False).encode(errors="replace"))
        return _values([tree], 0, revive or {})[0]
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError) as error:
        raise MalformedError(type(error).__name__) from error


def _values(trees: Any, depth: int, revive: Mapping[type, Any]) -> list[Value]:
    if type(trees) is not list or depth > MAX_DEPTH + 1:
        raise ValueError
    if _NESTING.isdisjoint(map(type, trees)):
        return trees
    for position, tree in enumerate(trees):
        if type(tree) is list:
            _values(tree, depth + 1, revive)
        elif type(tree) is dict:
            [(kind, body)] = tree.items()
            trees[position] = _tagged(kind, body, depth + 1, revive)
    return trees


def _tagged(kind: str, body: Any, depth: int, revive: Mapping[type, Any]) -> Value:
    if kind in _LEAVES:
        return _LEAVES[kind](body)
    if kind in _COLLECTIONS:
        return _COLLECTIONS[kind](_values(body, depth, revive))
    if kind == "dict":
        keys, values = (_values(half, depth, revive) for half in body)
        return dict(zip(_spread(keys), values, strict=True))
    if kind == "objects":
        shape, items = body
        return _shaped(np.fromiter(_values(items, depth, revive), dtype=object), shape)
    record = build_record(_RECORDS_BY_NAME[kind], _values(body, depth, revive))
    return revive[type(record)](record) if type(record) in revive else record


def _spread(keys: list[Value]) -> list[Value]:
    """Keys chosen to share one hash would take quadratic time to store."""
    if len(keys) > _MAX_EQUAL_HASHES < max(Counter(map(hash, keys)).values()):
        raise ValueError
    return keys


def _integer(digits: str) -> int | Opaque:
    number = int(digits, 16)
    bits = number.bit_length()
    return number if bits <= _MAX_INTEGER_BITS else Opaque("int", f"<{bits} bits>")


def _array(body: Any) -> Value:
    shape, type_code, content = body
    if not re.fullmatch(rf"[<>|][{BUFFER_KINDS}]\d+(\[\w+\])?", type_code):
        raise ValueError
    array = np.frombuffer(bytearray(b64decode(content)), type_code)
    if array.dtype.kind == "U":
        points = array.view(f"{type_code[0]}u4")
        points[(points > sys.maxunicode) | (points >> 11 == 0xD800 >> 11)] = ord("?")
    return _shaped(array, shape)


def _shaped(array: np.ndarray[Any, Any], shape: list[int]) -> Value:
    shaped = array.reshape(shape)
    # An array of shape (10**9, 0) takes no room until someone walks over its rows.
    if math.prod(filter(None, shaped.shape)) > _MAX_CELLS:
        raise ValueError
    return shaped


_LEAVES: dict[str, Callable[[Any], Value]] = {
    "array": _array,
    "bytes": b64decode,
    "complex": lambda parts: complex(*parts),
    "int": _integer,
}
_COLLECTIONS: dict[str, Callable[[list[Value]], Value]] = {
    "tuple": tuple,
    "set": lambda items: set(_spread(items)),
    "frozenset": lambda items: frozenset(_spread(items)),
}
