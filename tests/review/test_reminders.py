from datetime import timedelta

import pytest

from bot.store.queues import Timer
from bot.tutor.events import Presence
from tests.answering import finish_quiz
from tests.review.studying import ON_SQLITE, ask_for_reminders, meet, move_to, watch_reminders

pytestmark = ON_SQLITE


@pytest.fixture
def sent(room):
    return watch_reminders(room)


@pytest.fixture
async def reader(learner):
    """In the middle of a lesson at 09:00 UTC, with reminders at 19:00."""
    await learner.say("/start twin")
    await ask_for_reminders(learner)
    return learner


def times(sent):
    return [f"{at:%d %H:%M}" for _, at, _ in sent]


async def test_reminders_are_offered_once_and_off_until_accepted(room, learner, lesson, sent):
    await learner.say(f"/exercise {lesson.id}")
    await learner.say(lesson.exercise.solution)
    await learner.tap()
    await finish_quiz(learner, lesson)
    summary = learner.last
    assert "reminders?" in summary.text
    assert summary.buttons[0].label.startswith("▶ Next")
    again = await learner.say("/start")
    assert "Lesson finished" in again.text
    assert "remind" not in again.text
    await room.wait(days=3)
    assert sent == []
    await learner.tap("remind me", summary)
    await room.wait(days=1)
    assert times(sent) == ["04 19:00"]
    await learner.tap()
    assert learner.last.text.startswith("Review")


async def test_nothing_comes_until_something_is_waiting(room, learner, lesson, sent):
    await ask_for_reminders(learner)
    await meet(learner, lesson.id)
    await room.wait(days=3)
    assert times(sent) == ["03 19:00"]


async def test_nothing_comes_on_a_day_of_study(room, reader, lesson, sent):
    await meet(reader, lesson.id)
    await room.wait(days=2)
    assert times(sent) == ["02 19:00"]


async def test_one_tap_stops_them(room, reader, sent):
    await room.wait(days=1)
    await reader.tap("Stop")
    assert await room.rows(Timer) == []
    assert times(sent) == ["01 19:00"]


async def test_three_ignored_in_a_row_end_them(room, reader, sent):
    await room.wait(days=2)
    await reader.tap("Go on")
    await room.wait(days=30)
    assert ["last reminder" in text for _, _, text in sent] == [False] * 4 + [True]
    assert "Reminders: off" in (await reader.say("/settings")).text


async def test_blocking_the_bot_silences_and_then_ends_them(room, reader, sent):
    await room.happen(Presence(reader.chat, reader.person, present=False))
    await room.wait(days=5)
    assert (sent, await room.rows(Timer)) == ([], [])


async def test_no_change_of_settings_brings_a_second_on_one_day(room, reader, sent):
    await room.wait(hours=10)
    await reader.say("/settings")
    await reader.tap("Stop")
    await ask_for_reminders(reader, hour=20)
    await room.wait(hours=2)
    await move_to(reader, "new york")
    await room.wait(days=1, hours=5)
    assert times(sent) == ["01 19:00", "03 01:00"]


async def test_restarts_neither_lose_nor_repeat_one_nor_send_it_at_night(room, reader, sent):
    for hours_down in (10.5, 0.5, 31):
        room.now += timedelta(hours=hours_down)
        await room.restart()
    await room.wait(days=1)
    assert times(sent) == ["01 19:30", "03 19:00"]


async def test_forgetting_ends_them(room, reader):
    await reader.say("/forget")
    await reader.tap("Yes")
    assert await room.rows(Timer) == []
