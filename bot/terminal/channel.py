"""Shows the tutor's replies, and remembers which buttons are on offer."""

import tempfile
import time
from functools import cached_property
from itertools import count
from pathlib import Path

from bot.engine.outbox import Outbox
from bot.terminal.display import Display
from bot.tutor.events import Action, Chat, Document, Tap
from bot.tutor.replies import Edit, Keyboard, Reply, SendFile, Show, ShowPicture


class TerminalChannel:
    name = "terminal"

    def __init__(self) -> None:
        self.display = Display()
        # Message ids must go on rising after a restart.
        self.ids = count(time.time_ns() // 1_000_000)
        self.buttons_id = 0
        self._choices: dict[str, Action] = {}
        self._uploads: dict[str, bytes] = {}

    def choice(self, typed: str) -> Action | None:
        return self._choices.get(typed.strip().casefold())

    def upload(self, name: str, content: bytes) -> Document:
        file_id = str(next(self.ids))
        self._uploads[file_id] = content
        return Document(file_id, name, len(content))

    async def download(self, file_id: str) -> bytes:
        return self._uploads.pop(file_id)

    async def is_admin(self, chat_id: int, person_id: int) -> bool:
        return False

    def acknowledge(self, tap: Tap, toast: str) -> None:
        if toast:
            self.display.aside(f"({toast})")

    def show_typing(self, chat: Chat) -> None:
        self.display.aside("…")

    async def deliver(self, outbox: Outbox) -> None:
        while True:
            letter = await outbox.take()
            self._show(letter.reply)
            outbox.settle(letter)

    def _show(self, reply: Reply) -> None:
        self.display.gap()
        match reply:
            case Show() | Edit():
                self.display.message(reply.text)
                self._offer(reply.keyboard)
            case ShowPicture():
                self.display.message(reply.caption)
                self.display.aside(f"🖼  {self._save(f'{next(self.ids)}.png', reply.png)}")
                self._offer(reply.keyboard)
            case SendFile():
                self.display.message(reply.caption)
                self.display.aside(f"📎 {self._save(reply.name, reply.content)}")

    def _offer(self, keyboard: Keyboard) -> None:
        if not keyboard:
            return
        # Where a number may be the answer itself, only `#1` means the first button.
        awaits_typing = any(button.instead_of_typing for row in keyboard for button in row)
        self.buttons_id, self._choices = next(self.ids), {}
        numbers, rows = count(1), []
        for row in keyboard:
            shown = []
            for button in row:
                if isinstance(button.target, Action):
                    number = next(numbers)
                    key = f"#{number}" if awaits_typing else str(number)
                    self._choices.setdefault(button.label.casefold(), button.target)
                    self._choices |= {key: button.target, f"#{number}": button.target}
                    shown.append((key, button.label))
            rows.append(shown)
        self.display.gap()
        self.display.buttons(rows)

    @cached_property
    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="fidan-"))

    def _save(self, name: str, content: bytes) -> Path:
        path = self._folder / name
        path.write_bytes(content)
        return path
