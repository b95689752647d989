import asyncio
import io
from math import inf

import pytest
from PIL import Image

from bot.text import Text, block, bold
from bot.tutor.events import Action, Chat, Migration, Presence
from bot.tutor.replies import Button, Edit, SendFile, Show, ShowPicture
from tests.botapi import BAD_GATEWAY, DROP_AFTER, DROP_BEFORE, Refusal, Stall, flood

KEYS = ((Button("Next", Action("next"), primary=True),),)


def png(width=40, height=30):
    buffer = io.BytesIO()
    Image.new("L", (width, height)).save(buffer, "png")
    return buffer.getvalue()


def shown(chat):
    return [message.text for message in chat.shown]


@pytest.fixture
def chat(ada):
    return Chat(ada.id)


async def test_markup_characters_stay_text(api, rig, ada, chat):
    await rig.send(Show(chat, bold("x < 3 & `y`") + " df.info", KEYS))
    message = await ada.reply()
    assert message.text == "x < 3 & `y` df.info"
    assert message.entities == [{"type": "bold", "offset": 0, "length": 11}]
    assert message.buttons[0]["style"] == "primary"
    [call] = api.calls_to("sendMessage")
    assert call.parameters["link_preview_options"] == {"is_disabled": True}


async def test_what_is_too_big_or_blank_is_still_sent(api, rig, ada, chat):
    many = (tuple(Button(" ", Action("pick", (str(n),))) for n in range(120)),)
    unfit = ((Button("a", Action("a", ("x" * 60,))), Button("b", Action("b", ("|",)))), ())
    await rig.send(
        Show(chat, block("🌱" * 100_000), many),
        Show(chat, Text(" \n\u200b"), unfit),
        SendFile(chat, "öğrenciler 1.csv", b"a;b", Text("x" * 2000)),
    )
    long, blank, file = ada.chat.shown
    assert (long.text[-2:], len(long.buttons)) == ("🌱…", 100)
    assert (blank.text, blank.buttons) == ("…", [])
    assert (file.file.name, file.file.content, len(file.text)) == ("öğrenciler 1.csv", b"a;b", 1024)
    assert api.refused == []


async def test_a_screen_is_edited_in_place_after_a_restart(rig, ada, chat):
    await rig.send(Show(chat, Text("1/6"), KEYS, screen="page"))
    await rig.stop()
    await rig.send(Edit(chat, "page", Text("2/6")))
    [message] = ada.chat.shown
    assert (message.text, message.buttons) == ("2/6", [])


async def test_each_topic_has_its_own_screens(rig, group):
    one, two = (Chat(group.id, True, group.open_topic(name)) for name in "ab")
    await rig.send(Show(one, Text("a"), screen="s"), Show(two, Text("b"), screen="s"))
    await rig.send(Edit(one, "s", Text("A")))
    assert [(m.topic, m.text) for m in group.shown] == [(one.topic, "A"), (two.topic, "b")]


async def test_an_edit_of_what_is_gone_or_unknown_is_sent_anew(rig, ada, chat):
    await rig.send(Show(chat, Text("old"), screen="s"))
    ada.chat.delete(await ada.reply())
    await rig.send(
        Edit(chat, "s", Text("a")), Edit(chat, 99, Text("b")), Edit(chat, "?", Text("c"))
    )
    await rig.send(Edit(chat, "s", Text("A")))
    assert shown(ada.chat) == ["A", "b", "c"]


async def test_an_edit_that_changes_nothing_is_fine(rig, ada, chat, caplog):
    await rig.send(Show(chat, Text("same"), screen="s"), Edit(chat, "s", Text("same")))
    assert shown(ada.chat) == ["same"]
    assert caplog.text == ""


async def test_an_edit_of_a_picture_changes_its_caption_if_it_fits(rig, ada, chat):
    await rig.send(ShowPicture(chat, png(), Text("old"), KEYS))
    picture = await ada.reply()
    await rig.send(Edit(chat, picture.id, Text("new")))
    await rig.send(Edit(chat, picture.id, Text("x" * 2000)))
    assert shown(ada.chat) == ["new", "x" * 2000]


async def test_waiting_edits_merge_but_not_across_a_new_screen(api, rig, ada, chat):
    await rig.send(
        Show(chat, Text("first 0"), screen="s"),
        *(Edit(chat, "s", Text(f"first {n}")) for n in range(1, 50)),
        Show(chat, Text("second 0"), screen="s"),
        *(Edit(chat, "s", Text(f"second {n}")) for n in range(1, 50)),
    )
    assert shown(ada.chat) == ["first 49", "second 49"]
    assert len(api.calls_to("editMessageText")) == 2


async def test_an_edit_may_be_replaced_while_it_is_on_its_way(api, rig, ada, chat):
    api.faults.add(Stall(0.1), "editMessageText")
    await rig.owe(Show(chat, Text("0"), screen="s"), Edit(chat, "s", Text("1")))
    await ada.reply()
    await rig.send(Edit(chat, "s", Text("2")))
    assert shown(ada.chat) == ["2"]


async def test_a_figure_is_uploaded_once_and_again_if_its_id_goes_stale(api, rig, ada, chat):
    figure = ShowPicture(chat, png(), Text(), reusable=True)
    await rig.send(figure, figure)
    await rig.stop()
    await rig.send(figure)
    assert len(api.files) == 1
    api.files.clear()
    await rig.send(figure, figure)
    assert len(api.files) == 1
    assert [("photo" in m.json, m.file.content) for m in ada.chat.shown] == [(True, png())] * 5


async def test_a_picture_too_narrow_for_a_photo_goes_as_a_file(rig, ada, chat):
    await rig.send(ShowPicture(chat, png(900, 10), Text("plot"), KEYS))
    [message] = ada.chat.shown
    assert (message.json["document"]["file_name"], message.labels) == ("figure.png", ["Next"])


async def test_where_media_are_forbidden_the_caption_and_buttons_still_go(api, rig, ada, chat):
    for method in "sendPhoto", "sendDocument":
        api.faults.add(Refusal(400, "Bad Request: not enough rights to send media"), method)
    await rig.send(ShowPicture(chat, png(), Text("plot"), KEYS))
    assert [(m.text, m.labels, m.file) for m in ada.chat.shown] == [("plot", ["Next"], None)]


async def test_order_is_kept_through_failures_that_pass(api, rig, ada, chat):
    for fault in Refusal(500, "Internal Server Error"), BAD_GATEWAY, DROP_BEFORE:
        api.faults.add(fault, "sendMessage")
    api.faults.add(DROP_AFTER, "sendPhoto")
    await rig.send(
        Show(chat, Text("a")), ShowPicture(chat, png(), Text("b")), Show(chat, Text("c"))
    )
    assert shown(ada.chat) == ["a", "b", "b", "c"]


@pytest.mark.parametrize("status", [400, 413])
async def test_a_refused_reply_is_not_repeated(api, rig, ada, chat, status):
    api.faults.add(Refusal(status, "Bad Request: no"), "sendMessage")
    await rig.send(Show(chat, Text("refused")), Show(chat, Text("next")))
    assert shown(ada.chat) == ["next"]


@pytest.mark.parametrize("fault", [flood(60), Stall(60), BAD_GATEWAY])
async def test_a_chat_that_is_held_up_holds_up_no_other_and_is_owed_still(api, rig, ada, fault):
    bob = api.user("Bob", started=True)
    api.faults.add(fault, chat=ada, times=inf)
    await rig.owe(Show(Chat(ada.id), Text("late")), *[Show(Chat(bob.id), Text("hi"))] * 3)
    assert [(await bob.reply()).text for _ in range(3)] == ["hi"] * 3
    await rig.stop()
    api.faults.clear()
    await rig.send()
    assert shown(ada.chat) == ["late"]


async def test_429_is_obeyed_with_pacing_off(api, rig, chat):
    api.faults.add(flood(0.3), "sendMessage")
    await rig.send(Show(chat, Text("hi")))
    first, second = api.calls_to("sendMessage")
    assert second.at - first.at >= 0.3


async def test_being_blocked_drops_that_chat_s_replies_and_tells_the_tutor(api, rig, ada, chat):
    ada.block()
    await rig.send(*[Show(chat, Text("hi"))] * 3)
    assert len(api.calls_to("sendMessage")) == 1
    assert await rig.stored() == [Presence(chat, None, present=False)]
    ada.unblock()
    await rig.send(Show(chat, Text("welcome back")))
    assert shown(ada.chat) == ["welcome back"]


async def test_replies_follow_a_group_that_was_upgraded(api, rig, ada):
    old = api.group("ML", ada)
    chat = Chat(old.id, True)
    await rig.send(Show(chat, Text("lobby"), screen="s"))
    new = old.upgrade()
    await rig.send(
        Edit(chat, "s", Text("a"), KEYS), Show(chat, Text("b")), Edit(chat, 2, Text("c"))
    )
    assert shown(new) == ["a", "b", "c"]
    assert await rig.stored() == [Migration(chat, new.id)]
    rig.start(rig.channel.poll())
    ada.tap("Next", to=new)
    assert (await rig.events())[-1].action == Action("next")


async def test_a_deleted_topic_or_quote_loses_no_reply(rig, ada, group):
    chat = Chat(group.id, True, group.open_topic("Trees"))
    question = ada.send("/run", to=group, topic=chat.topic)
    await rig.send(Show(chat, Text("quoting"), reply_to=question.id))
    assert (await group.reply()).json["reply_to_message"]["message_id"] == question.id
    group.delete_topic(chat.topic)
    await rig.send(Show(chat, Text("1"), screen="s", reply_to=question.id))
    await rig.send(Edit(chat, "s", Text("2")))
    assert [(message.topic, message.text) for message in group.shown] == [(0, "2")]


async def test_toasts_and_typing_pass_a_chat_that_must_wait(api, polling, ada, chat):
    await polling.send(Show(chat, Text("?"), KEYS))
    api.faults.add(flood(60), "sendMessage")
    api.faults.add(DROP_BEFORE, "answerCallbackQuery")
    await polling.owe(Show(chat, Text("held")))
    tapped = ada.tap("Next")
    [tap] = await polling.events()
    polling.channel.acknowledge(tap, "x" * 300)
    polling.channel.show_typing(chat)
    assert await tapped.toast() == "x" * 199 + "…"
    await api.until(lambda: api.calls_to("sendChatAction"))


async def test_no_task_is_left_for_a_chat_that_has_been_served(api, rig):
    people = [api.user(started=True) for _ in range(200)]
    await rig.send(*(Show(Chat(person.id), Text("hi")) for person in people))
    assert all(shown(person.chat) == ["hi"] for person in people)
    for _ in range(2):  # the end of the last call takes this many turns to pass its shield
        await asyncio.sleep(0)
    assert not [task for task in asyncio.all_tasks() if "Sender._serve" in repr(task.get_coro())]


@pytest.mark.parametrize("fault", [DROP_AFTER, BAD_GATEWAY])
async def test_a_reminder_is_tried_again_only_after_a_clear_failure(api, rig, ada, chat, fault):
    api.faults.add(fault, "sendMessage")
    await rig.send(Show(chat, Text("reminder"), background=True))
    assert shown(ada.chat) == ["reminder"]


@pytest.mark.parametrize("background", [True, False])
async def test_a_stop_lets_a_call_that_is_under_way_end(api, rig, ada, chat, background):
    api.faults.add(Stall(0.05), "sendMessage")
    await rig.owe(Show(chat, Text("first"), background=background), Show(chat, Text("second")))
    await api.until(lambda: api.calls[-1].method == "sendMessage")
    await rig.stop()
    assert shown(ada.chat) == ["first"]
    await rig.send()
    assert shown(ada.chat) == ["first", "second"]


async def test_a_reminder_in_flight_is_not_sent_again_after_a_restart(api, rig, ada, chat):
    api.faults.add(Stall(5), "sendMessage")
    await rig.owe(Show(chat, Text("reminder"), background=True))
    await api.until(lambda: api.calls[-1].method == "sendMessage")
    await rig.stop()
    await rig.send(Show(chat, Text("next")))
    assert shown(ada.chat) == ["next"]
