"""The runner that the settings ask for."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from bot.sandbox import Runner
from bot.sandbox.local import LocalRunner
from bot.settings import Settings


@asynccontextmanager
async def open_runner(settings: Settings, secrets: Iterable[Path | None]) -> AsyncIterator[Runner]:
    """A runner of our own proves at start that code cannot read the `secrets`."""
    if settings.runner_url:
        from bot.sandbox.remote import RemoteRunner

        token = settings.runner_token.get_secret_value() if settings.runner_token else None
        async with RemoteRunner(settings.runner_url, token) as remote:
            yield remote
    else:
        async with LocalRunner(settings.limits, files_to_hide(secrets)) as local:
            yield local


def files_to_hide(secrets: Iterable[Path | None]) -> list[Path]:
    return [path.resolve() for path in (*secrets, Path(".env")) if path and path.is_file()]
