import asyncio
import os
import signal
from pathlib import Path

import psutil
import pytest

from bot.sandbox import Call, Job, Limits, Returned, RunnerDownError, Stop
from bot.sandbox.local import LocalRunner
from tests.waiting import until

TIGHT = Limits(
    cpu_seconds=1,
    wall_seconds=60,
    memory_mb=150,
    total_memory_mb=200,
    code_bytes=1000,
    output_bytes=1000,
    result_bytes=50_000,
    slots=3,
    queue=1,
)
NAP = Job(("import time\ntime.sleep(0.3)\nprint('woke')",))
SLEEP = Job(("import time\ntime.sleep(60)",))


class Watched(LocalRunner):
    """A runner that can list its own processes."""

    async def __aenter__(self):
        self._others = set(psutil.Process().children())
        return await super().__aenter__()

    def warm_processes(self):
        return sorted(set(psutil.Process().children()) - self._others, key=lambda each: each.pid)

    def children(self):
        return [child for warm in self.warm_processes() for child in warm.children()]


@pytest.fixture(scope="module")
async def runner():
    async with Watched(TIGHT) as started:
        await started.ready()
        yield started


async def test_an_endless_loop_yields_and_is_stopped_keeping_what_it_had_done(runner, run):
    source = """
import signal
signal.signal(signal.SIGXCPU, signal.SIG_IGN)
print('top')
def f(n):
    print(n, end='')
    return sum(range(n))
"""
    looping = asyncio.create_task(run(source, calls=(Call("f", (3,)), Call("f", (10**15,)))))
    await until(lambda: any(child.nice() >= 14 for child in runner.children()))
    outcome = await looping
    assert (outcome.stop, outcome.output) == (Stop.CPU, f"top\n{10**15}")
    assert outcome.returns == (Returned(3, output="3"),)


async def test_the_clock_stops_a_sleeper_but_not_a_run_still_owed_its_share_of_cpu():
    bodies = "time.sleep(60)", "os.closerange(0, 9); time.sleep(60)", "while cpu() < 0.5: pass"
    head = "import os, time\ncpu = time.process_time\nprint('z')\n"
    async with LocalRunner(Limits(wall_seconds=0.3)) as runner:
        outcomes = await asyncio.gather(*(runner.run(Job((head + body,))) for body in bodies))
    assert [outcome.stop for outcome in outcomes] == [Stop.WALL, Stop.WALL, None]
    assert {outcome.output for outcome in outcomes} == {"z\n"}


@pytest.mark.parametrize(
    ("line", "stop"),
    [
        ("bytearray(10 ** 10)", Stop.MEMORY),
        ("import numpy; numpy.zeros((10 ** 5, 10 ** 5))", Stop.MEMORY),
        ("x = [bytes(10 ** 6) for _ in range(999)]", Stop.MEMORY),
        ("while True: print('flood')", Stop.OUTPUT_SIZE),
        ("f = lambda: 'x' * 60_000", Stop.RESULT_SIZE),
        ("f = lambda: [[]] * 5000", Stop.RESULT_SIZE),
        ("import ctypes; ctypes.string_at(0)", Stop.CRASHED),
        ("import os; os.abort()", Stop.CRASHED),
        ("import os; os._exit(0)", Stop.EXITED),
        ("import os; os.closerange(0, 9)", Stop.EXITED),
    ],
)
async def test_each_way_of_ending_is_named_and_keeps_the_output(run, line, stop):
    outcome = await run(f"print('before')\n{line}", calls=(Call("f"),))
    assert outcome.stop is stop
    assert outcome.output.startswith("before\n")
    assert len(outcome.output) <= TIGHT.output_bytes


async def test_code_is_measured_in_bytes(run):
    assert (await run("#" * 1000)).stop is None
    assert (await run("#" + "ğ" * 500)).stop is Stop.CODE_SIZE


async def test_runs_that_fit_only_one_at_a_time_all_succeed_and_so_does_a_small_one(runner):
    large = Job(("import time\nx = b'x' * 100 * 2 ** 20\ntime.sleep(0.3)\nprint(time.time())",))
    first, second, small = await asyncio.gather(*map(runner.run, (large, large, NAP)))
    assert (first.stop, second.stop, small.output) == (None, None, "woke\n")
    assert abs(float(first.output) - float(second.output)) >= 0.2


async def test_a_full_queue_refuses_and_cancelled_runs_free_their_places(runner, run):
    waiting = [asyncio.create_task(runner.run(SLEEP)) for _ in range(TIGHT.slots + TIGHT.queue)]
    await asyncio.sleep(0.05)
    with pytest.raises(RunnerDownError, match="queue"):
        await run("1")
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    assert (await run("print(1)")).output == "1\n"


async def test_many_runs_leave_no_process_descriptor_or_memory_behind(runner, run):
    def settled():
        return len(runner.children()) == 6

    await run("import pandas")
    await until(settled)
    warm = runner.warm_processes()[0]
    descriptors, memory = psutil.Process().num_fds(), warm.memory_info().rss
    for _ in range(40):
        await asyncio.gather(run("1"), run("import os; os._exit(1)"), run("print('x' * 9999)"))
    await until(settled)
    assert psutil.Process().num_fds() <= descriptors
    assert warm.memory_info().rss - memory < 2**20


def test_the_processes_hold_no_capability_and_go_first_when_memory_runs_out(runner):
    for warm in runner.warm_processes():
        status = Path(f"/proc/{warm.pid}/status").read_text()
        assert "CapPrm:\t0000000000000000" in status
        assert "NoNewPrivs:\t1" in status
        assert Path(f"/proc/{warm.pid}/oom_score_adj").read_text() == "1000\n"


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGTERM])
async def test_a_run_killed_from_outside_is_run_again(runner, blow):
    running = asyncio.create_task(runner.run(NAP))
    await asyncio.sleep(0.1)
    for child in runner.children():
        os.kill(child.pid, blow)
    assert (await running).output == "woke\n"


async def test_a_killed_warm_process_comes_back_and_its_run_is_not_lost(runner):
    running = asyncio.create_task(runner.run(NAP))
    await asyncio.sleep(0.1)
    victim = runner.warm_processes()[0]
    victim.kill()
    assert (await running).output == "woke\n"
    assert victim not in runner.warm_processes()


async def test_a_shutdown_is_not_the_codes_fault_and_leaves_nothing_running():
    async with Watched() as runner:
        await runner.run(Job(("",)))
        running = asyncio.create_task(runner.run(SLEEP))
        await asyncio.sleep(0.05)
        family = runner.children()
    with pytest.raises(RunnerDownError):
        await running
    assert runner.warm_processes() == []
    await until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
