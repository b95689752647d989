"""Runs jobs on this machine: queues them, and tries again those that were lost."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from bot.sandbox.child import EncodedJob, RunEvictedError, RunLostError
from bot.sandbox.job import DEFAULT_LIMITS, Job, Limits, Outcome, RunnerDownError, Stop
from bot.sandbox.keeper import Keeper
from bot.sandbox.kits import Kit, likely_kit

_ATTEMPTS = 3


class LocalRunner:
    """`secrets` are real files that the self-check must find unreadable from inside."""

    def __init__(self, limits: Limits = DEFAULT_LIMITS, secrets: Sequence[Path] = ()) -> None:
        self._limits = limits
        self._keepers = {kit: Keeper(kit, limits, secrets) for kit in Kit}
        self._slots = asyncio.Semaphore(limits.slots)
        self._large_run = asyncio.Lock()
        self._admitted = 0

    @property
    def limits(self) -> Limits:
        return self._limits

    async def __aenter__(self) -> Self:
        for keeper in self._keepers.values():
            keeper.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(keeper.close() for keeper in self._keepers.values()))

    async def ready(self) -> None:
        for keeper in self._keepers.values():
            await keeper.process()

    async def run(self, job: Job) -> Outcome:
        if not job.sources:
            raise ValueError("a job needs a source")
        sizes = (len(source.encode(errors="replace")) for source in job.sources)
        if max(sizes) > self._limits.code_bytes:
            return Outcome(stop=Stop.CODE_SIZE)
        if self._admitted >= self._limits.slots + self._limits.queue:
            raise RunnerDownError("the queue is full")
        self._admitted += 1
        try:
            return await self._run_in_smallest_kit(job)
        finally:
            self._admitted -= 1

    async def _run_in_smallest_kit(self, job: Job) -> Outcome:
        encoded = EncodedJob.of(job)
        if likely_kit(job, encoded.payload) is Kit.NUMPY:
            with suppress(RunEvictedError):
                outcome = await self._run(Kit.NUMPY, encoded)
                if outcome.stop not in (Stop.PACKAGE, Stop.MEMORY):
                    return outcome
        with suppress(RunEvictedError):
            return await self._run(Kit.FULL, encoded)
        # Runs that did not fit in memory together take turns, and the others now make room.
        async with self._large_run:
            return await self._run(Kit.FULL, encoded, protected=True)

    async def _run(self, kit: Kit, job: EncodedJob, *, protected: bool = False) -> Outcome:
        for _ in range(_ATTEMPTS):
            async with self._slots:
                warm = await self._keepers[kit].process()
                with suppress(RunLostError):
                    return await warm.run(job, protected=protected)
        raise RunnerDownError(f"the run was lost {_ATTEMPTS} times")
