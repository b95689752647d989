"""The supervisor's end of one child."""

import asyncio
import socket
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from bot.sandbox.job import Job, Limits, Outcome, Stop
from bot.sandbox.report import Report
from bot.sandbox.wire.control import Ending
from bot.sandbox.wire.encode import encode
from bot.sandbox.wire.stream import REHEARSE, sized

_CHUNK_BYTES = 64 * 1024
_SHORT_RUN_SECONDS = 0.02


class RunLostError(Exception):
    """The run ended through no fault of its code, and can be tried again."""


class RunEvictedError(Exception):
    """The run was ended to keep all runs together within the memory budget."""


@dataclass(frozen=True)
class EncodedJob:
    job: Job
    payload: bytes

    @classmethod
    def of(cls, job: Job) -> Self:
        return cls(job, encode(job))


class ChildHandle:
    def __init__(self, number: int) -> None:
        self.number = number
        self.ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()
        self._inbox, their_inbox = socket.socketpair()
        self._outbox, their_outbox = socket.socketpair()
        self.far_ends = their_inbox, their_outbox
        self._inbox.setblocking(False)
        self._outbox.setblocking(False)
        self._rehearsed = False

    def rehearse(self) -> None:
        if not self._rehearsed:
            self._rehearsed = True
            with suppress(ConnectionError):
                self._inbox.send(REHEARSE)

    async def run(self, encoded: EncodedJob, limits: Limits) -> Outcome:
        report = Report(limits, sources=len(encoded.job.sources), calls=len(encoded.job.calls))
        loop = asyncio.get_running_loop()
        started = time.perf_counter()
        with suppress(ConnectionError):  # it died with its job unread, and its ending says why
            await loop.sock_sendall(self._inbox, sized(encoded.payload))
            # Most runs end at once and say so. Waking up for each report would cost more than they.
            with suppress(TimeoutError):
                async with asyncio.timeout(_SHORT_RUN_SECONDS):
                    await loop.sock_recv(self._inbox, 1)
        while data := await loop.sock_recv(self._outbox, _CHUNK_BYTES):
            if report.slow_to_feed:
                await asyncio.to_thread(report.feed, data)
            else:
                report.feed(data)
            if report.complete:
                return report.outcome(time.perf_counter() - started)
            await asyncio.sleep(0)  # sock_recv does not yield while there is more to read
        ending = await asyncio.shield(self.ending)
        if ending is Ending.EVICTED:
            raise RunEvictedError
        if ending is Ending.LOST:
            raise RunLostError
        return report.outcome(time.perf_counter() - started, Stop[ending.name])

    def close(self) -> None:
        self._inbox.close()
        self._outbox.close()
