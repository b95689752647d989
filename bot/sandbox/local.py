"""Runs jobs on this machine: queues them, and keeps a checked warm process alive for them."""

import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Self

from bot.sandbox.child import RunEvictedError, RunLostError
from bot.sandbox.job import (
    DEFAULT_LIMITS,
    Job,
    Limits,
    NoSandboxError,
    Outcome,
    RunnerDownError,
    Stop,
)
from bot.sandbox.layers import Layer, MissingLayersError
from bot.sandbox.process import WarmProcess
from bot.sandbox.self_check import self_check

logger = logging.getLogger(__name__)

_ATTEMPTS = 3
_WARM_UP_SECONDS = 180
_RESTART_PAUSE_SECONDS = 1


class LocalRunner:
    """`secrets` are real files that the self-check must find unreadable from inside."""

    def __init__(self, limits: Limits = DEFAULT_LIMITS, secrets: Sequence[Path] = ()) -> None:
        self._limits, self._secrets = limits, secrets
        self._slots = asyncio.Semaphore(limits.slots)
        self._large_run = asyncio.Lock()
        self._admitted = 0
        self._warm: WarmProcess | None = None
        self._starting: asyncio.Task[WarmProcess] | None = None
        self._keeper: asyncio.Task[None] | None = None

    @property
    def limits(self) -> Limits:
        return self._limits

    async def __aenter__(self) -> Self:
        self._starting = asyncio.create_task(self._start())
        self._keeper = asyncio.create_task(self._keep_warm())
        return self

    async def __aexit__(self, *_: object) -> None:
        tasks = [task for task in (self._keeper, self._starting) if task]
        self._keeper = self._starting = None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._warm:
            await self._warm.close()

    async def ready(self) -> None:
        await self._warm_process()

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
            return await self._run_until_not_lost(job)
        finally:
            self._admitted -= 1

    async def _run_until_not_lost(self, job: Job) -> Outcome:
        large = False
        for _ in range(_ATTEMPTS):
            # Runs that did not fit in memory together take turns, and are not evicted again.
            async with self._large_run if large else nullcontext(), self._slots:
                warm = await self._warm_process()
                try:
                    return await warm.run(job, protected=large)
                except RunLostError as lost:
                    large = large or isinstance(lost, RunEvictedError)
        raise RunnerDownError(f"the run was lost {_ATTEMPTS} times")

    async def _warm_process(self) -> WarmProcess:
        while starting := self._starting:
            if not starting.done():
                await asyncio.wait([starting])
            elif starting.result().gone.is_set():
                self._starting = asyncio.create_task(self._start())
            else:
                return starting.result()
        raise RunnerDownError("the runner is shut down")

    async def _keep_warm(self) -> None:
        with suppress(NoSandboxError):  # trying again would change nothing
            while True:
                try:
                    await (await self._warm_process()).gone.wait()
                    logger.warning("The warm process has gone; starting another")
                except RunnerDownError as error:
                    logger.warning("Cannot start the runner: %s", error)
                    await asyncio.sleep(_RESTART_PAUSE_SECONDS)
                    self._starting = asyncio.create_task(self._start())

    async def _start(self) -> WarmProcess:
        if sys.platform != "linux":
            raise MissingLayersError({Layer.LINUX: f"this is {sys.platform}"})
        if self._warm:
            await self._warm.close()
        try:
            self._warm = warm = WarmProcess(self._limits)
            try:
                async with asyncio.timeout(_WARM_UP_SECONDS):
                    await warm.warmed()
                    await self_check(warm.run, self._limits, self._secrets)
            except BaseException:
                warm.kill()
                raise
        except (OSError, RunLostError) as error:
            raise RunnerDownError(f"the warm process did not start: {error!r}") from error
        return warm
