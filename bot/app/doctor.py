"""`fidan doctor`: what would keep Fidan from running here. It creates and changes nothing."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import func, select

from bot.app.runner import files_to_hide, open_runner
from bot.course import Course, LessonError
from bot.errors import SetupError
from bot.sandbox import RunnerDownError
from bot.sandbox.doctor import inspect_layers
from bot.settings import Settings
from bot.store.address import Address
from bot.store.database import read_only
from bot.store.learners import Learner
from bot.store.schema import OldSchemaError
from bot.telegram.identity import check_token

_RUNNER_SECONDS = 30
_FAULTS = (SetupError, LessonError, RunnerDownError)


@dataclass(frozen=True)
class Finding:
    subject: str
    state: Literal["ok", "missing", "unchecked", "failed"]
    detail: str = ""


async def examine(settings: Settings) -> list[Finding]:
    if settings.runner_url:
        sandbox = [await _finding("runner", _remote_runner(settings))]
    else:
        sandbox = await _layers(settings)
    return [
        *sandbox,
        await _finding("database", _database(settings)),
        await _finding("lessons", _lessons(settings)),
        await _finding("token", _token(settings)),
    ]


async def _finding(subject: str, check: Awaitable[str]) -> Finding:
    try:
        return Finding(subject, "ok", await check)
    except _FAULTS as error:
        return Finding(subject, "failed", str(error))


async def _layers(settings: Settings) -> list[Finding]:
    try:
        course = Course.open(settings.lessons)
        secrets = [
            course.lesson(course.ids[0], "en").path,
            Address.parse(settings.database_url).file,
        ]
    except _FAULTS:  # each is reported on its own line
        secrets = []
    try:
        layers = await inspect_layers(settings.limits, files_to_hide(secrets))
    except RunnerDownError as error:
        return [Finding("runner", "failed", str(error))]
    return [
        Finding(layer.name, layer.state, layer.detail and f"{layer.detail}. {layer.remedy}")
        for layer in layers
    ]


async def _remote_runner(settings: Settings) -> str:
    try:
        async with open_runner(settings, []) as runner, asyncio.timeout(_RUNNER_SECONDS):
            await runner.ready()
    except (RunnerDownError, TimeoutError) as error:
        advice = "Run `fidan doctor --local` where it runs."
        raise RunnerDownError(f"{str(error) or 'no answer'}. {advice}") from None
    return "it answers, and so has passed its own check of each layer"


async def _database(settings: Settings) -> str:
    address = Address.parse(settings.database_url)
    if address.file and not address.file.exists():
        return f"{address} will be created at the first start"
    count = select(func.count(Learner.id))
    try:
        learners = await read_only(settings.database_url, lambda session: session.scalar(count))
    except OldSchemaError:
        return f"{address} will be brought up to date at the next start"
    return f"{address}, learners: {learners}"


async def _lessons(settings: Settings) -> str:
    course = Course.open(settings.lessons)
    course.parse_all()
    return f"{len(course.ids)} in {course.path}"


async def _token(settings: Settings) -> str:
    if settings.token is None:
        return "not set; only `fidan run` needs FIDAN_TOKEN"
    check_token(settings.token.get_secret_value())
    return "well formed; `fidan run` tries it on Telegram"
