"""One way to read a message as a program, and how alternatives are ranked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

MOST_READINGS = 12


@dataclass(frozen=True, slots=True)
class Reading:
    """`guessed` says that a repair could be wrong, so the learner should see `source`."""

    source: str
    guessed: bool = False


# Gives at least one reading of a source, the likeliest first.
Repair: TypeAlias = Callable[[str], Sequence[Reading]]
# A reading, after the number of likelier alternatives that were passed over to reach it.
Ranked: TypeAlias = tuple[int, Reading]


def best(drafts: Iterable[Ranked], repairs: Iterable[Repair]) -> list[Reading]:
    """Put the drafts through each repair in turn, keeping the likeliest few."""
    kept = _likeliest(drafts)
    for repair in repairs:
        kept = _likeliest(
            (rank + passed, Reading(option.source, draft.guessed or option.guessed))
            for rank, draft in kept
            for passed, option in enumerate(repair(draft.source))
        )
    return [reading for _, reading in kept]


def _likeliest(options: Iterable[Ranked]) -> list[Ranked]:
    distinct: dict[str, Ranked] = {}
    for rank, reading in sorted(options, key=lambda option: option[0]):
        distinct.setdefault(reading.source, (rank, reading))
    return list(distinct.values())[:MOST_READINGS]
