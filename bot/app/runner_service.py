"""`fidan runner`."""

import logging

from bot.app.lifetime import alongside, until_told_to_stop
from bot.app.runner import files_to_hide
from bot.course import Course
from bot.errors import SetupError
from bot.sandbox import Runner
from bot.sandbox.local import LocalRunner
from bot.sandbox.server import serve
from bot.settings import Settings

log = logging.getLogger(__name__)


async def serve_runner(settings: Settings, url: str) -> None:
    course = Course.open(settings.lessons)
    secrets = files_to_hide([course.lesson(course.ids[0], "en").path])
    token = settings.runner_token.get_secret_value() if settings.runner_token else None
    async with LocalRunner(settings.limits, secrets) as runner:
        try:
            await alongside(until_told_to_stop(), serve(runner, url, token), _announce(runner, url))
        except (OSError, ValueError) as error:
            raise SetupError(f"cannot serve on {url}: {error}") from None


async def _announce(runner: Runner, url: str) -> None:
    await runner.ready()
    log.info("Ready on %s: the sandbox is sealed", url)
