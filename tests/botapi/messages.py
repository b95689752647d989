"""A message at one moment, and how it reads in a transcript."""

from dataclasses import dataclass
from textwrap import indent

_MARKS = {
    "bold": "**",
    "italic": "_",
    "underline": "__",
    "strikethrough": "~~",
    "spoiler": "||",
    "code": "`",
}


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    content: bytes

    @property
    def json(self):
        return {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}


@dataclass(frozen=True, slots=True)
class Message:
    json: dict
    file: File | None = None

    @property
    def id(self):
        return self.json["message_id"]

    @property
    def chat_id(self):
        return self.json["chat"]["id"]

    @property
    def topic(self):
        return self.json["message_thread_id"] if self.json.get("is_topic_message") else 0

    @property
    def from_bot(self):
        return self.json["from"]["is_bot"] and "sender_chat" not in self.json

    @property
    def edited(self):
        return "edit_date" in self.json

    @property
    def text(self):
        return self.json.get("text", self.json.get("caption", ""))

    @property
    def entities(self):
        return self.json.get("entities", self.json.get("caption_entities", []))

    @property
    def rows(self):
        return self.json.get("reply_markup", {}).get("inline_keyboard", [])

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    def __str__(self):
        author = self.json.get("sender_chat", {}).get("title") or self.json["from"]["first_name"]
        place = f" in topic {self.topic}" * bool(self.topic)
        heading = f"{author}{' edits' * self.edited} #{self.id}{place}:"
        media = [f"<{kind}>" for kind in ("photo", "sticker") if kind in self.json]
        if "document" in self.json:
            media.append(f"<file {self.file.name}>")
        rows = [" ".join(f"[{button['text']}]" for button in row) for row in self.rows]
        return f"{heading}\n" + indent(
            "\n".join(filter(None, [*media, self._marked(), *rows])), "  "
        )

    def _marked(self):
        encoded = self.text.encode("utf-16-le", "surrogatepass")
        before = {}
        for entity in self.entities:
            opening = closing = _MARKS.get(entity["type"], "")
            if entity["type"] == "pre":
                opening, closing = f"```{entity.get('language', '')}\n", "\n```"
            start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
            before[start] = before.get(start, "") + opening
            before[end] = closing + before.get(end, "")
        for at in sorted(before, reverse=True):
            encoded = encoded[:at] + before[at].encode("utf-16-le") + encoded[at:]
        return encoded.decode("utf-16-le", "replace")
