"""From a message with code to its reply: `python -m benchmarks.code_in_chat`."""

import asyncio
import time
from itertools import count

from benchmarks.cold_jail import gini_source, tree_source
from benchmarks.harness import STOCK, newcomer, percentile, running, timed
from tests.botapi import BotApi, User

EXERCISE = "/exercise split-criterion"
PAUSE_SECONDS = 0.1  # one learner at a time: each finds the bot at rest
CLASS_SIZE, SUSTAINED_SECONDS, LOOPERS = 100, 15, 20


async def one_at_a_time(user: User, texts: list[str], expected: str) -> list[float]:
    seconds = []
    for text in texts:
        await asyncio.sleep(PAUSE_SECONDS)
        seconds.append(await timed(user, text, expected))
    return seconds


async def side_by_side(api: BotApi, stock_api: BotApi) -> None:
    for name, make, runs, ours_says, stock_says in (
        ("verdict on Gini", gini_source, 40, "✅", "0.375"),
        ("/run: fit a tree", lambda: f"/run {tree_source()}", 15, "1.0", "1.0"),
    ):
        sides = [(await newcomer(api, EXERCISE), ours_says)]
        sides += [(await newcomer(stock_api, EXERCISE), stock_says)]
        rounds = [
            [(await one_at_a_time(user, [make()], says))[0] for user, says in sides]
            for _ in range(runs)
        ]
        ours, stock = (percentile(seconds, 50) for seconds in zip(*rounds, strict=True))
        print(f"{name}: {ours:.1f} ms, cold jail {stock:.0f} ms, {stock / ours:.1f}x")


async def sustained(api: BotApi) -> None:
    users = await asyncio.gather(*(newcomer(api, EXERCISE) for _ in range(CLASS_SIZE)))
    started, verdicts = time.perf_counter(), count()

    async def submit(user: User) -> None:
        while time.perf_counter() - started < SUSTAINED_SECONDS:
            await timed(user, gini_source(), "✅")
            next(verdicts)

    await asyncio.gather(*map(submit, users))
    print(f"sustained: {next(verdicts) / (time.perf_counter() - started):.0f} verdicts/s")


async def beside_endless_loops(api: BotApi) -> None:
    user = await newcomer(api, EXERCISE)
    for _ in range(LOOPERS):
        api.user().send("/run while True: pass")
    seconds = await one_at_a_time(user, [gini_source() for _ in range(25)], "✅")
    median, worst = percentile(seconds, 50), 1000 * max(seconds)
    print(f"verdict beside {LOOPERS} endless loops: median {median:.0f} ms, worst {worst:.0f} ms")


async def main() -> None:
    async with running() as (api, _):
        async with running(STOCK) as (stock_api, _):
            await asyncio.sleep(8)
            await side_by_side(api, stock_api)
        await sustained(api)
        await beside_endless_loops(api)


if __name__ == "__main__":
    asyncio.run(main())
