"""What the tutor says. Replies are stored as JSON until they are sent."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.text import Text
from bot.tutor.events import Action, Chat


@dataclass(frozen=True, slots=True)
class DeepLink:
    """Opens a private chat with `/start payload`, or offers to add the tutor to a group."""

    payload: str
    to_group: bool = False


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    target: Action | DeepLink
    primary: bool = False
    instead_of_typing: bool = False  # the message awaits a typed answer, perhaps a number


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Show:
    """A new message. If it names a `screen`, later edits of that screen go to it."""

    chat: Chat
    text: Text
    keyboard: Keyboard = ()
    screen: str = ""
    reply_to: int = 0
    background: bool = False  # nobody is waiting for it, so live chats go first
    kind: Literal["show"] = "show"


@dataclass(frozen=True, slots=True)
class Edit:
    """New content for a screen, or for a tapped message by its id. Sent anew if that is gone."""

    chat: Chat
    target: str | int
    text: Text
    keyboard: Keyboard = ()
    kind: Literal["edit"] = "edit"


@dataclass(frozen=True, slots=True)
class ShowPicture:
    chat: Chat
    png: bytes
    caption: Text
    keyboard: Keyboard = ()
    reusable: bool = False  # a lesson's figure: worth uploading only once
    kind: Literal["picture"] = "picture"


@dataclass(frozen=True, slots=True)
class SendFile:
    chat: Chat
    name: str
    content: bytes
    caption: Text
    kind: Literal["file"] = "file"


Reply: TypeAlias = Show | Edit | ShowPicture | SendFile
