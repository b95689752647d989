"""Commands on a full database, and memory over many updates: `python -m benchmarks.scale`."""

import asyncio
import json
import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path

from benchmarks.harness import megabytes, running, scratch, timed
from benchmarks.taps import tap_on
from bot.course import Course
from bot.store.database import Database
from tests.botapi import BotApi, Group, User
from tests.system.playing import RIGHT, next_screen

LEARNERS, ANSWERS_EACH, UPDATES = 100_000, 50, 100_000
ROUNDS = 25
PRIVATE = ["/start", "/lessons", "/quiz", "/review", "/progress", "/settings", "/help", "/export"]
PRIVATE += ["/run 1 + 1", "what is entropy", "/exercise split-criterion", "/hint", RIGHT]
IN_GROUPS = ["/leaderboard"]

_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :learners) "
_ROWS = (
    "INSERT INTO learners (id, name, language, joined_at, seen_at, reachable, place, answer_count)"
    " SELECT i, 'Learner', 'en', :at, :at, 1, '{}', :answers FROM n",
    'INSERT INTO answers (learner_id, number, lesson_id, question_id, "right", setting, retry, at)'
    " SELECT i, key + 1, json_extract(value, '$[0]'), json_extract(value, '$[1]'), (i + key) % 2,"
    " 'lesson', 0, :at FROM n CROSS JOIN json_each(:questions)",
    "INSERT INTO progress (learner_id, lesson_id, started_at, hints_used, passed_at, quiz_done_at)"
    " SELECT i, value, :at, 0, :at, :at FROM n CROSS JOIN json_each(:lessons)",
    "INSERT INTO submissions"
    " (learner_id, lesson_id, source, passed, cause, tap_built, solution_seen, at)"
    " SELECT i, value, 'pass', 1, '', 0, 0, :at FROM n CROSS JOIN json_each(:lessons)",
)


async def fill(file: Path) -> None:
    async with Database(f"sqlite:///{file}"):
        pass
    course = Course.open()
    asked = [(id_, q.id) for id_ in course.ids for q in course.lesson(id_, "en").questions]
    values = {"learners": LEARNERS, "answers": ANSWERS_EACH, "at": "2027-01-01 00:00:00.000000"}
    values |= {
        "questions": json.dumps(asked[:ANSWERS_EACH]),
        "lessons": json.dumps(course.ids[:10]),
    }
    with closing(sqlite3.connect(file)) as database, database:
        for statement in _ROWS:
            database.execute(_NUMBERS + statement, values)


async def with_some_history(api: BotApi) -> tuple[User, Group]:
    user = api.user()
    user.send("/start split-criterion")
    await tap_on(user, await next_screen(user), 30)
    return user, api.group("Group", user)


async def time_command(api: BotApi, user: User, group: Group, text: str) -> float:
    await api.quiet(0.03)
    user.chat.read(), group.read()
    if text not in IN_GROUPS:
        return await timed(user, text)
    started = time.perf_counter()
    user.send(text, to=group)
    await group.reply()
    return time.perf_counter() - started


async def commands() -> None:
    with scratch() as folder:
        await fill(folder / "full.db")
        many_runs = {"runs_per_minute": 1000}
        async with (
            running(**many_runs) as (empty, _),
            running(database_url=f"sqlite:///{folder / 'full.db'}", **many_runs) as (full, _),
        ):
            sides = [(api, *await with_some_history(api)) for api in (empty, full)]
            await asyncio.sleep(10)
            for text in PRIVATE + IN_GROUPS:
                pairs = [[await time_command(*side, text) for side in sides] for _ in range(ROUNDS)]
                before, after = (1000 * statistics.median(s) for s in zip(*pairs, strict=True))
                name = "a verdict" if text == RIGHT else text
                print(
                    f"{name:28} empty {before:5.1f} ms  full {after:5.1f} ms  {after / before:.2f}x"
                )


async def memory() -> None:
    """Each tenth of the updates comes from new learners, so that nothing per chat can pile up."""
    lessons, crowd = Course.open().ids, 250
    async with running() as (api, bot):
        for tenth in range(1, 11):
            users = [api.user(language=("en", "tr")[n % 2]) for n in range(crowd)]
            for number, user in enumerate(users):
                user.send(f"/start {lessons[number % len(lessons)]}")
            screens = await asyncio.gather(*map(next_screen, users))
            await asyncio.gather(*map(tap_on, users, screens, [UPDATES // 10 // crowd - 1] * crowd))
            api.calls.clear()
            print(
                f"{tenth * UPDATES // 10} updates: {megabytes(bot, with_runner=False):.0f} MB PSS"
            )


if __name__ == "__main__":
    asyncio.run(commands())
    asyncio.run(memory())
