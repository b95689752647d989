import asyncio

from tests.botapi import FidanProcess
from tests.system.chaos import calm_and_stormy, final_state
from tests.system.playing import RIGHT, next_screen


async def test_kills_and_faults_leave_the_state_of_an_undisturbed_run(tmp_path, runner_url):
    calm, stormy = await calm_and_stormy(
        tmp_path, learners=8, moves=25, kills=2, fault_rate=0.04, seed=1, runner_url=runner_url
    )
    assert stormy.spoiled_calls > 10
    assert stormy.refused == []
    assert stormy.state == calm.state


async def test_killed_in_a_burst_it_answers_all_sixty_and_counts_each_once(api, tmp_path):
    users = [api.user(f"Learner {number}") for number in range(60)]
    async with FidanProcess(api, tmp_path) as fidan:
        for user in users:
            user.send("/exercise split-criterion")
        await asyncio.gather(*map(next_screen, users))
        for user in users:
            user.type(RIGHT)
        await api.until(lambda: api.updates.drained)
        await fidan.kill()
        assert sum("✅" in user.transcript() for user in users) < 60
        await fidan.start()
        await asyncio.gather(*(user.expect("✅") for user in users))
    submissions = final_state(tmp_path)[3]
    assert [row[0] for row in submissions] == [user.id for user in users]
