"""200 members of one group tap at once, with pacing on: `python -m benchmarks.group`."""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing

from benchmarks.harness import percentile, scratch
from bot.course import Course
from tests.botapi import BotApi, FidanProcess, Group, Message, User

MEMBERS = 200
LESSON = "split-criterion"
_MINUTE = 60


async def all_tap(users: Sequence[User], message: Message, buttons: Sequence[int]) -> list[float]:
    """Seconds to each acknowledgement."""
    taps = [user.tap(button, message) for user, button in zip(users, buttons, strict=True)]
    await asyncio.gather(*(tap.toast() for tap in taps))
    return [tap.seconds for tap in taps]


async def next_step(group: Group, button: str) -> Message:
    while True:
        message = await group.reply()
        if not message.edited and any(button in label for label in message.labels):
            return message


async def play(group: Group, host: User, users: Sequence[User]) -> list[float]:
    """A whole lesson with no time for reading. Every vote is split, and every voter taps twice."""
    lesson = Course.open().lesson(LESSON, "en")
    host.send(f"/study {LESSON}", to=group)
    lobby = await next_step(group, "Start")
    seconds = await all_tap(users, lobby, [1] * MEMBERS)
    host.tap(0, lobby)
    for _ in lesson.sections:
        seconds += await all_tap(users, await next_step(group, "Next"), [0] * MEMBERS)
    host.tap("Close", await next_step(group, "Close"))
    for question in lesson.questions:
        host.tap(0, await next_step(group, "Next"))
        right = question.poll(seed=1).right_index  # the first session's id is its seed
        choices = [right if number % 2 else int(not right) for number in range(MEMBERS)]
        for _ in ("vote", "vote again"):
            asked = await next_step(group, "Reveal")
            for _ in ("tap", "tap again"):
                seconds += await all_tap(users, asked, choices)
    host.tap(0, await next_step(group, "Next"))
    await group.expect("That's the lesson")
    return seconds


def busiest_minute(times: Sequence[float]) -> int:
    return max(sum(start <= at < start + _MINUTE for at in times) for start in times)


async def main() -> None:
    with scratch() as folder:
        async with (
            BotApi(rate_limits=True, patience=120) as api,
            FidanProcess(api, folder, pacing="on"),
        ):
            users = [api.user(f"Member {number}") for number in range(MEMBERS)]
            group, started = api.group("Class", *users, supergroup=True), time.monotonic()
            seconds = await play(group, users[0], users)
            took = time.monotonic() - started
        with closing(sqlite3.connect(folder / "fidan.db")) as database:
            first, second, answers = database.execute(
                "SELECT count(first), count(second), (SELECT count(*) FROM answers) FROM votes"
            ).fetchone()
    sent = api.calls_to("sendMessage", "sendPhoto", "editMessageText")
    times = [call.at for call in sent if call.chat_id == group.id]
    cast = MEMBERS * len(Course.open().lesson(LESSON, "en").questions)
    median, slowest = percentile(seconds, 50), 1000 * max(seconds)
    print(f"{len(seconds)} taps acknowledged: median {median:.0f} ms, slowest {slowest:.0f} ms")
    print(f"of {cast} each: {first} votes, {second} second votes, {answers} answers in progress")
    print(f"{len(times)} posts and edits in {took:.0f} s, at most {busiest_minute(times)} a minute")
    print(f"{len(api.refused)} calls refused, {sum(c.status == 429 for c in api.calls)} with 429")


if __name__ == "__main__":
    asyncio.run(main())
