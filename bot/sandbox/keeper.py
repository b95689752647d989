"""Keeps one warm process alive, and hands it out only once it has passed the self-check."""

import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bot.sandbox.child import RunLostError
from bot.sandbox.job import Limits, NoSandboxError, RunnerDownError
from bot.sandbox.kits import Kit
from bot.sandbox.layers import Layer, MissingLayersError
from bot.sandbox.process import WarmProcess
from bot.sandbox.self_check import self_check

logger = logging.getLogger(__name__)

_WARM_UP_SECONDS = 180
_RESTART_PAUSE_SECONDS = 1


class Keeper:
    def __init__(self, kit: Kit, limits: Limits, secrets: Sequence[Path]) -> None:
        self._kit, self._limits, self._secrets = kit, kit.share_of(limits), secrets
        self._latest: WarmProcess | None = None
        self._starting: asyncio.Task[WarmProcess] | None = None
        self._reviving: asyncio.Task[None] | None = None

    def open(self) -> None:
        self._starting = asyncio.create_task(self._start())
        self._reviving = asyncio.create_task(self._revive())

    async def close(self) -> None:
        tasks = [task for task in (self._reviving, self._starting) if task]
        self._reviving = self._starting = None
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._latest:
            await self._latest.close()

    async def process(self) -> WarmProcess:
        while starting := self._starting:
            if not starting.done():
                await asyncio.wait([starting])
            elif starting.result().gone.is_set():
                self._starting = asyncio.create_task(self._start())
            else:
                return starting.result()
        raise RunnerDownError("the runner is shut down")

    async def _revive(self) -> None:
        with suppress(NoSandboxError):  # trying again would change nothing
            while True:
                try:
                    await (await self.process()).gone.wait()
                    logger.warning("The %s warm process has gone; starting another", self._kit)
                except RunnerDownError as error:
                    logger.warning("Cannot start the runner: %s", error)
                    await asyncio.sleep(_RESTART_PAUSE_SECONDS)
                    self._starting = asyncio.create_task(self._start())

    async def _start(self) -> WarmProcess:
        if sys.platform != "linux":
            raise MissingLayersError({Layer.LINUX: f"this is {sys.platform}"})
        if self._latest:
            await self._latest.close()
        try:
            self._latest = WarmProcess(self._kit, self._limits)
            await self._check(self._latest)
        except (OSError, RunLostError) as error:
            raise RunnerDownError(f"the warm process did not start: {error!r}") from error
        return self._latest

    async def _check(self, warm: WarmProcess) -> None:
        try:
            async with asyncio.timeout(_WARM_UP_SECONDS):
                await warm.warmed()
                await self_check(warm, self._secrets)
        except BaseException:
            warm.kill()
            raise
