"""Two bots and two runners behind load balancers, on one PostgreSQL, and what can befall them."""

import asyncio
import os
import signal
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
from sqlalchemy import func, select

from bot.store.database import read_only
from bot.store.learners import Answer, Learner, Progress, Submission
from bot.store.queues import Stage, StoredEvent, StoredJob, StoredReply
from tests.botapi import BotApi, FidanProcess
from tests.postgres import free_port
from tests.system.chaos import play

ROOT = Path(__file__).parents[2]
RUNNER_TOKEN = "made-up-for-the-runners"
_STATE = (
    select(Learner.id, Learner.lesson_id, Learner.answer_count),
    select(Progress.learner_id, Progress.section_id, Progress.hints_used),
    select(Answer.learner_id, Answer.number, Answer.question_id, Answer.right),
    select(Submission.learner_id, Submission.source, Submission.passed, Submission.cause),
    select(func.count(StoredEvent.key)),
    select(StoredEvent.id).where(StoredEvent.stage != Stage.HANDLED),
    select(StoredJob.id),
    select(StoredReply.id),
)


async def fetch(port, path):
    """The body, or "" unless the answer is 200."""
    with suppress(aiohttp.ClientError):
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
            return await response.text() if response.ok else ""
    return ""


async def until_served(port, path, words):
    async with asyncio.timeout(90):
        while words not in (body := await fetch(port, path)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return body


class RunnerProcess:
    def __init__(self, folder, lessons):
        self.port, self._folder, self._lessons = free_port(), folder, lessons

    async def start(self):
        environment = {
            "PYTHONPATH": str(ROOT),
            "FIDAN_RUNNER_TOKEN": RUNNER_TOKEN,
            "FIDAN_LESSONS": str(self._lessons),
        }
        command = (sys.executable, "-m", "bot.cli", "runner", f"http://127.0.0.1:{self.port}")
        with (self._folder / "runners.log").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *command, env=environment, cwd=self._folder, stderr=log
            )
        await until_served(self.port, "/healthz", "ok")

    async def end(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()


@dataclass
class Cluster:
    postgres: object
    bots: list
    runners: list
    reviving: bool  # whether what was killed is started again

    @property
    def leader(self):
        living = [bot for bot in self.bots if bot.process.returncode is None]
        return max(living, key=lambda bot: _last_time(bot.log, "Leading"))

    async def kill_leader(self):
        await (leader := self.leader).kill()
        if self.reviving:
            await leader.start()

    async def freeze_leader(self):
        """Until the other has taken over."""
        frozen = self.leader
        os.kill(frozen.process.pid, signal.SIGSTOP)
        try:
            while self.leader is frozen:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        finally:
            os.kill(frozen.process.pid, signal.SIGCONT)

    async def kill_runner(self):
        self.runners.reverse()
        await self.runners[0].end(signal.SIGKILL)
        if self.reviving:
            await self.runners[0].start()

    async def crash_postgres(self):
        await asyncio.to_thread(self.postgres.stop)
        await asyncio.to_thread(self.postgres.start)


def _last_time(log, words):
    """Lines begin with their time."""
    return max((line for line in log.splitlines() if line.endswith(words)), default="")


@dataclass
class Ending:
    state: list = field(default_factory=list)
    refused: list = field(default_factory=list)
    logs: list = field(default_factory=list)
    pauses: dict = field(default_factory=dict)  # the longest time with no move, by mishap
    runner_exits: Counter = field(default_factory=Counter)


def _learners(api, scripts):
    return [api.user(f"Learner {n}", ("en", "tr")[n % 2]) for n in range(len(scripts))]


async def _state(url):
    return await read_only(url, lambda s: [sorted(s.execute(q), key=repr) for q in _STATE])


async def _calm(folder, scripts, moves, settings):
    """One bot on SQLite, undisturbed. It writes the scripts."""
    async with BotApi(patience=120) as api:
        users = _learners(api, scripts)
        async with FidanProcess(api, folder, **settings):
            pairs = zip(users, scripts, strict=True)
            await asyncio.gather(*(play(u, moves, script, lambda: None) for u, script in pairs))
    return await _state(f"sqlite:///{folder}/fidan.db")


async def _storm(cluster, users, scripts, moves, mishaps):
    """Each mishap strikes while learners are in mid-move; `mishaps` maps move numbers to them."""
    times, struck, moved = [], [], asyncio.Event()

    def note_move():
        times.append(time.monotonic())
        moved.set()

    async def strike():
        for move, mishap in mishaps.items():
            while len(times) < move * len(users):
                moved.clear()
                await moved.wait()
            assert len(times) < moves * len(users), f"the lessons ended before {mishap.__name__}"
            struck.append((mishap.__name__, len(times) - 1))
            await mishap(cluster)

    async with asyncio.TaskGroup() as group:
        group.create_task(strike())
        for user, script in zip(users, scripts, strict=True):
            group.create_task(play(user, moves, script, note_move))
    pauses = {}
    for (name, first), (_, last) in zip(struck, [*struck[1:], ("", len(times) - 1)], strict=True):
        gaps = (times[n + 1] - times[n] for n in range(first, last))
        pauses[name] = max([pauses.get(name, 0), *gaps])
    return pauses


async def calm_and_stormy(folder, lessons, postgres, balancer, *, learners, moves, mishaps, revive):
    """`balancer(*ports)` is an async context manager with a `port`."""
    scripts, ending = [[] for _ in range(learners)], Ending()
    runners = [RunnerProcess(folder, lessons) for _ in range(2)]
    url, ports = await postgres.new_database(), [free_port(), free_port()]
    async with AsyncExitStack() as stack:
        for runner in runners:
            stack.push_async_callback(runner.end)
        await asyncio.gather(*(runner.start() for runner in runners))
        to_runners = await stack.enter_async_context(balancer(*(r.port for r in runners)))
        settings = {
            "lessons": lessons,
            "metrics_listen": "off",
            "runner_url": f"http://127.0.0.1:{to_runners.port}",
            "runner_token": RUNNER_TOKEN,
        }
        (folder / "calm").mkdir()
        calm = await _calm(folder / "calm", scripts, moves, settings)

        api = await stack.enter_async_context(BotApi(patience=120))
        users = _learners(api, scripts)
        to_bots = await stack.enter_async_context(balancer(*ports))
        settings |= {"database_url": url, "webhook_url": f"http://127.0.0.1:{to_bots.port}/"}
        bots = [
            FidanProcess(api, folder, webhook_listen=f"127.0.0.1:{port}", **settings)
            for port in ports
        ]
        for bot in bots:
            await stack.enter_async_context(bot)
        cluster = Cluster(postgres, bots, runners, revive)
        ending.pauses = await _storm(cluster, users, scripts, moves, mishaps)
        await api.quiet(0.3)
    ending.state, ending.refused = await _state(url), api.refused
    ending.logs = [bot.log for bot in bots]
    ending.runner_exits.update(runner.process.returncode for runner in runners)
    return calm, ending
