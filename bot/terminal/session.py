"""Turns what is typed in a terminal into events."""

import os
import re
import sys
from pathlib import Path

from bot.engine.engine import Engine
from bot.engine.inbox import Arrival, Inbox
from bot.locales import Words, language_of
from bot.recovery import may_continue
from bot.terminal.channel import TerminalChannel
from bot.terminal.entry import from_keyboard, from_pipe
from bot.text import as_text
from bot.tutor.events import Chat, Content, Event, Message, Person, Tap

_LEARNER_ID = 0  # no Telegram account has it
_COMMAND = re.compile(r"/(\w+)[ \t]*\n?(.*)", re.DOTALL)
_LARGEST_FILE = 1024 * 1024


async def converse(channel: TerminalChannel, inbox: Inbox, engine: Engine, lesson: str) -> None:
    learner = Person(_LEARNER_ID, locale=os.environ.get("LC_ALL") or os.environ.get("LANG", ""))
    words = Words(language_of(learner.locale))
    interactive = sys.stdin.isatty()

    async def say(typed: str) -> None:
        try:
            event = _event(channel, learner, typed)
        except OSError as error:
            channel.display.aside(words.plain("terminal-no-file", name=str(error.filename)))
            return
        await inbox.receive([Arrival(event)])
        await engine.until_idle()
        channel.display.gap()

    channel.display.aside(words.plain("terminal-how"))
    await say(f"/start {lesson}")
    async for typed in from_keyboard() if interactive else from_pipe():
        if typed.strip().lower() in ("/quit", "/exit"):
            break
        if not interactive:
            channel.display.aside(f"› {as_text(typed).plain}")
        if typed.strip():
            await say(typed)


def _event(channel: TerminalChannel, learner: Person, typed: str) -> Event:
    chat, number = Chat(learner.id), next(channel.ids)
    if action := channel.choice(typed):
        return Tap(chat, learner, str(number), channel.buttons_id, action)
    match = _COMMAND.fullmatch(typed.strip())
    command, rest = (match[1].lower(), match[2]) if match else ("", typed)
    content = Content(as_text(rest))
    if command == "file":
        path = Path(rest.strip("'\" ")).expanduser()
        with path.open("rb") as file:
            command, content = (
                "",
                Content(document=channel.upload(path.name, file.read(_LARGEST_FILE))),
            )
    elif may_continue(content.text):
        # A terminal never splits a message, and a file is not taken for a first part.
        content = Content(document=channel.upload("message.py", content.text.plain.encode()))
    return Message(chat, learner, number, content, command)
