"""What the chat benchmarks share: a bot in its own process, against the Bot API stand-in."""

import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import psutil

from tests.botapi import BotApi, FidanProcess, User
from tests.system.playing import next_screen

FIDAN = (sys.executable, "-m", "bot.cli")
STOCK = (sys.executable, "-m", "benchmarks.stock_bot")


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="fidan-benchmark-") as folder:
        yield Path(folder)


@asynccontextmanager
async def running(
    command: Sequence[str] = FIDAN, **settings: object
) -> AsyncIterator[tuple[BotApi, FidanProcess]]:
    with scratch() as folder:
        async with (
            BotApi(patience=120) as api,
            FidanProcess(api, folder, command, **settings) as bot,
        ):
            yield api, bot
        assert not api.refused, api.refused


async def timed(user: User, text: str, expected: str = "") -> float:
    """Seconds from a message to the reply."""
    started = time.perf_counter()
    user.send(text)
    reply = await user.reply()
    assert expected in reply.text, reply.text
    return time.perf_counter() - started


async def newcomer(api: BotApi, command: str, language: str = "en") -> User:
    user = api.user("Learner", language)
    user.send(command)
    await next_screen(user)
    return user


def percentile(seconds: Sequence[float], rank: int) -> float:
    """In milliseconds."""
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1]


def megabytes(bot: FidanProcess, *, with_runner: bool) -> float:
    """Proportional set size, which counts shared pages once."""
    process = psutil.Process(bot.process.pid)
    family = [process, *process.children(recursive=True)] if with_runner else [process]
    return sum(member.memory_full_info().pss for member in family) / 1e6
