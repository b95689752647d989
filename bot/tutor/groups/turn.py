"""A turn in a group."""

from dataclasses import dataclass
from typing import Any

from bot.locales import Words, language_of
from bot.store.groups import Group, GroupRecords
from bot.text import Text, Textual
from bot.tutor.batch import Batch
from bot.tutor.buttons import Row, keyboard
from bot.tutor.events import Chat, Event, Message
from bot.tutor.replies import Show
from bot.tutor.routes import Routes
from bot.tutor.turn import Turn
from bot.tutor.zones import default_zone


def chat_of(group: Group, topic: int = 0) -> Chat:
    return Chat(group.chat_id, is_group=True, topic=topic)


def zone_of(group: Group) -> str:
    return group.zone or default_zone(language_of(group.language))


class GroupTurn(Turn):
    def __init__(
        self,
        batch: Batch,
        routes: Routes[Any],
        event: Event,
        group: Group,
        *,
        vouched: bool = False,
    ) -> None:
        """`vouched`: the event is being answered a second time, its sender being an admin."""
        super().__init__(batch, routes, event)
        self.group = group
        self.vouched = vouched
        self.groups = GroupRecords.of(batch.records.session)
        self.session = batch.records.session
        self.chat = chat_of(group, event.chat.topic)  # the event may bear an earlier id

    @property
    def words(self) -> Words:
        return Words(language_of(self.group.language))

    def reply(self, text: Text, *rows: Row) -> None:
        quoted = self.event.id if isinstance(self.event, Message) else 0
        if not self.batch.is_flooded(self.chat.id):
            self.batch.send(Show(self.chat, text, keyboard(*rows), reply_to=quoted))

    def toast(self, key: str, **values: Textual | float) -> None:
        if not self.vouched:  # a tap is answered only once
            super().toast(key, **values)


@dataclass(frozen=True)
class Addressed:
    """A reply to one of the tutor's messages."""

    message: Message


@dataclass(frozen=True)
class Arrived:
    """The tutor has been added to the group."""


@dataclass(frozen=True)
class Removed:
    """The tutor is no longer in the group."""


@dataclass(frozen=True)
class Moved:
    """The group has a new chat, where no earlier button works."""
