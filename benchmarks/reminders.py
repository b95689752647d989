"""A live chat while 10,000 reminders are due: `python -m benchmarks.reminders [COUNT]`.

Pacing is on and the stand-in enforces its rate limits, so 10,000 take about nine minutes.
"""

import asyncio
import sqlite3
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path

from sqlalchemy.orm import Session

from benchmarks.harness import percentile, scratch, timed
from bot.course import Course
from bot.engine.timers import Timers
from bot.store.database import Database
from bot.store.records import Records
from bot.tutor.batch import Batch, Load, Policy
from bot.tutor.effects import Alarm
from bot.tutor.events import Chat, Person, Presence
from bot.tutor.private.turn import LearnerTurn
from bot.tutor.review import reminders, routes
from bot.tutor.review.history import History
from tests.botapi import BotApi, FidanProcess, User

COUNT = 10_000
LESSON = "split-criterion"
WARM_UP_SECONDS, CALM_SECONDS = 20, 20
PAUSE_SECONDS = 0.25
LIVE_CHATS = 8  # they take turns, to stay under the limit for one chat


def enrol(session: Session, users: list[User]) -> None:
    """Each took a quiz three days ago and accepted reminders. No card is worked out yet."""
    course, then = Course.open(), datetime.now(UTC) - timedelta(days=3)
    lesson = course.lesson(LESSON, "en")
    batch = Batch(Records(session, then), course, Policy(), Load({}, Counter()), then)
    for user in users:
        learner = batch.records.enrol(user.id, user.name, "en")
        learner.reachable = True
        turn = LearnerTurn(batch, routes, Presence(Chat(user.id), Person(user.id), True), learner)
        reminders.switch(turn, History(turn), on=True)
        for question in lesson.questions:
            batch.records.add_answer(learner, lesson.id, question.id, right=True, setting="lesson")


def set_timers(session: Session, users: list[User], at: datetime) -> None:
    note = reminders.ReminderDue(at=at)
    alarms = {
        f"reminder:{user.id}": Alarm(at, note.addressed(Chat(user.id), Person(user.id)), True)
        for user in users
    }
    Timers("telegram").store(session, alarms)


async def prepare(file: Path, users: list[User]) -> datetime:
    """Returns when the reminders fall due."""
    async with Database(f"sqlite:///{file}") as database:
        await database.run(lambda session: enrol(session, users))
        at = datetime.now(UTC) + timedelta(seconds=WARM_UP_SECONDS + CALM_SECONDS)
        await database.run(lambda session: set_timers(session, users, at))
    return at


def phase(file: Path, due_at: float) -> str | None:
    """What the reminders are doing. None: nothing is owed any more."""
    if time.time() < due_at:
        return "not yet due"
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT min(due_at), (SELECT count(*) FROM outbox) FROM timers"
        earliest, unsent = database.execute(query).fetchone()
    if datetime.fromisoformat(earliest).replace(tzinfo=UTC) <= datetime.now(UTC):
        return "being made"
    return "being sent" if unsent else None


def received(user: User) -> int:
    return len(user.chat.messages)


async def main(count: int) -> None:
    seconds: defaultdict[str, list[float]] = defaultdict(list)
    with scratch() as folder:
        async with BotApi(rate_limits=True) as api:
            file, lessons = folder / "fidan.db", Course.open().folder(LESSON)
            users = [api.user(started=True) for _ in range(count)]
            live = cycle([api.user() for _ in range(LIVE_CHATS)])
            at = (await prepare(file, users)).timestamp()

            async def chat_until(reminded: int) -> None:
                while (now := phase(file, at)) and sum(map(received, users)) < reminded:
                    seconds[now].append(await timed(next(live), "/help"))
                    await asyncio.sleep(PAUSE_SECONDS)

            async with FidanProcess(api, folder, pacing="on", lessons=lessons) as bot:
                await asyncio.sleep(at - CALM_SECONDS - time.time())
                await chat_until(count // 2)
                await bot.stop()
                await bot.start()
                await chat_until(count)
                print(f"all sent after {time.time() - at:.0f} s, with a restart half way")
                await api.quiet(2)
    for name, replies in seconds.items():
        ranks = "  ".join(f"p{rank} {percentile(replies, rank):4.0f} ms" for rank in (50, 99))
        print(f"{name:12} {len(replies):5} live replies  {ranks}")
    tally = Counter(map(received, users))
    print(f"learners by reminders received: {dict(tally)}")
    print(f"refused calls by status: {dict(Counter(call.status for call in api.refused))}")
    assert max(tally) == 1, "a reminder went twice"


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else COUNT))
