"""A run's two sockets: a job goes into one, and printed text and reports come out of the other.

Sharing a socket keeps output and reports in order. The reports are an `Outcome` when the source
has compiled, another when its top level has ended, a `Returned` for each call, and a last
`Outcome`. Each is sent at once, so that what a run did survives its being killed.
"""

import struct

# Not valid UTF-8, so printed text never holds it.
MARK = b"\xff\xfefidan\xfd"
LENGTH = struct.Struct("!I")
# May come before the job: the runner has time to spare.
REHEARSE = LENGTH.pack(0)
# Sent back where the job came from, after the last report.
FINISHED = b"."
MAX_FIGURES = 10


def sized(payload: bytes) -> bytes:
    return LENGTH.pack(len(payload)) + payload
