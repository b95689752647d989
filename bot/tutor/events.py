"""What can happen to a conversation. Events are stored as JSON until they are handled."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from bot.text import Text


@dataclass(frozen=True, slots=True)
class Chat:
    """A private chat has its learner's id."""

    id: int
    is_group: bool = False
    topic: int = 0
    title: str = ""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str = ""
    locale: str = ""
    # Someone speaking as the group itself or as a channel. Such people share one id.
    mask: Literal["admin", "channel"] | None = None


@dataclass(frozen=True, slots=True)
class Action:
    """What a button does. One with a `step` works only while the conversation is at that step.

    A button has room for 56 ASCII bytes: name, step and arguments, with a separator between each.
    """

    name: str
    args: tuple[str, ...] = ()
    step: int = 0


@dataclass(frozen=True, slots=True)
class Document:
    file_id: str
    name: str
    size: int


@dataclass(frozen=True, slots=True)
class Content:
    text: Text = field(default_factory=Text)  # or the caption
    document: Document | None = None
    media: Literal["picture", "other"] | None = None


@dataclass(frozen=True, slots=True)
class Message:
    chat: Chat
    sender: Person
    id: int
    content: Content  # without the command
    command: str = ""  # lower case, with no slash
    edited: bool = False
    quoted: Content | None = None  # the message that this one replies to
    quotes_tutor: bool = False
    kind: Literal["message"] = "message"


@dataclass(frozen=True, slots=True)
class Tap:
    chat: Chat
    sender: Person
    id: str
    message_id: int
    action: Action | None  # None: not a button that we made for this chat
    kind: Literal["tap"] = "tap"


@dataclass(frozen=True, slots=True)
class Signal:
    """The tutor's own word to itself: a timer that came due, or the result of a job."""

    chat: Chat
    sender: Person | None
    name: str
    payload: str  # JSON
    kind: Literal["signal"] = "signal"


@dataclass(frozen=True, slots=True)
class Presence:
    """The tutor was added to or removed from a group, or unblocked or blocked by a learner."""

    chat: Chat
    sender: Person | None
    present: bool
    kind: Literal["presence"] = "presence"


@dataclass(frozen=True, slots=True)
class Departure:
    """`sender` has left the group."""

    chat: Chat
    sender: Person
    kind: Literal["departure"] = "departure"


@dataclass(frozen=True, slots=True)
class Migration:
    """The group has a new id. The same one may be reported more than once."""

    chat: Chat
    new_id: int
    sender: None = None
    kind: Literal["migration"] = "migration"


@dataclass(frozen=True, slots=True)
class Trouble:
    """Something of this chat's was set aside, or has to wait for the runner."""

    chat: Chat
    sender: Person | None
    waiting: bool = False
    kind: Literal["trouble"] = "trouble"


Event: TypeAlias = Message | Tap | Signal | Presence | Departure | Migration | Trouble
