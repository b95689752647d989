"""The supervisor's end of one child."""

import asyncio
import socket
import time

from bot.sandbox.job import Outcome, Stop
from bot.sandbox.report import Report
from bot.sandbox.wire.control import Ending
from bot.sandbox.wire.stream import sized

_CHUNK_BYTES = 64 * 1024


class RunLostError(Exception):
    """The run ended through no fault of its code, and can be tried again."""


class RunEvictedError(RunLostError):
    """The run was ended to keep all runs together within the memory budget."""


class ChildHandle:
    def __init__(self, number: int, channel: socket.socket) -> None:
        self.number, self.channel = number, channel
        self.ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()
        channel.setblocking(False)

    async def run(self, job: bytes, report: Report) -> Outcome:
        loop = asyncio.get_running_loop()
        started = time.perf_counter()
        try:
            await loop.sock_sendall(self.channel, sized(job))
            while data := await loop.sock_recv(self.channel, _CHUNK_BYTES):
                report.feed(data)
                if report.complete:
                    return report.outcome(time.perf_counter() - started)
                await asyncio.sleep(0)  # sock_recv does not yield while there is more to read
        except ConnectionError:
            pass  # it died with its job unread, and its ending says why
        ending = await asyncio.shield(self.ending)
        if ending is Ending.EVICTED:
            raise RunEvictedError
        if ending is Ending.LOST:
            raise RunLostError
        return report.outcome(time.perf_counter() - started, Stop[ending.name])
