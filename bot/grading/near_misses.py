"""Ways of being nearly right that any exercise has: rounded, transposed, off by a factor."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from bot.grading.check import Check
from bot.grading.compare import Comparison, Difference, bools_for_numbers
from bot.grading.display import LINE, clip, show
from bot.grading.marking import Failure
from bot.grading.values import Numbers, as_mapping, as_numbers, size_of
from bot.sandbox.job import Opaque

_MOST_DECIMALS = 6
_MOST_TO_SORT = 200


@dataclass(frozen=True)
class NearMiss:
    """`verdict-NAME` is its message; the details are shown in it as code."""

    name: str
    details: dict[str, str] = field(default_factory=dict)


def near_miss(failures: Sequence[Failure], check: Check) -> NearMiss | None:
    """What explains the first failure. A pattern in the numbers must hold for all of them."""
    first, comparison = failures[0], check.comparison
    if first.returned.value is None and first.expected is not None and not first.returned.error:
        return NearMiss("printed" if first.returned.output.strip() else "no-return")
    if first.difference is None:
        return None
    wrong = [failure for failure in failures if failure.difference]
    differences = [failure.difference for failure in wrong if failure.difference]
    shuffled = replace(comparison, freedom="unordered")
    if found := _wrong_form(first.difference):
        return found
    small = [failure for failure in wrong if size_of(failure.expected) <= _MOST_TO_SORT]
    # With a judge, the sample's order may be only one of many.
    comparable = len(small) > 1 and not check.has_judge
    if comparable and all(shuffled.same(failure.got, failure.expected) for failure in small):
        return NearMiss("order")
    with np.errstate(all="ignore"):
        found = _wrong_numbers(differences, comparison)
    # Wrong in the same way on a few inputs is not the same as ignoring the input.
    mostly_right = 2 * len(failures) < len(check.cases)
    return None if found == NearMiss("constant") and mostly_right else found


def _wrong_form(difference: Difference) -> NearMiss | None:
    got, expected = difference.got, difference.expected
    mine, theirs = as_numbers(got), as_numbers(expected)
    if isinstance(got, Opaque):
        return NearMiss("object", {"kind": clip(got.type_name, LINE)})
    if isinstance(got, str) and theirs is not None:
        return NearMiss("text")
    if isinstance(expected, dict):
        same_kind = as_mapping(got) is not None
        return NearMiss("keys" if same_kind else "not-dict", {"keys": show(list(expected), LINE)})
    if isinstance(expected, tuple) and len(expected) > 1:
        return NearMiss("parts", {"count": str(len(expected))})
    if mine is None or theirs is None:
        return None
    if mine.shape == theirs.shape:
        return NearMiss("bool") if bools_for_numbers(mine, theirs) else None
    if not theirs.ndim or not mine.ndim:
        return NearMiss("one-number" if theirs.ndim else "many-numbers")
    name = "extra-axis" if mine.squeeze().shape == theirs.shape else "shape"
    return NearMiss(name, {"got": str(mine.shape), "expected": str(theirs.shape)})


def _wrong_numbers(differences: Sequence[Difference], comparison: Comparison) -> NearMiss | None:
    pairs = []
    for difference in differences:
        mine, theirs = as_numbers(difference.got), as_numbers(difference.expected)
        if mine is None or theirs is None or mine.shape != theirs.shape:
            return None
        pairs.append((mine.astype(float).ravel(), theirs.astype(float).ravel()))
    got, expected = (np.concatenate(side) for side in zip(*pairs, strict=True))
    if not np.isfinite(pairs[0][0]).all() and np.isfinite(pairs[0][1]).all():
        return NearMiss("not-finite")
    # Any two numbers differ by some factor and some offset; only several make a pattern.
    if len(np.unique(expected.round(_MOST_DECIMALS))) < 3:
        return None
    if np.ptp(got) == 0:
        return NearMiss("constant")

    def same(mine: Numbers, theirs: Numbers) -> bool:
        return bool(comparison.close(mine, theirs).all())

    return next(_patterns(got, expected, same), None)


def _patterns(
    got: Numbers, expected: Numbers, same: Callable[[Numbers, Numbers], bool]
) -> Iterator[NearMiss]:
    for decimals in range(_MOST_DECIMALS):
        if np.array_equal(got, expected.round(decimals)):
            yield NearMiss("rounded")
        if np.array_equal(got.round(decimals), expected):
            yield NearMiss("not-rounded")
    if same(-got, expected):
        yield NearMiss("sign")
    if same(1 - got, expected):
        yield NearMiss("complement")
    largest = np.argmax(np.abs(expected))
    factor, offset = got[largest] / expected[largest], got[largest] - expected[largest]
    if same(got / factor, expected):
        yield NearMiss("scale", {"factor": f"{factor:.4g}"})
    if same(got - offset, expected):
        yield NearMiss("offset", {"offset": f"{offset:+.4g}"})
