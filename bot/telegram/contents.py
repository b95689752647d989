"""What a message holds: a command, text, a file or other media."""

import re
from typing import NamedTuple

from bot.telegram.api import Json
from bot.telegram.entities import read_text, storable
from bot.tutor.events import Content, Document

# After the command come either blank lines, so that code keeps its indent, or spaces.
_COMMAND = re.compile(r"\s*/(\w{1,64})(?:@(\w+))?(?![\w/@])(?:\s*\n|\s*)")
_TURKISH_I = str.maketrans("İı", "ii")


class Reading(NamedTuple):
    content: Content
    command: str = ""
    addressee: str = ""  # the bot that the command names, in lower case


def read_content(message: Json) -> Reading:
    if "text" in message:
        text = read_text(message["text"], message.get("entities", ()))
    else:
        text = read_text(message.get("caption", ""), message.get("caption_entities", ()))
    # A fence can follow the command with nothing in between.
    code_starts = (span.start for span in text.spans if span.style in ("code", "block"))
    command = addressee = ""
    if found := _COMMAND.match(text.plain, 0, min(code_starts, default=len(text.plain))):
        command, addressee = (part.translate(_TURKISH_I).lower() for part in found.groups(""))
        text = text[found.end() :]
    # An animation also comes as a document.
    file = {} if "animation" in message else message.get("document", {})
    if "text" in message:
        content = Content(text)
    elif "photo" in message or file.get("mime_type", "").startswith("image/"):
        content = Content(text, media="picture")
    elif file:
        name, size = storable(file.get("file_name", "")), int(file.get("file_size", 0))
        content = Content(text, Document(storable(file["file_id"]), name, size))
    else:
        content = Content(text, media="other")
    return Reading(content, command, addressee)
