import asyncio
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.telegram.pacing import GroupPace, PrivatePace, Rates
from bot.text import Text
from bot.tutor.events import Chat
from bot.tutor.replies import Edit, Show
from tests.botapi import flood

SENDING = "sendMessage", "editMessageText"


def simulate(pace, calls):
    """When each (pause, is an edit) goes, if it goes as soon as it may."""
    now, times = 1000.0, []
    for pause, edit in calls:
        now += pause
        while (delay := pace.delay(now, edit)) > 0:
            now += delay + 1e-9
        pace.spend(now, edit)
        times.append(now - 1000)
    return times


def shortest_span(times, count):
    return min(last - first for first, last in zip(times, times[count - 1 :], strict=False))


def sent_at(api):
    return [call.at for call in api.calls_to(*SENDING)]


@pytest.fixture
def chat(group):
    return Chat(group.id, is_group=True)


@given(st.lists(st.tuples(st.sampled_from([0, 0.1, 2, 9]), st.booleans()), min_size=21))
def test_a_group_never_gets_21_calls_in_a_minute(calls):
    assert shortest_span(simulate(GroupPace(Rates()), calls), 21) >= 60


@pytest.mark.parametrize("edits", [1, 5, 11, 100])
def test_a_live_counter_leaves_room_for_six_posts_at_once(edits):
    times = simulate(GroupPace(Rates()), [(0, True)] * edits + [(0, False)] * 6)
    assert times[-1] == times[edits - 1]
    assert all(3 <= later - earlier <= 8 for earlier, later in pairwise(times[:edits]))


def test_a_quick_reader_never_waits_but_a_flood_does():
    two_calls_a_tap = [(1.5, False), (0, False)] * 30
    assert simulate(PrivatePace(Rates()), two_calls_a_tap)[-1] == 45
    assert simulate(PrivatePace(Rates()), [(0, False)] * 50)[-1] == pytest.approx(30)


async def test_a_private_chat_is_paced_across_pauses(api, rig, ada):
    rig.channel.rates = Rates(private_burst=2, private_gap=0.1)
    for _ in range(5):
        await rig.send(Show(Chat(ada.id), Text("hi")))
    assert shortest_span(sent_at(api), 5) >= 0.3


async def test_a_group_s_window_covers_its_topics_retries_and_restarts(api, rig, group, chat):
    rig.channel.rates = Rates(group_calls=3, group_reserve=1, group_window=0.25)
    topic = replace(chat, topic=group.open_topic("Trees"))
    api.faults.add(flood(0.01), "sendMessage")
    await rig.send(Show(chat, Text("a")), Show(topic, Text("b")))
    await rig.stop()
    await rig.send(*[Show(chat, Text("c")), Show(topic, Text("d"))] * 2)
    assert len(group.shown) == 6
    assert shortest_span(sent_at(api), 4) >= 0.249


async def test_a_reveal_passes_a_counter_that_is_waiting(rig, group, chat):
    rig.channel.rates = Rates(edit_gap=0.3)
    await rig.send(Show(chat, Text("0 in"), screen="vote"), Edit(chat, "vote", Text("1 in")))
    await rig.owe(Edit(chat, "vote", Text("2 in")))
    await rig.send(Edit(chat, "vote", Text("3 in")), Show(chat, Text("reveal"), screen="result"))
    assert [message.text for message in group.read()] == ["0 in", "1 in", "reveal", "3 in"]


async def test_a_post_hurries_the_last_edit_of_the_screen_that_it_takes_over(rig, group, chat):
    rig.channel.rates = Rates(edit_gap=60)
    await rig.send(Show(chat, Text("0 in"), screen="vote"), Edit(chat, "vote", Text("1 in")))
    await rig.send(Edit(chat, "vote", Text("closed")), Show(chat, Text("again"), screen="vote"))
    assert [message.text for message in group.shown] == ["closed", "again"]


async def test_all_chats_share_one_limit(api, rig):
    rig.channel.rates = Rates(overall_calls=5, overall_reserve=2, overall_window=60)
    people = [api.user(started=True) for _ in range(8)]
    await rig.owe(*(Show(Chat(person.id), Text("hi")) for person in people))
    await api.until(lambda: len(sent_at(api)) >= 5)
    await asyncio.sleep(0.05)
    assert len(sent_at(api)) == 5


async def test_reminders_leave_headroom_and_hold_up_no_live_reply(api, rig):
    rig.channel.rates = Rates(overall_calls=6, overall_reserve=3, overall_window=60)
    *others, last = [api.user(started=True) for _ in range(10)]
    await rig.owe(*(Show(Chat(p.id), Text("reminder"), background=True) for p in [*others, last]))
    await api.until(lambda: len(sent_at(api)) >= 3)
    await rig.owe(Show(Chat(last.id), Text("live")))
    assert [(await last.reply()).text for _ in range(2)] == ["reminder", "live"]
    assert len(sent_at(api)) == 5


async def test_those_held_at_the_overall_limit_go_when_it_allows(api, rig):
    rig.channel.rates = Rates(overall_calls=3, overall_reserve=1, overall_window=0.05)
    people = [api.user(started=True) for _ in range(10)]
    await rig.send(*(Show(Chat(p.id), Text("hi"), background=p.id % 2 == 0) for p in people))
    assert [len(person.chat.shown) for person in people] == [1] * 10
