"""A chat's messages, and waiting for the bot's next one."""

import asyncio
import time
from collections import deque
from itertools import count

from tests.botapi.messages import Message
from tests.botapi.refusals import forbidden, require


class Chat:
    def __init__(self, api, json):
        self.api = api
        self.json = json
        self.id = json["id"]
        self.messages = {}
        self.topics = {}
        self.barred = None  # why the bot may not write here
        self.log = []
        self._ids = count(1)
        self._unread = deque()
        self._news = asyncio.Event()

    @property
    def shown(self):
        return [message for message in self.messages.values() if message.from_bot]

    async def reply(self):
        while not self._unread:
            self._news.clear()
            await self.wait(self._news, "no reply came")
        return self._unread.popleft()

    async def expect(self, words):
        try:
            while words not in (message := await self.reply()).text:
                pass
        except AssertionError as error:
            raise AssertionError(f"expected {words!r}, but {error}") from None
        return message

    def read(self):
        return [self._unread.popleft() for _ in range(len(self._unread))]

    def delete(self, message):
        del self.messages[message.id]

    def transcript(self):
        return "\n\n".join(map(str, self.log)) + "\n"

    async def wait(self, event, complaint):
        try:
            async with asyncio.timeout(self.api.patience):
                await event.wait()
        except TimeoutError:
            story = self.transcript()[-3000:]
            raise AssertionError(f"{complaint}\n{story}\nrefused: {self.api.refused}") from None

    def check_open(self):
        if self.barred:
            raise forbidden(self.barred)

    def compose(self, author, fields, file=None, topic=0, reply_to=None):
        json = {"message_id": next(self._ids), "from": author, "chat": self.json, **fields}
        json["date"] = int(time.time())
        if topic:
            require(topic in self.topics, "message thread not found")
            json |= {"message_thread_id": topic, "is_topic_message": True}
        elif reply_to and self.json["type"] == "supergroup":
            json["message_thread_id"] = reply_to.id
        if quoted := reply_to or self.topics.get(topic):
            json["reply_to_message"] = {
                key: value for key, value in quoted.json.items() if key != "reply_to_message"
            }
        return Message(json, file)

    def add(self, message):
        self.messages[message.id] = message
        self.log.append(message)
        if message.from_bot:
            self._unread.append(message)
            self._news.set()
        return message

    def revise(self, message, fields, dropped):
        kept = {key: value for key, value in message.json.items() if key not in dropped}
        return self.add(Message(kept | fields | {"edit_date": int(time.time())}, message.file))

    def reaches_bot(self, message):
        return True

    def announce_bot(self, by, old, new):
        """Tell the bot that its standing here has changed."""

        def member(status):
            return {"user": self.api.bot, "status": status} | (
                {"until_date": 0} if status == "kicked" else {}
            )

        change = {"chat": self.json, "from": by.json, "date": int(time.time())}
        change |= {"old_chat_member": member(old), "new_chat_member": member(new)}
        self.api.updates.push({"my_chat_member": change})
