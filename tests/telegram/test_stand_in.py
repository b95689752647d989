"""Other tests trust that the stand-in refuses what Telegram would."""

import asyncio

import aiohttp
import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup

from tests.botapi import BotApi


@pytest.fixture
async def call(api):
    async with aiohttp.ClientSession() as session:

        async def post(method, to=api, **parameters):
            async with session.post(f"{to.url}/bot{to.token}/{method}", json=parameters) as answer:
                return await answer.json()

        yield post


def entities(*triples):
    return [dict(zip(("type", "offset", "length"), triple, strict=True)) for triple in triples]


def keyboard(*buttons):
    return {"inline_keyboard": [[{"text": "a", **button} for button in buttons]]}


async def test_bad_messages_are_refused_and_recorded(api, ada, call):
    cases = {
        "empty": {"text": " \u200b"},
        "too long": {"text": "🌱" * 2049},
        "can't parse entities": {"text": "x < 3", "parse_mode": "HTML"},
        "UTF-8": {"text": "\ud800"},
        "after the text": {"entities": entities(("bold", 0, 5))},
        "middle of a UTF-16": {"entities": entities(("bold", 0, 1))},
        "overlaps": {"entities": entities(("pre", 0, 4), ("code", 2, 1))},
        "ENTITIES_TOO_LONG": {"entities": entities(("bold", 2, 1)) * 101},
        "Wrong HTTP URL": {"entities": entities(("text_link", 2, 1))},
        "BUTTON_DATA_INVALID": {"reply_markup": keyboard({"callback_data": "ğ" * 33})},
        "in a row": {"reply_markup": keyboard(*[{"callback_data": "a"}] * 9)},
        "BUTTON_URL_INVALID": {"reply_markup": keyboard({"url": "https://t.me/b?start=a.b"})},
        "thread not found": {"message_thread_id": 3},
        "replied not found": {"reply_parameters": {"message_id": 3}},
        "chat not found": {"chat_id": 1},
        "can't initiate": {"chat_id": api.user("Stranger").id},
    }
    for words, change in cases.items():
        answer = await call("sendMessage", **{"chat_id": ada.id, "text": "🌱ab", **change})
        assert words in answer["description"]
    assert len(api.refused) == len(cases)
    assert ada.chat.shown == []


async def test_a_repeated_update_does_not_jump_the_queue(api, ada, call):
    ada.send("one")
    ada.send("two")
    api.updates.repeat()
    updates = (await call("getUpdates"))["result"]
    assert [update["message"]["text"] for update in updates] == ["one", "two", "two"]


async def test_a_second_poller_ends_the_first(call):
    polls = [asyncio.create_task(call("getUpdates", timeout=0.2)) for _ in range(2)]
    answers = await asyncio.gather(*polls)
    assert {answer.get("error_code") for answer in answers} == {409, None}


async def test_a_group_s_21st_post_in_a_minute_gets_429(call):
    async with BotApi(rate_limits=True) as strict:
        group = strict.group("ML", strict.user())
        answers = [await call("sendMessage", strict, chat_id=group.id, text="a") for _ in range(21)]
    assert [answer["ok"] for answer in answers] == [True] * 20 + [False]
    assert answers[-1]["parameters"]["retry_after"] > 30


async def test_a_stock_bot_can_use_it_and_the_transcript_tells_the_story(api, ada, group):
    async with Bot(api.token, f"{api.url}/bot", f"{api.url}/file/bot") as bot:
        ada.send("talk that privacy mode hides", to=group)
        ada.send_file("a.py", b"x = 1", caption="/run")
        [update] = await bot.get_updates()
        file = await update.message.document.get_file()
        assert await file.download_as_bytearray() == b"x = 1"
        markup = InlineKeyboardMarkup([[InlineKeyboardButton("Next", callback_data="n")]])
        await bot.send_message(ada.id, "🌱 <b>1 &lt; 2</b>", "HTML", reply_markup=markup)
        ada.tap("Next")
        [update] = await bot.get_updates(update.update_id + 1)
        await update.callback_query.answer("Right")
        await update.callback_query.edit_message_text("Done")
        assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ada.id]
    assert ada.transcript().split("\n\n") == [
        "Ada #1:\n  <file a.py>\n  /run",
        "Fidan #2:\n  🌱 **1 < 2**\n  [Next]",
        "Ada taps [Next]",
        "(Ada sees: Right)",
        "Fidan edits #2:\n  Done\n",
    ]
