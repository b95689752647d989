"""The real `fidan run`, in a process of its own, against the stand-in."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_START_SECONDS = 60
_STOP_SECONDS = 15


class FidanProcess:
    """`folder` gets its database and log. A setting such as `pacing="on"` becomes FIDAN_PACING."""

    def __init__(self, api, folder, command=(sys.executable, "-m", "bot.cli"), **settings):
        self._api = api
        self._folder = folder
        self._command = command
        self._log = folder / f"fidan-{next(api.ids)}.log"
        self._settings = {
            "token": api.token,
            "api_url": api.url,
            "database_url": f"sqlite+aiosqlite:///{folder / 'fidan.db'}",
            "pacing": "off",
            **settings,
        }
        self.process = None

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.stop()

    async def start(self):
        """Returns once it is fetching updates or has set its webhook."""
        environment = {k: v for k, v in os.environ.items() if not k.startswith("FIDAN_")}
        environment |= {f"FIDAN_{k.upper()}": str(v) for k, v in self._settings.items()}
        if self._command[0] == sys.executable:
            environment["PYTHONPATH"] = str(_ROOT)
        earlier = len(self._api.calls)
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, "run", env=environment, cwd=self._folder, stdout=log, stderr=log
            )
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                while self.process.returncode is None:
                    methods = {call.method for call in self._api.calls[earlier:]}
                    if methods & {"getUpdates", "setWebhook"}:
                        return
                    await asyncio.sleep(0.01)
        await self.kill()
        raise AssertionError(f"fidan did not start:\n{self.log}")

    async def stop(self):
        """SIGTERM. Returns the exit status."""
        try:
            return await asyncio.wait_for(self._end(signal.SIGTERM), _STOP_SECONDS)
        except TimeoutError:
            await self.kill()
            raise AssertionError(f"fidan did not stop:\n{self.log}") from None

    async def kill(self):
        await self._end(signal.SIGKILL)

    async def _end(self, how):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()
