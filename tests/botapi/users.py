"""A person with a Telegram app."""

import asyncio
import mimetypes
import time
from contextlib import suppress

from tests.botapi.chats import Chat
from tests.botapi.refusals import Refusal
from tests.botapi.tdlib import as_typed, automatic_entities

_ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}


class Tap:
    def __init__(self, chat, user):
        self.at = time.monotonic()
        self.seconds = None
        self._chat = chat
        self._user = user
        self._answered = asyncio.Event()

    def answer(self, text):
        self.seconds = time.monotonic() - self.at
        self._text = text
        if text:
            self._chat.log.append(f"({self._user.name} sees: {text})")
        self._answered.set()

    async def toast(self):
        if not self._answered.is_set():
            await self._chat.wait(self._answered, "the tap was not answered")
        return self._text


class User:
    def __init__(self, api, name, language, started):
        self._api = api
        self.id = next(api.ids)
        self.name = name
        self.json = {"id": self.id, "is_bot": False, "first_name": name, "language_code": language}
        self.chat = Chat(api, {"id": self.id, "type": "private", "first_name": name})
        self.chat.barred = None if started else "bot can't initiate conversation with a user"
        self.reply, self.expect = self.chat.reply, self.chat.expect
        self.transcript = self.chat.transcript
        api.chats[self.id] = self.chat
        api.users[self.id] = self

    def send(self, text, entities=(), **where):
        return self.post(_written("text", text, entities), **where)

    def type(self, markdown, **where):
        return self.send(*as_typed(markdown), **where)

    def send_file(self, name, content, caption="", **where):
        file = self._api.keep_file(name, content)
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        document = file.json | {"file_name": name, "mime_type": kind}
        return self.post({"document": document, **_written("caption", caption)}, file, **where)

    def send_photo(self, caption="", **where):
        photo = self._api.keep_file("photo.jpg", b"photo").json | {"width": 640, "height": 480}
        return self.post({"photo": [photo], **_written("caption", caption)}, **where)

    def send_sticker(self, **where):
        sticker = self._api.keep_file("sticker.webp", b"sticker").json | {"type": "regular"}
        sticker |= {"width": 512, "height": 512, "is_animated": False, "is_video": False}
        return self.post({"sticker": sticker}, **where)

    def post(self, fields, file=None, to=None, topic=0, reply_to=None, anonymous=False):
        """Send a message with any of the Bot API's fields."""
        chat = to or (self._api.chats[reply_to.chat_id] if reply_to else self.chat)
        if chat is self.chat:
            chat.barred = None
        if anonymous:
            assert self in chat.admins, "only an admin can speak as the group"
            fields = fields | {"sender_chat": chat.json}
        topic = topic or (reply_to.topic if reply_to else 0)
        author = _ANONYMOUS if anonymous else self.json
        return self._tell("message", chat.add(chat.compose(author, fields, file, topic, reply_to)))

    def edit(self, message, text, entities=()):
        fields = _written("text" if "text" in message.json else "caption", text, entities)
        dropped = ("entities", "caption", "caption_entities")
        revised = self._api.chats[message.chat_id].revise(message, fields, dropped)
        return self._tell("edited_message", revised)

    def tap(self, label, message=None, to=None):
        """Tap on the newest message that has such a button: its label, part of it, or its index."""
        chat = self._api.chats[message.chat_id] if message else to or self.chat
        for candidate in [message] if message else reversed(chat.messages.values()):
            if button := _find(candidate.buttons, label):
                chat.log.append(f"{self.name} taps [{button['text']}]")
                if "url" in button:
                    return self._follow(button["url"])
                return self.tap_data(button["callback_data"], candidate)
        raise AssertionError(f"there is no button {label!r}\n{chat.transcript()[-3000:]}")

    def tap_data(self, data, message):
        chat = self._api.chats[message.chat_id]
        inaccessible = {"chat": chat.json, "message_id": message.id, "date": 0}
        current = chat.messages.get(message.id)
        query = {"id": str(next(self._api.ids)), "from": self.json, "data": data}
        query |= {"chat_instance": "1", "message": current.json if current else inaccessible}
        tap = self._api.taps[query["id"]] = Tap(chat, self)
        self._api.updates.push({"callback_query": query})
        return tap

    def block(self):
        self.chat.barred = "bot was blocked by the user"
        self.chat.announce_bot(self, "member", "kicked")

    def unblock(self):
        self.chat.barred = None
        self.chat.announce_bot(self, "kicked", "member")

    def _follow(self, url):
        link = f"https://t.me/{self._api.bot['username']}?start="
        assert url.startswith(link), f"{url} does not open a private chat with the bot"
        self.send(f"/start {url.removeprefix(link)}".strip())

    def _tell(self, kind, message):
        if self._api.chats[message.chat_id].reaches_bot(message):
            self._api.updates.push({kind: message.json})
        return message


def _written(field, text, entities=()):
    def apart(found, own):
        return not -own["length"] < own["offset"] - found["offset"] < found["length"]

    entities = list(entities)
    with suppress(Refusal):  # TDLib reads no broken Unicode, which a test may want to send
        entities += [
            new for new in automatic_entities(text) if all(apart(new, e) for e in entities)
        ]
    entities.sort(key=lambda entity: entity["offset"])
    fields = {field: text, "entities" if field == "text" else "caption_entities": entities}
    return {name: value for name, value in fields.items() if value}


def _find(buttons, label):
    if isinstance(label, int):
        return buttons[label] if -len(buttons) <= label < len(buttons) else None
    holding = [button for button in buttons if label in button["text"]]
    return min(holding, key=lambda button: button["text"] != label, default=None)
