import signal

from tests.operations.cluster import Cluster, calm_and_stormy
from tests.proxy import Proxy


async def test_a_killed_bot_and_runner_and_a_crashed_postgres_lose_and_double_nothing(
    tmp_path, lessons, postgres
):
    # The second and fourth moves send code.
    mishaps = {1.5: Cluster.kill_runner, 3.5: Cluster.kill_leader, 12: Cluster.crash_postgres}
    calm, stormy = await calm_and_stormy(
        tmp_path, lessons, postgres, Proxy, learners=10, moves=20, mishaps=mishaps, revive=False
    )
    assert all(calm[:5])
    assert stormy.state == calm
    assert stormy.refused == []
    assert all("Leading" in log for log in stormy.logs)
    assert stormy.runner_exits == {-signal.SIGKILL: 1, 0: 1}
