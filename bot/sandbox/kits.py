"""The two sets of libraries that are kept warm, and which one a job needs.

A fork costs in proportion to what is loaded. Many exercises need numpy alone, and a process that
holds nothing else forks several times faster.
"""

import re
from dataclasses import replace
from enum import StrEnum

from bot.sandbox.job import Job, Limits

# The scientific packages and what they import. Never all of site-packages: solutions are there.
_BEYOND_NUMPY = """
    scipy sklearn pandas matplotlib mpl_toolkits pylab
    joblib threadpoolctl cloudpickle narwhals dateutil pytz tzdata six
    PIL contourpy cycler fontTools kiwisolver packaging pyparsing typing_extensions
"""
_MENTION = re.compile(rf"\b(?:{'|'.join(_BEYOND_NUMPY.split())})\b")
_NUMPY_MEMORY_SHARE = 1 / 8


class Kit(StrEnum):
    NUMPY = "numpy"
    FULL = "full"

    @property
    def packages(self) -> list[str]:
        return ["numpy", *(_BEYOND_NUMPY.split() if self is Kit.FULL else ())]

    def share_of(self, limits: Limits) -> Limits:
        share = _NUMPY_MEMORY_SHARE if self is Kit.NUMPY else 1 - _NUMPY_MEMORY_SHARE
        return replace(limits, total_memory_mb=int(limits.total_memory_mb * share))


def likely_kit(job: Job, encoded: bytes) -> Kit:
    """A guess: a job that outgrows the small kit is run again with the full one."""
    has_tables = b'{"Table":' in encoded or b'{"Column":' in encoded
    mentions = any(map(_MENTION.search, (job.prelude, *job.sources)))
    return Kit.FULL if has_tables or mentions else Kit.NUMPY
