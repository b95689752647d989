import logging
import socket
import traceback

import pytest

from bot.errors import SetupError
from bot.telegram import TelegramChannel
from bot.text import Text
from bot.tutor.events import Chat
from bot.tutor.replies import Show
from tests.botapi import BAD_GATEWAY, DROP_BEFORE, Refusal, Stall


async def complaint(token, url):
    with pytest.raises(SetupError) as caught:
        async with TelegramChannel(token, url, True, None):
            pass
    assert token not in "".join(traceback.format_exception(caught.value, limit=0))
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("token", ["no colon", "12:with space", "12:a/b", "12:şey"])
async def test_a_malformed_token_is_never_sent(api, token):
    assert "not a bot token" in await complaint(token, api.url)
    assert api.calls == []


async def test_a_rejected_token_names_the_setting(api):
    assert "rejected FIDAN_TOKEN" in await complaint("1:revoked", api.url)


async def test_an_address_with_no_scheme_names_the_setting(api):
    assert "FIDAN_API_URL" in await complaint(api.token, api.url.removeprefix("http://"))


async def test_an_unreachable_api_is_named(api):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert f"cannot reach Telegram at {url}" in await complaint(api.token, url)


async def test_a_hiccup_at_start_is_outlasted(api, idle_rig):
    api.faults.add(BAD_GATEWAY, "getMe")
    async with idle_rig.channel as channel:
        assert channel.me.username == "FidanBot"


async def test_menus_are_set_for_each_language_and_kind_of_chat(api, rig):
    await api.until(lambda: ("short_description", "tr") in api.profile)
    for language in "", "tr":
        assert list(api.profile["all_private_chats", language])[:2] == ["start", "lessons"]
        assert list(api.profile["all_group_chats", language])[:2] == ["study", "stop"]
    assert "ders" in api.profile["description", "tr"]
    assert "lesson" in api.profile["description", ""]
    assert api.refused == []


async def test_slow_menus_hold_nothing_up(api, idle_rig, ada):
    api.faults.add(Stall(60), "setMyCommands")
    async with idle_rig.channel:
        await api.until(lambda: api.calls_to("setMyCommands"))
        await idle_rig.send(Show(Chat(ada.id), Text("hello")))
        await idle_rig.stop()
    assert (await ada.reply()).text == "hello"
    assert api.profile == {}


async def test_a_token_revoked_later_ends_the_polling(api, rig):
    api.faults.add(Refusal(401, "Unauthorized"), "getUpdates")
    with pytest.raises(SetupError, match="rejected FIDAN_TOKEN"):
        await rig.channel.poll()


async def test_logs_hold_neither_the_token_nor_a_message(api, idle_rig, ada, caplog):
    for name in "bot", "telegram", "telegram.Bot", "aiohttp":
        caplog.set_level(logging.DEBUG, name)
    channel = TelegramChannel(api.token, api.url, False, idle_rig.inbox)
    for fault in BAD_GATEWAY, DROP_BEFORE:
        api.faults.add(fault, "sendMessage")
        api.faults.add(fault, "getUpdates")
    idle_rig.channel = channel
    async with channel:
        idle_rig.start(channel.poll())
        ada.send("private words")
        await idle_rig.send(Show(Chat(ada.id), Text("private words")))
        await idle_rig.events()
        await idle_rig.stop()
    assert "will keep trying" in caplog.text
    assert api.token not in caplog.text
    assert "private words" not in caplog.text
