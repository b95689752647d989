"""What Prometheus is told. Everything is read when it asks, so chats pay nothing for it."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy.orm import Session

from bot.app.logs import FaultCounter
from bot.app.school import School
from bot.engine.engine import Engine
from bot.sandbox import NoSandboxError, RunnerDownError
from bot.store.backlog import Backlog, measure_backlog
from bot.store.database import Database, LeadLostError, StoreDownError

T = TypeVar("T")

_ANSWER_SECONDS = 2


@dataclass(frozen=True)
class Metrics:
    school: School
    engine: Engine
    channel: str
    faults: FaultCounter

    async def render(self) -> bytes:
        measure = partial(measure_backlog, channel=self.channel, now=self.school.clock())
        backlog, runner_up = await asyncio.gather(
            ask_briefly(self.school.database, measure), self._runner_answers()
        )
        return generate_latest(_Reading(list(self._families(backlog, runner_up))))

    def _families(self, backlog: Backlog | None, runner_up: bool) -> Iterator[Metric]:
        yield from ProcessCollector(registry=None).collect()
        yield GaugeMetricFamily("fidan_leading", "This process leads.", self.engine.leading)
        yield GaugeMetricFamily("fidan_database_up", "The database answers.", bool(backlog))
        yield GaugeMetricFamily("fidan_runner_up", "A runner is ready.", runner_up)
        yield CounterMetricFamily("fidan_faults", "Errors logged.", self.faults.count)
        handled = CounterMetricFamily("fidan_events", "Events handled.", labels=["kind"])
        yield _filled(handled, self.engine.handled)
        if backlog:
            depths = GaugeMetricFamily("fidan_queue_depth", "Rows waiting.", labels=["queue"])
            ages = GaugeMetricFamily("fidan_queue_age_seconds", "Longest wait.", labels=["queue"])
            yield _filled(depths, backlog.depths)
            yield _filled(ages, backlog.seconds_waited)

    async def _runner_answers(self) -> bool:
        try:
            await asyncio.wait_for(self.school.runner.ready(), _ANSWER_SECONDS)
        except (RunnerDownError, NoSandboxError, TimeoutError):
            return False
        return True


async def ask_briefly(database: Database, work: Callable[[Session], T]) -> T | None:
    """None if the database does not answer soon."""
    try:
        return await asyncio.wait_for(database.run(work), _ANSWER_SECONDS)
    except (StoreDownError, LeadLostError, TimeoutError):
        return None


@dataclass(frozen=True)
class _Reading(Collector):
    families: list[Metric]

    def collect(self) -> list[Metric]:
        return self.families


def _filled(family: CounterMetricFamily | GaugeMetricFamily, values: Mapping[str, float]) -> Metric:
    for label, value in values.items():
        family.add_metric([label], value)
    return family
