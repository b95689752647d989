"""Whether two results are the same, and where they first differ."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from bot.grading.display import show
from bot.grading.values import Items, Numbers, as_items, as_mapping, as_numbers
from bot.sandbox.job import Opaque, Value

Freedom: TypeAlias = Literal["clusters", "signs", "unordered"]

DEFAULT_TOLERANCE = 1e-5
NOISE = 5e-7  # what float32 leaves of a result that should be 0
_WHOLE_NUMBER_SLACK = 1e-3


@dataclass(frozen=True)
class Difference:
    """The parts that differ, and the keys and indexes that lead to them. Arrays stay whole."""

    got: Value
    expected: Value
    path: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Comparison:
    tolerance: float = DEFAULT_TOLERANCE
    freedom: Freedom | None = None

    def same(self, got: Value, expected: Value) -> bool:
        return self.difference(got, expected) is None

    def difference(self, got: Value, expected: Value) -> Difference | None:
        if type(got) is type(expected) and isinstance(got, int | float | str) and got == expected:
            return None
        if isinstance(got, dict) or isinstance(expected, dict):
            return self._in_mappings(got, expected)
        items = as_items(expected)
        if isinstance(expected, Set) or (items is not None and self.freedom == "unordered"):
            same = self._same_items(got, expected if items is None else items)
            return None if same else Difference(got, expected)
        # A tuple's parts are unlike things, each with its own meaning and scale.
        if not isinstance(expected, tuple):
            if self.freedom == "clusters" and _same_groups(as_items(got), items):
                return None
            mine, theirs = as_numbers(got), as_numbers(expected)
            if mine is not None and theirs is not None:
                return None if self._same_numbers(mine, theirs) else Difference(got, expected)
        if items is None:
            return None if _same_scalar(got, expected) else Difference(got, expected)
        return self._in_sequences(got, expected, items)

    def close(self, got: Numbers, expected: Numbers) -> Numbers:
        """For each place of two arrays of one shape, whether they agree there."""
        whole = expected.dtype.kind != "f"
        finest = min(self.tolerance, DEFAULT_TOLERANCE)
        got, expected = got.astype(float), expected.astype(float)
        with np.errstate(all="ignore"):
            sizes = np.where(np.isfinite(expected), np.abs(expected), 0)
            slack = self.tolerance * sizes
            if whole:
                slack = np.minimum(slack, _WHOLE_NUMBER_SLACK)
            elif expected.size > 1:
                # A value near 0 carries the rounding errors of its larger neighbours.
                slack = np.maximum(slack, finest * np.median(sizes))
            near = np.abs(got - expected) <= slack + NOISE * finest / DEFAULT_TOLERANCE
        return np.asarray(near | (got == expected) | (np.isnan(got) & np.isnan(expected)))

    def _same_numbers(self, got: Numbers, expected: Numbers) -> bool:
        if got.size == expected.size == 0:
            return True
        if got.size == expected.size == 1 and 0 in (got.ndim, expected.ndim):
            got = got.reshape(expected.shape)
        if got.shape != expected.shape or bools_for_numbers(got, expected):
            return False
        agree = self.close(got, expected)
        if self.freedom == "signs" and got.ndim:
            flipped = self.close(-got.astype(float), expected)
            return bool((agree.all(axis=-1) | flipped.all(axis=-1)).all())
        return bool(agree.all())

    def _same_items(self, got: Value, expected: Items | Set[Value]) -> bool:
        items = got if isinstance(got, Set) else as_items(got)
        if items is None or len(items) != len(expected):
            return False
        ordered = replace(self, freedom=None)
        # Sorting only makes the search short: most items then meet their partner first.
        left = sorted(items, key=show)
        for item in sorted(expected, key=show):
            partner = next((i for i, mine in enumerate(left) if ordered.same(mine, item)), None)
            if partner is None:
                return False
            del left[partner]
        return True

    def _in_mappings(self, got: Value, expected: Value) -> Difference | None:
        mine, theirs = as_mapping(got), as_mapping(expected)
        if mine is None or theirs is None or mine.keys() != theirs.keys():
            return Difference(got, expected)
        return self._in_parts(mine, theirs)

    def _in_sequences(self, got: Value, expected: Value, items: Items) -> Difference | None:
        mine = as_items(got)
        if mine is None or len(mine) != len(items):
            return Difference(got, expected)
        return self._in_parts(mine, dict(enumerate(items)))

    def _in_parts(
        self, got: Mapping[Value, Value] | Items, expected: Mapping[Value, Value]
    ) -> Difference | None:
        for key, part in expected.items():
            if found := self.difference(got[key], part):
                return replace(found, path=(key, *found.path))
        return None


def bools_for_numbers(got: Numbers, expected: Numbers) -> bool:
    """True is not 1, except in a table, where pandas writes indicator columns that way."""
    return got.dtype.kind == "b" and expected.dtype.kind != "b" and got.ndim < 2


def _same_scalar(got: Value, expected: Value) -> bool:
    if (items := as_items(got)) is not None and len(items) == 1:
        got = items[0]
    return type(got) is type(expected) and not isinstance(got, Opaque) and bool(got == expected)


def _same_groups(got: Items | None, expected: Items | None) -> bool:
    if got is None or expected is None or len(got) != len(expected):
        return False
    if not all(isinstance(label, int | str) for label in expected):
        return False
    if not all(isinstance(label, int | float | str) for label in got):
        return False
    return len(set(got)) == len(set(expected)) == len(set(zip(got, expected, strict=True)))
