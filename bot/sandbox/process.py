"""The supervisor's end of the warm process."""

import asyncio
import itertools
import json
import socket
import subprocess
import sys
from collections import deque
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from bot.sandbox.child import ChildHandle, EncodedJob, RunLostError
from bot.sandbox.job import Limits, Outcome
from bot.sandbox.kits import Kit
from bot.sandbox.layers import Layer, MissingLayersError
from bot.sandbox.wire.control import MESSAGE, Ending, Order

_SPARE_CHILDREN = 3
# Rehearsing makes a run faster but costs more CPU than it saves, so it waits for a lull.
_LULL_SECONDS = 0.02
_GREETING_BYTES = 64 * 1024
# Beyond the wall limit and a fair share of CPU for every slot, the warm process itself is stuck.
_GRACE_SECONDS = 30
_BOOT = (
    "import sys; sys.path[:] = sys.argv[4:]; arguments = sys.argv[1:4]; del sys.argv[1:]; "
    "from bot.sandbox.warm.main import main; main(*arguments)"
)
# The whole environment: a child can read all that the warm process holds.
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "LOKY_MAX_CPU_COUNT": "1",
    "MPLBACKEND": "agg",
    "MPL_IGNORE_SYSTEM_FONTS": "1",
    "HOME": "/nonexistent",
}


class WarmProcess:
    def __init__(self, kit: Kit, limits: Limits) -> None:
        self.kit, self.limits = kit, limits
        self._runs_begun = 0
        self._numbers = itertools.count()
        self._living: dict[int, ChildHandle] = {}
        self._spares: deque[ChildHandle] = deque()
        self.gone = asyncio.Event()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.setblocking(False)
        paths = [str(path.resolve()) for path in (*map(Path, sys.path), Path(__file__).parents[2])]
        arguments = [str(theirs.fileno()), kit, json.dumps(asdict(limits)), *paths]
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-u", "-X", "utf8", "-c", _BOOT, *arguments],
                env=_ENVIRONMENT,
                cwd="/",
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # out of reach of the terminal's Ctrl-C
            )

    async def warmed(self) -> None:
        loop = asyncio.get_running_loop()
        greeting = await loop.sock_recv(self._control, _GREETING_BYTES)
        if not greeting:
            raise RunLostError
        if faults := json.loads(greeting):
            raise MissingLayersError({Layer(name): fault for name, fault in faults.items()})
        loop.add_reader(self._control, self._read_ending)

    async def run(self, job: EncodedJob, *, protected: bool = False) -> Outcome:
        self._runs_begun += 1
        child = self._spares.popleft() if self._spares else self._fork()
        try:
            self._order(Order.START_PROTECTED if protected else Order.START, child)
            patience = self.limits.wall_seconds + self.limits.slots + _GRACE_SECONDS
            async with asyncio.timeout(patience):
                return await child.run(job, self.limits)
        except TimeoutError:
            self.kill()
            raise RunLostError from None
        except RunLostError:
            while self._spares:  # whatever killed this child may have killed them too
                self._dismiss(self._spares.pop())
            raise
        finally:
            asyncio.get_running_loop().call_soon(self._replace, child)  # the outcome goes first

    def kill(self) -> None:
        if self.gone.is_set():
            return
        self.gone.set()
        asyncio.get_running_loop().remove_reader(self._control)
        self._control.close()
        self._process.kill()
        for number in list(self._living):
            self._ended(number, Ending.LOST)

    async def close(self) -> None:
        self.kill()
        await asyncio.to_thread(self._process.wait)

    def _dismiss(self, child: ChildHandle) -> None:
        self._order(Order.DISMISS, child)
        child.close()

    def _replace(self, child: ChildHandle) -> None:
        self._dismiss(child)
        with suppress(RunLostError):
            while len(self._spares) < _SPARE_CHILDREN:
                self._spares.append(self._fork())
        asyncio.get_running_loop().call_later(_LULL_SECONDS, self._rehearse, self._runs_begun)

    def _rehearse(self, runs_begun_before: int) -> None:
        if self._runs_begun == runs_begun_before:
            for child in self._spares:
                child.rehearse()

    def _fork(self) -> ChildHandle:
        try:
            child = ChildHandle(next(self._numbers))
        except OSError as error:  # out of descriptors
            raise RunLostError from error
        inbox, outbox = child.far_ends
        with inbox, outbox:
            self._order(Order.FORK, child, inbox.fileno(), outbox.fileno())
        if self.gone.is_set():
            child.close()
            raise RunLostError
        self._living[child.number] = child
        return child

    def _order(self, order: Order, child: ChildHandle, *descriptors: int) -> None:
        try:
            socket.send_fds(self._control, [MESSAGE.pack(order, child.number)], descriptors)
        except OSError:
            self.kill()

    def _read_ending(self) -> None:
        try:
            message = self._control.recv(MESSAGE.size)
        except ConnectionError:
            message = b""
        if message:
            ending, number = MESSAGE.unpack(message)
            self._ended(number, Ending(ending))
        else:
            self.kill()

    def _ended(self, number: int, ending: Ending) -> None:
        child = self._living.pop(number)
        child.ending.set_result(ending)
        if child in self._spares:
            self._spares.remove(child)
            child.close()
