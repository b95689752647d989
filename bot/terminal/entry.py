"""Reading messages, some of several lines, from a keyboard or a pipe."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout

_FENCE = "```"
_END = "."
_OPENS_PROGRAM = re.compile(r"(import|from|def|class) \w|# |@\w|[\w, ]+ = |(/run )?.*[:(\[{]\s*$")
_COMMAND = re.compile(r"/[a-z]+(\s|$)")


def _is_complete(entered: list[str]) -> bool:
    """A fenced block ends with its fence, a bare program with a lone dot, anything else at once."""
    first, last = entered[0], entered[-1].strip()
    if _FENCE in first:
        return first.count(_FENCE) > 1 or (len(entered) > 1 and last == _FENCE)
    return last == _END or (len(entered) == 1 and not _OPENS_PROGRAM.match(first))


def _message(entered: list[str]) -> str:
    return "\n".join(entered[:-1] if entered[-1].strip() == _END else entered).rstrip()


async def from_pipe() -> AsyncIterator[str]:
    entered: list[str] = []
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as pipe:  # noqa: ASYNC230
        while line := await asyncio.to_thread(pipe.readline):
            if entered and _FENCE not in entered[0] and _COMMAND.match(line):
                yield _message(entered)
                entered = []
            if entered or line.strip():
                entered.append(line.rstrip("\n"))
                if _is_complete(entered):
                    yield _message(entered)
                    entered = []
    if entered:
        yield _message(entered)


async def from_keyboard() -> AsyncIterator[str]:
    keys = KeyBindings()

    @keys.add("enter")
    def send_or_continue(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        entered = buffer.text.split("\n")
        if _is_complete(entered) or (len(entered) > 2 and not "".join(entered[-2:]).strip()):
            buffer.validate_and_handle()
        elif entered[-1].strip():
            buffer.newline(copy_margin=True)
            buffer.insert_text("    " if entered[-1].rstrip().endswith(":") else "")
        else:
            buffer.newline(copy_margin=False)

    @keys.add("tab")
    def indent(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("    ")

    session: PromptSession[str] = PromptSession(
        "› ", multiline=True, key_bindings=keys, prompt_continuation="  "
    )
    while True:
        try:
            with patch_stdout(raw=True):
                entered = await session.prompt_async()
        except (EOFError, KeyboardInterrupt):
            return
        yield _message(entered.split("\n"))
