import pytest

from bot.text import Span, Text
from bot.tutor.events import (
    Action,
    Chat,
    Content,
    Departure,
    Message,
    Migration,
    Person,
    Presence,
)
from bot.tutor.replies import Button, DeepLink, Show

NEXT = Action("next", ("split-criterion", ""), step=7)


def entity(kind, offset, length, **details):
    return {"type": kind, "offset": offset, "length": length, **details}


async def with_button(rig, chat, target=NEXT, topic=0):
    place = Chat(chat.id, chat.id < 0, topic)
    await rig.send(Show(place, Text("Go on?"), ((Button("Next", target),),)))
    return await chat.reply()


async def test_a_message_becomes_an_event(polling, ada):
    sent = ada.send("merhaba")
    person = Person(ada.id, "Ada", "tr")
    assert await polling.events() == [
        Message(Chat(ada.id), person, sent.id, Content(Text("merhaba")))
    ]


async def test_commands_are_read_as_people_type_them(polling, ada):
    readings = {
        "/START": ("start", ""),
        "/QUİZ  gini": ("quiz", "gini"),
        "/hınt": ("hint", ""),
        "/help@fidanbot me": ("help", "me"),
        "/run \r\n\n    if x:\n        y": ("run", "    if x:\n        y"),
        "/run a = 1\n  b": ("run", "a = 1\n  b"),
        "/usr/bin/python": ("", "/usr/bin/python"),
        "1 /2": ("", "1 /2"),
    }
    ada.send("/help@OtherBot")
    for typed in readings:
        ada.send(typed)
    events = await polling.events()
    assert [(e.command, e.content.text.plain) for e in events] == list(readings.values())


async def test_a_fence_may_touch_its_command(polling, ada):
    ada.send("/runprint(1)", [entity("pre", 4, 8, language="python")])
    [event] = await polling.events()
    assert event.command == "run"
    assert event.content.text == Text("print(1)", (Span("block", 0, 8, "python"),))


async def test_markers_that_an_app_took_out_are_kept_as_spans(polling, ada):
    ada.type("/run '🌱🌱' + p**2 + q**2  # see df.info and #tag")
    [event] = await polling.events()
    [span] = event.content.text.spans
    assert (span.style, event.content.text.plain[span.start : span.end]) == ("bold", "2 + q")


async def test_broken_characters_are_stored_with_offsets_intact(api, polling):
    odd = api.user("N\x00ul\ud800")
    odd.send("\x00\udc00🌱[i]", [entity("text_link", 5, 1, url="http://x/\x00")])
    [event] = await polling.events()
    assert event.sender.name == "N\ufffdul\ufffd"
    assert event.content.text == Text("\ufffd\ufffd🌱[i]", (Span("link", 4, 5, "http://x/\ufffd"),))


async def test_media_are_told_apart(polling, ada):
    ada.send_photo()
    ada.send_file("screenshot.png", b"png")
    ada.send_sticker()
    ada.post({"animation": {}, "document": {"file_id": "a", "mime_type": "video/mp4"}})
    ada.post({"pinned_message": {}})
    assert [event.content for event in await polling.events()] == [
        Content(media=media) for media in ("picture", "picture", "other", "other")
    ]


async def test_a_file_can_carry_a_command_and_be_downloaded(polling, ada):
    ada.send_file("gini.py", b"print(1)", caption="/Run")
    [event] = await polling.events()
    document = event.content.document
    assert (event.command, document.name, document.size) == ("run", "gini.py", 8)
    assert await polling.channel.download(document.file_id) == b"print(1)"


async def test_an_edit_is_marked(polling, ada):
    sent = ada.send("x = 1")
    ada.edit(sent, "x = 2")
    _, event = await polling.events()
    assert (event.id, event.edited, event.content.text.plain) == (sent.id, True, "x = 2")


async def test_group_talk_is_not_stored_even_if_the_bot_is_sent_it(api, polling, ada, group):
    talk = ada.send("lunch?", to=group)
    api.updates.push({"message": talk.json})
    group.join(api.user("Bob"))
    assert await polling.events() == []


async def test_replies_carry_what_they_quote(polling, ada, group):
    topic = group.open_topic("Trees")
    task = await with_button(polling, group, topic=topic)
    code = ada.send("print(1)", to=group, topic=topic)
    ada.send("/study", to=group, topic=topic)
    ada.send("/run", reply_to=code)
    ada.send("my answer", reply_to=task)
    events = await polling.events()
    assert {event.chat for event in events} == {Chat(group.id, True, topic, "ML <b>")}
    assert [(event.quoted, event.quotes_tutor) for event in events] == [
        (None, False),
        (Content(Text("print(1)")), False),
        (Content(Text("Go on?")), True),
    ]


async def test_a_thread_of_replies_is_no_topic(polling, ada, group):
    assert "message_thread_id" in ada.send("/run", reply_to=ada.send("1", to=group)).json
    [event] = await polling.events()
    assert event.chat.topic == 0


async def test_those_who_speak_as_a_chat_are_masked(polling, ada, group):
    ada.send("/stop", to=group, anonymous=True)
    ada.post({"text": "/stop", "sender_chat": {"id": -5, "title": "News"}}, to=group)
    assert [event.sender.mask for event in await polling.events()] == ["admin", "channel"]


async def test_comings_and_goings(api, polling, ada):
    bob = api.user("Bob")
    ada.block()
    ada.unblock()
    old = api.group("ML", ada, bob)
    old.announce_bot(ada, "member", "administrator")
    old.leave(bob)
    new = old.upgrade()
    new.remove_bot()
    private, chat, person = Chat(ada.id), Chat(old.id, True, 0, "ML"), Person(ada.id, "Ada", "tr")
    assert await polling.events() == [
        Presence(private, person, present=False),
        Presence(private, person, present=True),
        Presence(chat, person, present=True),
        Departure(chat, Person(bob.id, "Bob", "en")),
        Migration(chat, new.id),
        Migration(chat, new.id),
        Presence(Chat(new.id, True, 0, "ML"), person, present=False),
    ]


@pytest.mark.parametrize("action", [NEXT, Action("a"), Action("a", ("x" * 51,), 1)])
async def test_a_tap_gives_back_its_action_even_on_a_deleted_message(polling, ada, action):
    message = await with_button(polling, ada.chat, action)
    ada.chat.delete(message)
    ada.tap("Next", message)
    [tap] = await polling.events()
    assert (tap.action, tap.message_id) == (action, message.id)


async def test_data_that_we_did_not_sign_for_this_chat_has_no_action(polling, ada, group):
    private, shared = await with_button(polling, ada.chat), await with_button(polling, group)
    data = private.buttons[0]["callback_data"]
    for changed in data.replace("|7|", "|8|"), data[9:], "", "ğ" * 20, "\ud800":
        ada.tap_data(changed, private)
    ada.tap_data(data, shared)
    assert [tap.action for tap in await polling.events()] == [None] * 6


async def test_a_deep_link_starts_a_private_chat(polling, ada, group):
    await with_button(polling, group, DeepLink("split-criterion"))
    ada.tap("Next", to=group)
    [event] = await polling.events()
    assert (event.chat.id, event.command) == (ada.id, "start")
    assert event.content.text.plain == "split-criterion"
    invitation = await with_button(polling, ada.chat, DeepLink("go", to_group=True))
    assert invitation.buttons[0]["url"] == "https://t.me/FidanBot?startgroup=go"


async def test_admins_are_known(api, rig, ada, group):
    bob = api.user("Bob")
    group.join(bob)
    assert await rig.channel.is_admin(group.id, ada.id)
    assert not await rig.channel.is_admin(group.id, bob.id)
    group.remove_bot()
    assert not await rig.channel.is_admin(group.id, ada.id)
