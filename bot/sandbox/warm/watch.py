"""Holds running children to their limits, and makes long runs yield to new ones."""

import os
import signal
import time
from collections.abc import Iterable
from dataclasses import dataclass

from bot.sandbox.job import Limits
from bot.sandbox.warm.usage import Usage, usage_of
from bot.sandbox.wire.control import Ending

INTERVAL_SECONDS = 0.025
# A run is not blamed for the clock until a busy machine has given it this much CPU.
_FAIR_CPU_SECONDS = 1
# In steps, so that an honest slow run still gets ahead of the endless ones.
_NICENESS_AFTER_CPU_SECONDS = ((1.0, 19), (0.1, 14), (0.03, 10))
# A run may send no signal, so these came from an operator or from the kernel.
_FROM_OUTSIDE = {signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT}


@dataclass
class Child:
    number: int
    pid: int
    started: float | None = None
    protected: bool = False
    ending: Ending | None = None

    def end(self, ending: Ending) -> None:
        """Safe from reused pids: a child is forgotten in the same step that reaps it."""
        self.ending = self.ending or ending
        os.kill(self.pid, signal.SIGKILL)

    def ending_for(self, wait_status: int) -> Ending:
        if self.ending:
            return self.ending
        if not os.WIFSIGNALED(wait_status):
            return Ending.EXITED
        if os.WTERMSIG(wait_status) == signal.SIGXCPU:
            return Ending.CPU
        return Ending.LOST if os.WTERMSIG(wait_status) in _FROM_OUTSIDE else Ending.CRASHED


def enforce_limits(children: Iterable[Child], limits: Limits) -> None:
    now = time.monotonic()
    sizes: list[tuple[Child, int]] = []
    for child in children:
        if child.started is None or child.ending or now - child.started < INTERVAL_SECONDS:
            continue
        usage = usage_of(child.pid)
        if ending := _out_of_time(usage, now - child.started, limits):
            child.end(ending)
            continue
        sizes.append((child, usage.private_bytes))
        _lower_priority(child.pid, usage)
    _keep_within(limits.total_memory_mb * 2**20, sizes)


def _out_of_time(usage: Usage, elapsed: float, limits: Limits) -> Ending | None:
    if usage.cpu_seconds >= limits.cpu_seconds:
        return Ending.CPU
    starved = usage.wants_cpu and usage.cpu_seconds < _FAIR_CPU_SECONDS
    return Ending.WALL if elapsed >= limits.wall_seconds and not starved else None


def _lower_priority(pid: int, usage: Usage) -> None:
    for seconds, niceness in _NICENESS_AFTER_CPU_SECONDS:
        if usage.cpu_seconds >= seconds and niceness > os.getpriority(os.PRIO_PROCESS, pid):
            os.setpriority(os.PRIO_PROCESS, pid, niceness)


def _keep_within(budget: int, sizes: list[tuple[Child, int]]) -> None:
    total = sum(size for _, size in sizes)
    for child, size in sorted(sizes, key=lambda entry: (entry[0].protected, -entry[1])):
        if total <= budget:
            return
        child.end(Ending.MEMORY if size > budget else Ending.EVICTED)
        total -= size
