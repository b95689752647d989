"""The life of a child once it is confined: wait for one job, carry it out, leave."""

import os
import select
import sys
import warnings

import numpy as np

from bot.sandbox.inside.objects import REVIVE
from bot.sandbox.inside.program import Program
from bot.sandbox.inside.refusals import explain_refusals
from bot.sandbox.inside.rehearsal import rehearse
from bot.sandbox.wire.decode import decode
from bot.sandbox.wire.stream import LENGTH, MARK, sized

CHANNEL = 3
# On a busy runner the job comes sooner than this, and no time goes on rehearsing.
_IDLE_SECONDS = 0.03


def serve_one_job() -> None:
    np.random.seed()  # or every child would draw the same numbers
    sys.stderr = sys.stdout
    warnings.formatwarning = _format_warning
    explain_refusals()
    if not _has_job(_IDLE_SECONDS):
        rehearse(until=_has_job)
    with open(CHANNEL, "rb", closefd=False) as channel:
        [size] = LENGTH.unpack(channel.read(LENGTH.size))
        program = Program(decode(channel.read(size), REVIVE), _send)
    program.run()
    # Unmapping all this memory takes a while. Let the outcome be read first.
    os.read(CHANNEL, 1)


def _has_job(wait_seconds: float = 0) -> bool:
    return bool(select.select([CHANNEL], [], [], wait_seconds)[0])


def _send(report: bytes) -> None:
    unsent = memoryview(MARK + sized(report))
    while unsent:
        unsent = unsent[os.write(CHANNEL, unsent) :]


def _format_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    line: str | None = None,
) -> str:
    """Without the place: it is mostly a library's file, of no use to a learner."""
    return f"{category.__name__}: {message}\n"
