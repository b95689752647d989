"""The long version of the replica test: `python -m benchmarks.replicas`. Needs haproxy."""

import asyncio
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import SimpleNamespace

from benchmarks.harness import scratch
from bot.course import Course
from tests.operations.cluster import Cluster, calm_and_stormy
from tests.postgres import Postgres, free_port

LEARNERS, MOVES = 200, 60
MISHAPS = {  # by move; the second and fourth send code
    1.5: Cluster.kill_runner,
    8: Cluster.crash_postgres,
    14: Cluster.kill_leader,
    24: Cluster.freeze_leader,
    32: Cluster.crash_postgres,
    40: Cluster.kill_leader,
    52: Cluster.crash_postgres,
}
_CONFIGURATION = """
defaults
    mode http
    retries 2
    option redispatch 1
    timeout connect 1s
    timeout client 60s
    timeout server 30s
listen fidan
    bind 127.0.0.1:{port}
    balance roundrobin
    server first 127.0.0.1:{first} check inter 500ms
    server second 127.0.0.1:{second} check inter 500ms
"""


@asynccontextmanager
async def haproxy(first: int, second: int) -> AsyncIterator[SimpleNamespace]:
    port = free_port()
    with scratch() as folder:
        file = folder / "haproxy.cfg"
        file.write_text(_CONFIGURATION.format(port=port, first=first, second=second))
        process = await asyncio.create_subprocess_exec("haproxy", "-q", "-db", "-f", file)
        try:
            yield SimpleNamespace(port=port)
        finally:
            process.terminate()
            await process.wait()


async def main() -> None:
    with scratch() as folder, Postgres() as postgres:
        lessons = folder / "lessons"
        shutil.copytree(Course.open().folder("split-criterion"), lessons / "split-criterion")
        calm, stormy = await calm_and_stormy(
            folder,
            lessons,
            postgres,
            haproxy,
            learners=LEARNERS,
            moves=MOVES,
            mishaps=MISHAPS,
            revive=True,
        )
    print(f"{LEARNERS * MOVES} updates from {LEARNERS} learners, {len(MISHAPS)} mishaps")
    for mishap, seconds in stormy.pauses.items():
        print(f"{mishap}: no learner moved for at most {seconds:.1f} s")
    print(f"rows compared: {sum(map(len, calm))}; refused calls: {len(stormy.refused)}")
    if stormy.state != calm or stormy.refused:
        sys.exit("The final state differs from the undisturbed run's.")
    print("The final state equals that of one undisturbed bot on SQLite.")


if __name__ == "__main__":
    asyncio.run(main())
