"""300 learners tap through lessons, on Fidan and on a stock bot: `python -m benchmarks.taps`."""

import asyncio
import time
from collections.abc import Sequence

from benchmarks.harness import FIDAN, STOCK, percentile, running
from bot.course import Course
from tests.botapi import Message, User
from tests.system.playing import next_screen, onward

LEARNERS = 300
TAPS_EACH = 30
SETTLING_SECONDS = 6  # the runner's warm-up is no part of this


async def tap_on(user: User, screen: Message, taps: int) -> list[float]:
    """A tap is done when it is acknowledged and the next screen has come."""
    seconds = []
    for _ in range(taps):
        started = time.perf_counter()
        tap = user.tap(onward(screen), screen)
        screen = await next_screen(user)
        await tap.toast()
        seconds.append(time.perf_counter() - started)
    return seconds


async def measure(name: str, command: Sequence[str]) -> float:
    lessons = Course.open().ids
    async with running(command) as (api, _):
        users = [api.user("Learner", ("en", "tr")[n % 2]) for n in range(LEARNERS)]
        for number, user in enumerate(users):
            user.send(f"/start {lessons[number % len(lessons)]}")
        screens = await asyncio.gather(*map(next_screen, users))
        await asyncio.sleep(SETTLING_SECONDS)
        started = time.perf_counter()
        each = await asyncio.gather(*map(tap_on, users, screens, [TAPS_EACH] * LEARNERS))
        rate = LEARNERS * TAPS_EACH / (time.perf_counter() - started)
    seconds = [tap for taps in each for tap in taps]
    p50, p99 = percentile(seconds, 50), percentile(seconds, 99)
    print(f"{name:10} {rate:6.0f} taps/s   p50 {p50:6.0f} ms   p99 {p99:6.0f} ms")
    return rate


async def main() -> None:
    ours = await measure("Fidan", FIDAN)
    print(f"ratio {ours / await measure('stock bot', STOCK):.1f}x")


if __name__ == "__main__":
    asyncio.run(main())
