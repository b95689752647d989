"""The warm process at work: it forks children on request, watches them and reaps them."""

import os
import select
import signal
import socket
import time
from collections.abc import Callable
from typing import NoReturn

from bot.sandbox.confine.privileges import die_with
from bot.sandbox.inside.child import INBOX, OUTBOX, serve_one_job
from bot.sandbox.job import Limits
from bot.sandbox.kits import Kit
from bot.sandbox.warm.watch import INTERVAL_SECONDS, Child, enforce_limits
from bot.sandbox.wire.control import MESSAGE, Ending, Order

# Below the warm process, which must get the CPU to fork and to enforce the limits.
_CHILD_NICENESS = 5


class Nursery:
    def __init__(
        self, control: socket.socket, kit: Kit, limits: Limits, confine: Callable[[], None]
    ) -> None:
        self._control, self._kit, self._limits, self._confine = control, kit, limits, confine
        self._children: dict[int, Child] = {}
        self._child_by_pidfd: dict[int, Child] = {}
        self._events = select.poll()
        self._events.register(control, select.POLLIN)

    def serve(self) -> None:
        """Returns when the supervisor has gone."""
        next_watch = 0.0
        while True:
            busy = any(child.started for child in self._children.values())
            timeout = max(0, next_watch - time.monotonic()) * 1000 if busy else None
            for descriptor, _ in self._events.poll(timeout):
                if descriptor in self._child_by_pidfd:
                    self._reap(descriptor)
                elif not self._obey():
                    return
            if time.monotonic() >= next_watch:
                enforce_limits(self._children.values(), self._limits)
                next_watch = time.monotonic() + INTERVAL_SECONDS

    def _obey(self) -> bool:
        message, sockets, _, _ = socket.recv_fds(self._control, MESSAGE.size, 2)
        if not message:
            return False
        order, number = MESSAGE.unpack(message)
        if order == Order.FORK:
            self._fork(number, *sockets)
        elif child := self._children.get(number):
            if order == Order.DISMISS:
                child.end(Ending.LOST)
            else:
                child.started = time.monotonic()
                child.protected = order == Order.START_PROTECTED
        return True

    def _fork(self, number: int, inbox: int, outbox: int) -> None:
        parent = os.getpid()
        try:
            pid = os.fork()
        except OSError:  # out of processes or of memory, for now
            self._control.send(MESSAGE.pack(Ending.LOST, number))
        else:
            if pid == 0:
                self._become_child(parent, inbox, outbox)
            pidfd = os.pidfd_open(pid)
            self._children[number] = self._child_by_pidfd[pidfd] = Child(number, pid)
            self._events.register(pidfd, select.POLLIN)
        os.close(inbox)
        os.close(outbox)

    def _become_child(self, parent: int, inbox: int, outbox: int) -> NoReturn:
        try:
            try:
                die_with(parent)
                os.nice(_CHILD_NICENESS)
                self._confine()
            except BaseException:
                signal.raise_signal(signal.SIGKILL)  # so that the run counts as lost
                raise
            os.dup2(outbox, 1)
            os.dup2(inbox, INBOX)
            os.dup2(1, 2)
            os.dup2(1, OUTBOX)
            os.closerange(OUTBOX + 1, 2**31 - 1)
            serve_one_job(self._kit)
        finally:
            os._exit(0)

    def _reap(self, pidfd: int) -> None:
        child = self._child_by_pidfd.pop(pidfd)
        del self._children[child.number]
        self._events.unregister(pidfd)
        os.close(pidfd)
        _, status = os.waitpid(child.pid, 0)
        self._control.send(MESSAGE.pack(child.ending_for(status), child.number))
