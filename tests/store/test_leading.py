"""Two processes' worth of connections on one PostgreSQL, the first through a bad network."""

import asyncio

import pytest
from sqlalchemy import func, select

from bot.engine.inbox import Arrival
from bot.store.database import Database, LeadLostError, StoreDownError
from bot.store.learners import Submission
from bot.store.queues import StoredEvent
from tests.classroom import Classroom
from tests.proxy import Proxy
from tests.review.studying import ask_for_reminders
from tests.store.rows import everything, fill
from tests.system.playing import RIGHT
from tests.waiting import until


@pytest.fixture
async def url(postgres):
    async with Database(new := await postgres.new_database()):
        return new


@pytest.fixture
async def network(postgres):
    async with Proxy(postgres.port) as proxy:
        yield proxy


@pytest.fixture
def far_url(url, network, postgres):
    return url.replace(f":{postgres.port}/", f":{network.port}/")


async def test_a_silent_leader_is_replaced_and_can_commit_nothing_more(url):
    async with Database(url) as first, Database(url, patience=0.9) as second:  # noqa: SIM117
        async with first.lead("telegram"), second.lead("telegram"):
            for _ in range(2):
                with pytest.raises(LeadLostError):
                    await first.run(fill)
            assert not any((await second.run(everything)).values())


async def test_work_queued_under_a_lead_is_not_done_after_it(url):
    def hang_up(session):
        session.execute(select(func.pg_terminate_backend(func.pg_backend_pid())))

    async with Database(url) as database:
        async with database.lead("telegram"):
            queued = [asyncio.create_task(database.run(work)) for work in (hang_up, fill)]
            await asyncio.sleep(0)
        failures = await asyncio.gather(*queued, return_exceptions=True)
        assert [type(failure) for failure in failures] == [LeadLostError] * 2
        assert not any((await database.run(everything)).values())


async def test_a_leader_that_is_cut_off_stops_before_the_next_one_starts(
    url, far_url, network, course, runner, grader
):
    async with (
        Database(far_url, patience=1.5) as far,
        Database(url, patience=1.5) as near,
        Classroom(course, far, runner, grader) as first,
    ):
        second = Classroom(course, near, runner, grader)
        taking_over = asyncio.create_task(second.__aenter__())
        network.freeze()
        await taking_over
        assert not first.engine.leading

        # Thawed, it takes updates again and stands by.
        network.thaw()
        learner = second.learner()
        await until_stored(first, learner.message("/help"))
        await until(lambda: learner.bubbles)
        assert not first.engine.leading
        await second.__aexit__()


async def until_stored(room, event):
    for _ in range(3):
        try:
            return await room.inbox.receive([Arrival(event, "once")])
        except StoreDownError:
            await asyncio.sleep(0.1)
    raise AssertionError("the database stayed away")


async def test_a_line_of_callers_waits_for_a_hung_server_once(far_url, network):
    async with Database(far_url, patience=0.9) as database:
        network.freeze()
        callers = [database.run(everything) for _ in range(200)]
        failures = await asyncio.wait_for(asyncio.gather(*callers, return_exceptions=True), 30)
        assert {type(failure) for failure in failures} == {StoreDownError}


@pytest.mark.parametrize("marker", [b"handled", b"DELETE FROM jobs"], ids=["event", "job"])
async def test_a_commit_whose_answer_is_lost_counts_once(
    marker, far_url, network, course, runner, grader
):
    async with Database(far_url) as database, Classroom(course, database, runner, grader) as room:
        learner = room.learner()
        await learner.say("/exercise split-criterion")
        network.lose_commit_after = marker
        await room.inbox.receive([Arrival(learner.message(RIGHT))])
        await until(lambda: learner.last.text.startswith("✅"))
        await room.settle()
        assert network.lose_commit_after is None
        assert len(await room.rows(Submission)) == 1
        assert [row.stage for row in await room.rows(StoredEvent)] == ["handled"] * 2
        assert sum(bubble.text.startswith("✅") for bubble in learner.bubbles) == 1


async def test_a_reminder_set_under_one_leader_comes_once_from_the_next(
    url, course, runner, grader
):
    async with Database(url) as database, Classroom(course, database, runner, grader) as room:
        await room.learner().say("/start split-criterion")
        await ask_for_reminders(room.learner())
    reminders = []
    for _ in range(2):
        async with Database(url) as database, Classroom(course, database, runner, grader) as room:
            await room.wait(hours=11)
            reminders.append(len(room.learner().bubbles))
    assert reminders == [1, 0]
