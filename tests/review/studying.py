"""What a learner does over days and weeks."""

import re

import pytest
from sqlalchemy import select

from bot.course.questions import fill
from bot.store.learners import Learner
from bot.store.records import Records
from bot.tutor.private.place import Place
from tests.answering import answer_rightly

LESSONS = ("split-criterion", "twin", "triplet")
# The tests of rounds and progress make the same queries on PostgreSQL.
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def meet(learner, *lesson_ids, missing=(), only=None, setting="lesson", retry=False):
    """Store answers as a quiz would, without its taps."""
    room = learner.room

    def answer(session):
        records = Records(session, room.now)
        row = records.enrol(learner.person.id, learner.person.name, learner.person.locale)
        for lesson_id in lesson_ids:
            for question in room.school.course.lesson(lesson_id, "en").questions:
                if only is None or question.id in only:
                    right = question.id not in missing
                    records.add_answer(
                        row, lesson_id, question.id, right=right, setting=setting, retry=retry
                    )

    await room.school.database.run(answer)


async def activity(learner):
    stored = await learner.room.value(select(Learner.place).where(Learner.id == learner.person.id))
    return Place.model_validate_json(stored).activity


async def answer_on_screen(learner):
    item = (await activity(learner)).items[0]
    lesson = learner.room.school.course.lesson(item.lesson_id, learner.person.locale)
    question = lesson.question(item.question_id)
    await answer_rightly(learner, fill(question, item.values) if item.values else question)
    assert "✅" in learner.last.text
    return item


async def finish_round(learner):
    items = []
    while "❓" in learner.last.text:
        items.append(await answer_on_screen(learner))
        await learner.tap()
    return items


async def move_to(learner, zone):
    await learner.say("/settings")
    await learner.tap("🕒")
    await learner.say(zone)


async def ask_for_reminders(learner, hour=None):
    await learner.say("/settings")
    await learner.tap("🔔")
    if hour is not None:
        await learner.tap("⏰")
        await learner.tap(f"{hour:02}:00")


async def streak(learner):
    found = re.search(r"🔥 \w+: (\d+)", (await learner.say("/progress")).text)
    return int(found[1]) if found else 0


def watch_reminders(room):
    """A list that grows by (learner id, time, text) with each reminder."""
    sent, show = [], room.channel._show

    def noting(reply):
        if getattr(reply, "background", False):
            sent.append((reply.chat.id, room.now, reply.text.plain))
        show(reply)

    room.channel._show = noting
    return sent
