"""From starting the bot to its first answer, and its idle memory: `python -m benchmarks.start`."""

import asyncio
import shutil
import time
from statistics import median

from benchmarks.harness import megabytes, running, scratch
from bot.course import Course
from tests.botapi import BotApi, FidanProcess

ROUNDS, COPIES = 5, 10


async def first_answer(**settings: object) -> float:
    with scratch() as folder:
        async with BotApi() as api:
            user, started = api.user(), time.perf_counter()
            user.send("/start")
            async with FidanProcess(api, folder, **settings):
                await user.reply()
                return time.perf_counter() - started


async def main() -> None:
    course = Course.open()
    with scratch() as large:
        for copy in range(COPIES):
            for lesson_id in course.ids:
                shutil.copytree(course.folder(lesson_id), large / f"{lesson_id}-{copy}")
        rounds = [(await first_answer(), await first_answer(lessons=large)) for _ in range(ROUNDS)]
    for copies, seconds in zip((1, COPIES), zip(*rounds, strict=True), strict=True):
        size = copies * len(course.ids)
        print(f"{size} lessons: answered in {median(seconds):.2f} s, worst {max(seconds):.2f} s")
    async with running() as (_, bot):
        await asyncio.sleep(10)
        print(f"idle, bot and runner: {megabytes(bot, with_runner=True):.0f} MB PSS")


if __name__ == "__main__":
    asyncio.run(main())
