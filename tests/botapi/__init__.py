"""A strict stand-in for Telegram's Bot API, on loopback, with the people who use the bot.

    async with BotApi() as api, FidanProcess(api, folder):   # or any bot on api.url, api.token
        ada = api.user("Ada", language="tr")
        ada.send("/start")
        welcome = await ada.reply()
        toast = await ada.tap(welcome.labels[0]).toast()
        await ada.expect("Gini")
        assert api.refused == []

What people do returns at once. What waits is a coroutine, and fails with the transcript after
`api.patience` seconds.

`User`, from `api.user(name, language=, started=)`
    Acts: `send(text, entities=)`, `type(markdown)` (markers become entities, as in an app),
    `send_file(name, content, caption=)`, `send_photo()`, `send_sticker()`, `edit(message, text)`,
    `tap(label or index, message=)`, `tap_data(data, message)`, `block()`, `unblock()`.
    Sending takes `to=group`, `topic=`, `reply_to=message` and `anonymous=True`; `tap` takes
    `to=group`. Tapping a deep link sends `/start payload` in private.
    `await tap.toast()` is the bot's answer, and `tap.seconds` how long it took.
    `reply`, `expect` and `transcript` are those of `user.chat`.

`Chat`
    `await reply()` is the next post or edit not yet read, and `await expect(words)` reads on until
    one holds the words. `read()` takes all the unread ones, `shown` is the bot's messages as they
    stand, `transcript()` is everything as text, and `delete(message)` removes one.

`Group`, a `Chat` from `api.group(title, owner, *members, forum=)`, with the bot in privacy mode
    `admins`, `join(user)`, `leave(user)`, `open_topic(name)`, `delete_topic(id)`, `remove_bot()`
    and `upgrade()`, which returns the supergroup that it becomes.

`Message`, a snapshot
    `id`, `text` (or caption), `entities`, `buttons`, `labels`, `topic`, `edited`, `file`, `json`.

`BotApi(rate_limits=False)`
    `calls` has every `Call` (`method`, `parameters`, `chat_id`, `at`, `status`, `description`),
    and `calls_to(*methods)` picks among them.
    `refused` has those that a correct bot would not have made, or not twice: it leaves out
    injected faults, "not modified" and "query is too old". `profile` has menus and descriptions.
    `await until(condition)` waits for anything; `await quiet()` for the bot to fall silent.
    `updates.push(json)` sends a raw update, `updates.repeat()` the last one again, and
    `updates.next_id` can be set. `updates.pending` is what the bot has not confirmed.
    `faults.add(fault, method=, chat=, times=)` spoils calls with `Refusal(500, ...)`,
    `flood(seconds)`, `BAD_GATEWAY`, `DROP_BEFORE`, `DROP_AFTER` or `Stall(seconds)`;
    `faults.at_random(seed, rate)` does so by chance, and repeats updates too.

`FidanProcess(api, folder, **settings)` is the real `fidan run`, with pacing off unless set
    `await start()`, `stop()` (SIGTERM) and `kill()` may be repeated; `log` is what it has written.

It refuses what Telegram would silently damage: surplus entities and buttons, and entities that
overlap in ways that apps cannot show.
"""

from tests.botapi.chats import Chat
from tests.botapi.faults import BAD_GATEWAY, DROP_AFTER, DROP_BEFORE, Stall
from tests.botapi.groups import Group
from tests.botapi.messages import Message
from tests.botapi.process import FidanProcess
from tests.botapi.refusals import Refusal, flood
from tests.botapi.server import BotApi, Call
from tests.botapi.users import User

__all__ = [
    "BAD_GATEWAY",
    "DROP_AFTER",
    "DROP_BEFORE",
    "BotApi",
    "Call",
    "Chat",
    "FidanProcess",
    "Group",
    "Message",
    "Refusal",
    "Stall",
    "User",
    "flood",
]
