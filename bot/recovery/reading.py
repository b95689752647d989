"""One way to read a message as a program, and how alternatives are ranked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

_MOST_READINGS = 12
_FEWEST_READINGS = 2
_CHARACTERS_WEIGHED = 100_000


@dataclass(frozen=True, slots=True)
class Reading:
    """`guessed` says that a repair could be wrong, so the learner should see `source`."""

    source: str
    guessed: bool = False


# Gives at least one reading of a source, the likeliest first.
Repair: TypeAlias = Callable[[str], Sequence[Reading]]
# A reading, after the number of likelier alternatives that were passed over to reach it.
Ranked: TypeAlias = tuple[int, Reading]


def room_for(length: int) -> int:
    """How many alternatives to weigh: fewer of a very long program, which bounds the work."""
    return min(max(_CHARACTERS_WEIGHED // max(length, 1), _FEWEST_READINGS), _MOST_READINGS)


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
    return list(distinct.values())[: room_for(max(map(len, distinct)))]
