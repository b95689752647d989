from dataclasses import replace
from hashlib import sha256
from textwrap import dedent

import pytest

from bot.grading import Grader, Program, report_run
from bot.locales import Words
from bot.sandbox import Job
from bot.text import Text


class RecordingRunner:
    """The real runner, with a list of its jobs. Queued `faults` and `outcomes` come first."""

    def __init__(self, runner):
        self._runner, self.limits = runner, runner.limits
        self.jobs, self.faults, self.outcomes = [], [], []

    async def run(self, job):
        if self.faults:
            raise self.faults.pop()
        self.jobs.append(job)
        return self.outcomes.pop() if self.outcomes else await self._runner.run(job)


@pytest.fixture
def recorder(runner):
    return RecordingRunner(runner)


@pytest.fixture(scope="session")
def grader(runner):
    return Grader(runner)


@pytest.fixture(scope="session")
def gini(course):
    return course.lesson("split-criterion", "en")


@pytest.fixture(scope="session")
def grade(grader):
    async def grade(lesson, source, language="en"):
        return await grader.grade(lesson, [Program(dedent(source))], Words(language))

    return grade


@pytest.fixture(scope="session")
def make_lesson(gini):
    """A lesson whose function is `f`, with a message for each id in `mistakes`."""

    def make(solution, check, mistakes=(), tables=None):
        solution = dedent(solution)
        check = f'import numpy as np\nFUNCTION = "f"\n{dedent(check)}'
        messages = {name: Text(f"About {name}.") for name in mistakes}
        return replace(
            gini,
            digest=sha256(repr((solution, check, mistakes)).encode()).hexdigest(),
            exercise=replace(gini.exercise, solution=solution, mistakes=messages),
            check_source=check,
            tables=tables or {},
        )

    return make


@pytest.fixture(scope="session")
def play(runner):
    """Run code as /run does, and give the report in each language."""

    async def play(source):
        outcome = await runner.run(Job((source,), notebook=True))
        return {
            language: report_run(outcome, [Program(source)], runner.limits, Words(language))
            for language in ("en", "tr")
        }

    return play
