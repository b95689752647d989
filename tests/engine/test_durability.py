import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import text, update

from bot.engine.codec import dump_event
from bot.engine.inbox import Arrival
from bot.grading import Grader
from bot.sandbox import RunnerDownError
from bot.store.database import StoreDownError
from bot.store.learners import Submission
from bot.store.queues import Stage, StoredEvent, StoredJob
from bot.tutor.events import Action, Signal
from tests.waiting import until


class Gate:
    """The real runner behind a door that the test opens."""

    def __init__(self, runner, down=False):
        self.limits, self.ready, self._runner, self._down = (
            runner.limits,
            runner.ready,
            runner,
            down,
        )
        self.open, self.knocked, self.waiting = asyncio.Event(), asyncio.Event(), 0

    async def run(self, job):
        self.knocked.set()
        if self._down and not self.open.is_set():
            raise RunnerDownError("away")
        self.waiting += 1
        await self.open.wait()
        return await self._runner.run(job)


async def gated(room, runner, **options):
    gate = Gate(runner, **options)
    await room.restart(runner=gate, grader=Grader(gate))
    return gate


async def test_an_update_that_arrives_twice_is_handled_once(room):
    learner = room.learner()
    arrival = Arrival(learner.message("/help"), "7")
    for _ in range(2):
        await room.inbox.receive([arrival, arrival])
        await room.settle()
    assert len(learner.bubbles) == 1


async def test_a_failing_handler_is_set_aside_with_an_apology_and_blocks_nothing(room, caplog):
    learner, other = room.learner(), room.learner(200)
    await learner.say("/start split-criterion")
    poison = replace(learner.touch(), action=Action("line", ("my secret",)))
    with pytest.raises(AssertionError, match="failed"):
        await room.happen(other.message("/start"), poison, learner.touch())
    assert len(other.bubbles) == 1
    assert "2/" in learner.bubbles[-2].text
    assert "Sorry" in learner.last.text
    assert [row.stage for row in await room.rows(StoredEvent)].count(Stage.SET_ASIDE) == 1
    assert "my secret" not in caplog.text


async def test_an_event_that_was_in_hand_at_three_crashes_is_not_tried_again(room):
    learner = room.learner()
    await room.__aexit__()
    await room.inbox.receive([Arrival(learner.message("/help"))])
    await room.school.database.run(lambda s: s.execute(update(StoredEvent).values(tries=3)))
    with pytest.raises(AssertionError, match="aside"):
        await room.__aenter__()
    assert [bubble.text[:5] for bubble in learner.bubbles] == ["Sorry"]


async def test_a_job_that_keeps_failing_ends_in_an_apology(room):
    learner = room.learner()
    await room.__aexit__()
    broken = Signal(learner.chat, learner.person, "Grade", "{}")
    row = StoredJob(channel="telegram", id=1, body=dump_event(broken), tries=0)
    await room.school.database.run(lambda session: session.add(row))
    with pytest.raises(AssertionError, match="job failed"):
        await room.__aenter__()
    assert "Sorry" in learner.last.text
    assert await room.rows(StoredJob) == []


async def test_a_slow_run_holds_up_no_chat_and_a_learner_has_one_at_a_time(room, runner):
    gate, learner = await gated(room, runner), room.learner()
    sent = [learner.message(text) for text in ("/run 1 + 1", "/run 2 + 2", "/help")]
    await room.inbox.receive([Arrival(message) for message in sent])
    await until(lambda: learner.bubbles and gate.waiting)
    assert gate.waiting == 1
    gate.open.set()
    await room.settle()
    assert ["2" in learner.bubbles[1].text, "4" in learner.bubbles[2].text] == [True, True]


async def test_a_run_cut_off_by_a_restart_is_graded_once(room, runner, grader, course):
    gate, learner = await gated(room, runner), room.learner()
    await learner.say("/exercise split-criterion")
    solution = course.lesson("split-criterion", "en").exercise.solution
    await room.inbox.receive([Arrival(learner.message(solution))])
    await gate.knocked.wait()
    await room.restart(runner=runner, grader=grader)
    assert learner.last.text.startswith("✅")
    assert len(await room.rows(Submission)) == 1


async def test_code_waits_for_a_runner_that_is_down_and_is_not_marked_wrong(room, runner, course):
    gate, learner = await gated(room, runner, down=True), room.learner()
    await learner.say("/exercise split-criterion")
    solution = course.lesson("split-criterion", "en").exercise.solution
    await room.inbox.receive([Arrival(learner.message(solution))])
    await until(lambda: "Yours is saved" in learner.last.text)
    gate.open.set()
    await room.settle()
    assert [bubble.text[0] for bubble in learner.bubbles[1:]] == ["⏳", "✅"]


async def test_handled_updates_lose_their_text_at_once_and_their_rows_in_time(room):
    await room.learner().say("/help")
    assert [row.body for row in await room.rows(StoredEvent)] == [None]
    await room.wait(days=3)
    await room.happen(room.learner(200).message("/help"))
    assert len(await room.rows(StoredEvent)) == 1


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_full_disk_refuses_the_update_and_work_goes_on_afterwards(room):
    learner, database = room.learner(), room.school.database
    arrival = Arrival(learner.message("/help " + "x" * 50_000), "1")
    await database.run(lambda session: session.scalar(text("PRAGMA max_page_count = 1")))
    with pytest.raises(StoreDownError, match="full"):
        await room.inbox.receive([arrival])
    await database.run(lambda session: session.scalar(text("PRAGMA max_page_count = 100000")))
    await room.inbox.receive([arrival])
    await room.settle()
    assert len(learner.bubbles) == 1
