"""What the engine needs from Telegram or the terminal."""

from typing import Protocol

from bot.engine.outbox import Outbox
from bot.tutor.events import Chat, Tap
from bot.tutor.tools import Messenger


class Channel(Messenger, Protocol):
    name: str

    async def deliver(self, outbox: Outbox) -> None:
        """Send the outbox's letters, each chat's in order, until cancelled.

        It is called anew, with a new outbox, whenever this process takes the lead.
        """

    def acknowledge(self, tap: Tap, toast: str) -> None:
        """Answer a tap, without waiting. The toast may be empty."""

    def show_typing(self, chat: Chat) -> None:
        """Show that slow work is going on, without waiting."""
