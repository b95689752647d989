"""One view of lists, tuples, arrays, Series and DataFrames, so that they compare by value."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.sandbox.job import Column, Table, Value

Numbers: TypeAlias = NDArray[Any]
Items: TypeAlias = Sequence[Value] | NDArray[Any]


def as_items(value: Value) -> Items | None:
    """What an ordered collection holds. A table holds its rows."""
    match value:
        case list() | tuple():
            return value
        case np.ndarray() if value.ndim:
            # An object for each row could take a hundred times the memory of the array.
            return value if value.ndim > 1 else list(value.tolist())
        case Column():
            return value.values
        case Table():
            return [list(row) for row in zip(*value.columns.values(), strict=False)]
        case _:
            return None


def as_mapping(value: Value) -> Mapping[Value, Value] | None:
    match value:
        case dict():
            return value
        case Table():
            return value.columns
        case Column() if all(isinstance(label, str | int | float) for label in value.index):
            labelled = dict(zip(value.index, value.values, strict=False))
            return labelled if len(labelled) == len(value.values) else None
        case _:
            return None


def as_numbers(value: Value) -> Numbers | None:
    """A number, or a rectangular collection of them, as an array of bool, int or float."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return value
    if not isinstance(value, int | float) and (value := as_items(value)) is None:
        return None
    try:
        # As objects, because numpy would pad every text in a list to the size of the longest.
        cells = np.array(value, dtype=object)
        kinds = set(map(type, cells.ravel()))
        if kinds == {bool} or kinds == {int}:
            return cells.astype(kinds.pop())
        allowed = {int, float, bool} if cells.ndim > 1 else {int, float}
        return cells.astype(float) if kinds <= allowed else None
    except (ValueError, OverflowError):
        return None


def size_of(value: Value) -> int:
    """How many numbers and texts a reader has to take in."""
    if isinstance(value, np.ndarray):
        return value.size
    items = list(value.values()) if isinstance(value, dict) else as_items(value)
    return 1 if items is None else sum(map(size_of, items))
