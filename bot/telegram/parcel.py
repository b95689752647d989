"""A letter on its way, with what Telegram's refusals have taught us about it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.engine.outbox import Letter
from bot.tutor.replies import Edit, Reply, Show


class Detour(Enum):
    AS_CAPTION = auto()  # the edited message is a picture or a file
    AS_NEW = auto()  # the edited message is gone
    AS_UPLOAD = auto()  # the picture's file id is stale
    AS_DOCUMENT = auto()  # the picture is no fit for a photo
    AS_TEXT = auto()  # the group allows no media, but the caption and buttons are still needed
    NO_TOPIC = auto()  # the topic was deleted


@dataclass(slots=True)
class Parcel:
    letter: Letter
    reply: Reply
    detours: frozenset[Detour] = frozenset()

    @property
    def is_edit(self) -> bool:
        return isinstance(self.reply, Edit)

    @property
    def is_background(self) -> bool:
        return isinstance(self.reply, Show) and self.reply.background

    @property
    def target(self) -> tuple[int, str | int] | None:
        """The screen or message that it edits or sets up, within its chat."""
        match self.reply:
            case Edit(chat=chat, target=target) | Show(chat=chat, screen=target) if target:
                return chat.topic, target
        return None

    def forwarded(self, chat_id: int) -> "Parcel":
        """For the supergroup that the chat has become, where old message ids mean nothing."""
        reply = replace(self.reply, chat=replace(self.reply.chat, id=chat_id))
        if isinstance(reply, Show):
            reply = replace(reply, reply_to=0)
        by_id = isinstance(reply, Edit) and isinstance(reply.target, int)
        return Parcel(self.letter, reply, frozenset([Detour.AS_NEW] if by_id else []))
