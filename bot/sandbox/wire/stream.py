"""A run's one socket: a job goes in; printed text comes out, with reports set into it.

Sharing the socket keeps output and reports in order. The reports are an `Outcome` when the source
has compiled, another when its top level has ended, a `Returned` for each call, and a last
`Outcome`. Each is sent at once, so that what a run did survives its being killed.
"""

import struct

# Not valid UTF-8, so printed text never holds it.
MARK = b"\xff\xfefidan\xfd"
LENGTH = struct.Struct("!I")
# May come before the job: the runner has time to spare.
REHEARSE = LENGTH.pack(0)


def sized(payload: bytes) -> bytes:
    return LENGTH.pack(len(payload)) + payload
