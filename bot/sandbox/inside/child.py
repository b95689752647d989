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
from bot.sandbox.kits import Kit
from bot.sandbox.wire.decode import decode
from bot.sandbox.wire.stream import FINISHED, LENGTH, MARK, REHEARSE, sized

INBOX, OUTBOX = 3, 4


def serve_one_job(kit: Kit) -> None:
    np.random.seed(int.from_bytes(os.urandom(4)))  # or every child would draw the same numbers
    sys.stderr = sys.stdout
    warnings.formatwarning = _format_warning
    explain_refusals()
    while (header := os.read(INBOX, LENGTH.size)) == REHEARSE:
        rehearse(kit, until=_has_job)
    Program(decode(_receive(*LENGTH.unpack(header)), REVIVE), _send).run()
    os.write(INBOX, FINISHED)
    # Unmapping all this memory takes a while. Let the outcome be read first.
    os.read(INBOX, 1)


def _has_job() -> bool:
    return bool(select.select([INBOX], [], [], 0)[0])


def _receive(size: int) -> bytes:
    with open(INBOX, "rb", closefd=False) as inbox:
        return inbox.read(size)


def _send(report: bytes) -> None:
    unsent = memoryview(MARK + sized(report))
    while unsent:
        unsent = unsent[os.write(OUTBOX, unsent) :]


def _format_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    line: str | None = None,
) -> str:
    """Without the place: it is mostly a library's file, of no use to a learner."""
    return f"{category.__name__}: {message}\n"
