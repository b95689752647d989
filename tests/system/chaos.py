"""Plays the same lessons twice, once in peace and once amid kills and faults."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from random import Random

from tests.botapi import BotApi, FidanProcess
from tests.system.playing import RIGHT, TWO_CLASSES, next_screen, onward

_OPENING = ["/exercise split-criterion", TWO_CLASSES, "/hint", RIGHT, "/start split-criterion"]
_STATE = (
    "SELECT id, language, lesson_id, answer_count, json_remove(json_extract(place, '$.activity'),"
    " '$.opened_after') FROM learners",
    "SELECT learner_id, lesson_id, section_id, hints_used, passed_at IS NULL, quiz_done_at IS NULL"
    " FROM progress",
    'SELECT learner_id, number, lesson_id, question_id, "right", retry FROM answers',
    "SELECT learner_id, lesson_id, source, passed, cause FROM submissions",
    "SELECT 'not handled', id FROM inbox WHERE stage != 'handled'",
    "SELECT 'not done', id FROM jobs UNION SELECT 'not sent', id FROM outbox",
)


@dataclass
class Ending:
    state: list
    updates: int
    spoiled_calls: int
    refused: list


def final_state(folder):
    with closing(sqlite3.connect(folder / "fidan.db")) as database:
        return [sorted(database.execute(query), key=repr) for query in _STATE]


async def play(user, moves, script, moved):
    """With an empty script, write down each screen; with one, wait for each of its screens."""
    rehearsed, screen = bool(script), None
    for move in range(moves):
        if move < len(_OPENING):
            user.type(_OPENING[move])
        else:
            user.tap(onward(screen), screen)
        moved()
        screen = await next_screen(user)
        while rehearsed and (screen.text, screen.labels) != script[move]:
            screen = await next_screen(user)  # a reply may repeat
        if not rehearsed:
            script.append((screen.text, screen.labels))


async def _run(folder, scripts, moves, seed=0, kills=0, fault_rate=0.0, **settings):
    folder.mkdir()
    random, made = Random(seed), asyncio.Semaphore(0)

    async def kill_now_and_then(fidan):
        passed = 0
        for moment in sorted(random.sample(range(1, len(scripts) * moves), kills)):
            for _ in range(moment - passed):
                await made.acquire()
            passed = moment
            await asyncio.sleep(random.random() * 0.05)
            await fidan.kill()
            await fidan.start()

    async with BotApi(patience=120) as api:
        users = [api.user(f"Learner {n}", ("en", "tr")[n % 2]) for n in range(len(scripts))]
        async with FidanProcess(api, folder, **settings) as fidan:
            api.faults.at_random(seed, fault_rate)
            async with asyncio.TaskGroup() as group:
                group.create_task(kill_now_and_then(fidan))
                for user, script in zip(users, scripts, strict=True):
                    group.create_task(play(user, moves, script, made.release))
            api.faults.clear()
            await api.quiet(1.5 if fault_rate else 0.1)
        spoiled = sum(call.status != 200 for call in api.calls)
        return Ending(final_state(folder), len(users) * moves, spoiled, api.refused)


async def calm_and_stormy(folder, *, learners, moves, kills, fault_rate, seed, **settings):
    scripts = [[] for _ in range(learners)]
    calm = await _run(folder / "calm", scripts, moves, **settings)
    return calm, await _run(folder / "stormy", scripts, moves, seed, kills, fault_rate, **settings)
