"""Styled text to and from Telegram's entities, whose offsets count UTF-16 units."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from bot.telegram.api import Json
from bot.telegram.nesting import untangle
from bot.text import Span, Style, Text

_TYPES: dict[Style, str] = {
    "bold": "bold",
    "italic": "italic",
    "underline": "underline",
    "strike": "strikethrough",
    "spoiler": "spoiler",
    "code": "code",
    "block": "pre",
    "quote": "blockquote",
    "link": "text_link",
}
_STYLES: dict[str, Style] = {kind: style for style, kind in _TYPES.items()}
_STYLES["expandable_blockquote"] = "quote"
_DETAILS: dict[Style, str] = {"block": "language", "link": "url"}

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")
# Telegram refuses a text that has nothing but these.
_BLANK = re.compile("[\\s\x00-\x20\u180e\u200b-\u200f\u202a-\u202e\u2800\ufeff\ufffc]*")


def storable(plain: str) -> str:
    """Replace what JSON or PostgreSQL refuses, one unit for one, so that offsets stay right."""
    return _UNSTORABLE.sub("\ufffd", plain)


def read_text(plain: str, entities: Iterable[Json]) -> Text:
    """Only the sender's own styles are kept, not the links and mentions that Telegram finds."""
    plain = storable(plain)
    wide = [found.start() + count for count, found in enumerate(_TWO_UNITS.finditer(plain))]

    def index(offset: int) -> int:
        return min(max(0, offset - bisect_left(wide, offset)), len(plain))

    spans = []
    for entity in entities:
        if style := _STYLES.get(entity["type"]):
            offset = int(entity["offset"])
            start, end = index(offset), index(offset + int(entity["length"]))
            detail = entity.get(_DETAILS[style], "") if style in _DETAILS else ""
            if start < end:
                spans.append(Span(style, start, end, storable(detail)))
    return Text(plain, tuple(spans))


def write_text(text: Text, limit: int) -> tuple[str, list[Json]]:
    """Characters and entities that Telegram accepts, or none if there is nothing to see."""
    text = Text(storable(text.plain), text.spans).clipped(limit)
    if _BLANK.fullmatch(text.plain):
        return "", []
    wide = [found.start() for found in _TWO_UNITS.finditer(text.plain)]
    entities = []
    for span in untangle(text):
        start, end = (index + bisect_left(wide, index) for index in (span.start, span.end))
        entity = {"type": _TYPES[span.style], "offset": start, "length": end - start}
        if span.detail and span.style in _DETAILS:
            entity[_DETAILS[span.style]] = storable(span.detail)
        entities.append(entity)
    return text.plain, entities
