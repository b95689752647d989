"""The runner alone, beside a cold jail: python -m benchmarks.runner [--soak]"""

import asyncio
import math
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import cache
from statistics import median

import psutil

from benchmarks.cold_jail import gini_source, run_cold, tree_source
from bot.course import Course, Lesson
from bot.grading.key import AnswerKeys
from bot.sandbox import Job
from bot.sandbox.local import LocalRunner

_ROUNDS = 25
_PAUSE_SECONDS = 0.15
_LOAD_SECONDS, _CLIENTS = 10, 16
_LOOPS = 20
_SOAK_RUNS = 10_000

_Attempt = Callable[[LocalRunner], Awaitable[None]]


@cache
def _keys(runner: LocalRunner) -> AnswerKeys:
    return AnswerKeys(runner)


@cache
def _lesson() -> Lesson:
    return Course.open().lesson("split-criterion", "en")


async def gini(runner: LocalRunner) -> None:
    """The very job that grades the exercise."""
    key = await _keys(runner).key(_lesson())
    outcome = await runner.run(replace(key.template, sources=(gini_source(),)))
    for returned, expected in zip(outcome.returns, key.expected, strict=True):
        assert math.isclose(returned.value, expected, abs_tol=1e-9)


async def tree(runner: LocalRunner) -> None:
    assert (await runner.run(Job((tree_source(),), notebook=True))).output == "1.0\n"


async def timed(runner: LocalRunner, attempt: _Attempt, runs: int, pause: float) -> list[float]:
    seconds = []
    for _ in range(runs):
        await asyncio.sleep(pause)
        started = time.perf_counter()
        await attempt(runner)
        seconds.append(time.perf_counter() - started)
    return seconds


async def latency(runner: LocalRunner, attempt: _Attempt, cold_source: Callable[[], str]) -> None:
    """The two take turns after the same pause, so that a slow spell of the machine hits both."""
    cold, idle = [], []
    for _ in range(_ROUNDS):
        await asyncio.sleep(_PAUSE_SECONDS)
        cold.append(run_cold(cold_source())[0])
        idle += await timed(runner, attempt, 1, _PAUSE_SECONDS)
    print(f"{attempt.__name__}: cold jail {median(cold) * 1000:.0f} ms")
    busy = await timed(runner, attempt, _ROUNDS, pause=0)
    for label, seconds in ("on an idle runner", idle), ("back to back", busy):
        print(f"  {label}: {median(seconds) * 1000:.1f} ms ({median(cold) / median(seconds):.0f}x)")


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def cpu_seconds() -> tuple[float, float]:
    """Of this process; and of the warm processes with the children that they have reaped."""
    warm_processes = psutil.Process().children()
    return time.process_time(), sum(sum(warm.cpu_times()[:4]) for warm in warm_processes)


async def throughput(runner: LocalRunner) -> None:
    async def client() -> int:
        runs = 0
        while time.perf_counter() - started < _LOAD_SECONDS:
            await gini(runner)
            runs += 1
        return runs

    before, started = cpu_seconds(), time.perf_counter()
    runs = sum(await asyncio.gather(*(client() for _ in range(_CLIENTS))))
    rate = runs / (time.perf_counter() - started)
    ours, theirs = ((b - a) * 1000 / runs for a, b in zip(before, cpu_seconds(), strict=True))
    print(f"sustained: {rate:.0f} runs/s")
    print(f"  CPU per run: {ours:.1f} ms in the supervisor, {theirs:.1f} ms in the sandbox")


async def fairness(runner: LocalRunner) -> None:
    loops = [asyncio.create_task(runner.run(Job(("while True: pass",)))) for _ in range(_LOOPS)]
    seconds = await timed(runner, gini, runs=20, pause=0.05)
    assert not any(loop.done() for loop in loops)
    for loop in loops:
        loop.cancel()
    print(f"beside {_LOOPS} endless loops, from the moment they start:")
    print(f"  median {median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms")


async def idle_memory() -> None:
    await asyncio.sleep(1)
    try:
        ours, *theirs = (process.memory_full_info().pss / 2**20 for process in family())
    except psutil.AccessDenied:
        print("idle PSS: only root can read it for a process that cannot be dumped")
    else:
        print(f"idle PSS: runner {sum(theirs):.0f} MB, this process {ours:.0f} MB")


async def soak(runner: LocalRunner) -> None:
    async def client() -> None:
        for _ in range(_SOAK_RUNS // _CLIENTS):
            await gini(runner)

    for stage in ("before", "after"):
        if stage == "after":
            await asyncio.gather(*(client() for _ in range(_CLIENTS)))
        await idle_memory()
        descriptors = sum(process.num_fds() for process in family())
        print(f"{stage} {_SOAK_RUNS} runs: {len(family())} processes, {descriptors} descriptors")


async def main() -> None:
    started = time.perf_counter()
    async with LocalRunner() as runner:
        await runner.ready()
        print(f"warm-up and self-check: {time.perf_counter() - started:.1f} s")
        if "--soak" in sys.argv:
            await soak(runner)
            return
        await idle_memory()
        cases = [case.args for case in (await _keys(runner).key(_lesson())).check.cases]
        await latency(runner, gini, lambda: f"{gini_source()}\nfor c in {cases}: print(gini(*c))")
        await latency(runner, tree, tree_source)
        await throughput(runner)
        await fairness(runner)


if __name__ == "__main__":
    asyncio.run(main())
