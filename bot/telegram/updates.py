"""Updates as events. What is none of the tutor's business gives no event."""

from bot.telegram.api import Json
from bot.telegram.buttons import read_action
from bot.telegram.contents import read_content
from bot.telegram.entities import storable
from bot.telegram.identity import Identity
from bot.text import printable
from bot.tutor.events import (
    Chat,
    Departure,
    Event,
    Message,
    Migration,
    Person,
    Presence,
    Tap,
    Trouble,
)

KINDS = ("message", "edited_message", "callback_query", "my_chat_member")
# What reading JSON of the wrong shape raises.
MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)

# Notices that Telegram posts in a learner's name.
_NOTICES = {
    "chat_background_set",
    "forum_topic_created",
    "forum_topic_edited",
    "message_auto_delete_timer_changed",
    "pinned_message",
    "write_access_allowed",
}


def read_update(update: Json, me: Identity) -> Event | None:
    if query := update.get("callback_query"):
        chat = _chat(query["message"])
        action = read_action(query.get("data", ""), chat.id, me)
        message_id = _id(query["message"]["message_id"])
        return Tap(chat, _person(query["from"]), storable(query["id"]), message_id, action)
    if message := update.get("message"):
        return _service(message, me) or _message(message, me, edited=False)
    if message := update.get("edited_message"):
        # A live location is edited every few seconds.
        return None if "location" in message else _message(message, me, edited=True)
    if change := update.get("my_chat_member"):
        was_in, is_in = _is_in(change["old_chat_member"]), _is_in(change["new_chat_member"])
        if was_in != is_in and change["chat"]["type"] != "channel":
            return Presence(_chat(change), _person(change["from"]), is_in)
    return None


def trouble_with(update: Json) -> Trouble | None:
    """For an update that cannot be read: whom to apologise to, if that much can be made out."""
    try:
        source = update.get("callback_query", update)
        chat = _chat(source.get("message") or source["edited_message"])
    except MALFORMED:
        return None
    return Trouble(chat, None)


def _service(message: Json, me: Identity) -> Event | None:
    if new_id := message.get("migrate_to_chat_id"):
        return Migration(_chat(message), _id(new_id))
    if old_id := message.get("migrate_from_chat_id"):
        chat = _chat(message)
        return Migration(Chat(_id(old_id), is_group=True, title=chat.title), chat.id)
    if (member := message.get("left_chat_member")) and member["id"] != me.id:
        return Departure(_chat(message), _person(member))
    return None


def _message(message: Json, me: Identity, edited: bool) -> Message | None:
    if not _NOTICES.isdisjoint(message):
        return None
    chat = _chat(message)
    content, command, addressee = read_content(message)
    quoted = message.get("reply_to_message", {})
    # In a topic, a message that replies to nothing is shown as a reply to the topic's first.
    if "forum_topic_created" in quoted or quoted.get("message_id") == chat.topic:
        quoted = {}
    quotes_tutor = quoted.get("from", {}).get("id") == me.id
    if addressee not in ("", me.username.lower()):
        return None
    if chat.is_group and not (command or quotes_tutor):
        return None
    quote = read_content(quoted).content if quoted else None
    message_id = _id(message["message_id"])
    return Message(
        chat, _sender(message), message_id, content, command, edited, quote, quotes_tutor
    )


def _chat(source: Json) -> Chat:
    chat = source["chat"]
    topic = _id(source["message_thread_id"]) if source.get("is_topic_message") else 0
    return Chat(_id(chat["id"]), chat["type"] != "private", topic, printable(chat.get("title", "")))


def _sender(message: Json) -> Person:
    if not (voice := message.get("sender_chat")):
        return _person(message["from"])
    return Person(
        _id(message["from"]["id"]),
        printable(voice.get("title", "")),
        mask="admin" if voice["id"] == message["chat"]["id"] else "channel",
    )


def _person(user: Json) -> Person:
    name = " ".join((user.get("first_name", ""), user.get("last_name", "")))
    return Person(_id(user["id"]), printable(name).strip(), storable(user.get("language_code", "")))


def _is_in(member: Json) -> bool:
    return bool(member.get("is_member", member["status"] not in ("left", "kicked")))


def _id(value: object) -> int:
    """An id that the database refused would hold up every update behind it."""
    if type(value) is not int or value.bit_length() > 63:
        raise ValueError("not an id")
    return value
