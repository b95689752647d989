import asyncio
import socket

import aiohttp
import pytest

from bot.errors import SetupError
from bot.tutor.events import Chat, Trouble
from tests.botapi import BAD_GATEWAY, DROP_AFTER, Refusal, flood

SECRET = "X-Telegram-Bot-Api-Secret-Token"


def texts(events):
    return [event.content.text.plain for event in events]


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


async def start_webhook(api, rig):
    listen = free_address()
    rig.start(rig.channel.serve_webhook(f"http://{listen}/hook", listen))
    return await api.until(lambda: api.updates.webhook)


@pytest.fixture(params=["polling", "webhook"])
async def either(request, api, rig):
    if request.param == "polling":
        rig.start(rig.channel.poll())
    else:
        await start_webhook(api, rig)
    return rig


async def test_a_repeated_update_is_stored_once(api, either, ada):
    ada.send("one")
    assert texts(await either.events()) == ["one"]
    api.updates.repeat()
    ada.send("two")
    assert texts(await either.events()) == ["two"]


async def test_ids_may_restart_lower(api, either, ada):
    ada.send("before")
    await either.events()
    api.updates.next_id = 5
    ada.send("after")
    assert texts(await either.events()) == ["after"]


async def test_nothing_is_confirmed_while_the_store_is_down(api, either, ada):
    with either.database_locked():
        ada.send("keep me")
        await asyncio.sleep(0.15)
        assert len(api.updates.pending) == 1
    assert texts(await either.events()) == ["keep me"]


async def test_an_unreadable_update_gets_an_apology_and_blocks_nothing(api, either, ada, caplog):
    ada.post({"text": "private words", "entities": [{"type": "bold"}]})
    ada.post({"text": "hello", "from": ada.json | {"id": 2**70}})
    api.updates.push({"message": {"text": "no chat"}})
    ada.send("next")
    *troubles, last = await either.events()
    assert troubles == [Trouble(Chat(ada.id), None)] * 2
    assert texts([last]) == ["next"]
    assert caplog.text.count("cannot be read") == 3
    assert "private words" not in caplog.text


async def test_polling_replaces_a_webhook_and_keeps_what_waited(api, rig, ada):
    await start_webhook(api, rig)
    await rig.stop()
    for number in range(150):
        ada.send(str(number))
    rig.start(rig.channel.poll())
    assert texts(await rig.events()) == [str(number) for number in range(150)]


async def test_polling_backs_off_and_outlasts_failures(api, rig, ada):
    for fault in Refusal(409, "Conflict"), BAD_GATEWAY, DROP_AFTER, flood(0.01):
        api.faults.add(fault, "getUpdates")
    ada.send("still here")
    rig.start(rig.channel.poll())
    assert texts(await rig.events()) == ["still here"]
    first, _, third, *_ = api.calls_to("getUpdates")
    assert third.at - first.at >= 0.15


async def test_the_webhook_takes_only_updates_from_telegram(api, rig, ada):
    hook = await start_webhook(api, rig)
    message = ada.chat.compose(ada.json, {"text": "hello"}).json
    update, right = {"update_id": 1, "message": message}, hook["secret_token"]

    async with aiohttp.ClientSession() as session:

        async def status(secret, **body):
            async with session.post(hook["url"], headers={SECRET: secret}, **body) as response:
                return response.status

        for wrong in "", right[:-1], "ğ", api.token:
            assert await status(wrong, json=update) == 403
        assert await status(right, json=update | {"padding": "x" * 2**20}) == 413
        for junk in b"\xff", b"[]", b"{}", b"[" * 100_000:
            assert await status(right, data=junk) == 400
        with rig.database_locked():
            assert await status(right, json=update) == 503
        assert await rig.stored() == []
        assert await status(right, json=update) == 200
    assert texts(await rig.stored()) == ["hello"]


async def test_a_webhook_that_cannot_be_set_up_says_why(api, rig):
    async def complaint(url, listen):
        with pytest.raises(SetupError) as caught:
            await rig.channel.serve_webhook(url, listen)
        return str(caught.value)

    assert "HOST:PORT" in await complaint(api.url, "8443")
    assert "cannot listen" in await complaint(api.url, api.url.removeprefix("http://"))
    assert "FIDAN_WEBHOOK_URL" in await complaint("nowhere", free_address())
