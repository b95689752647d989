"""What a bot's text, keyboard and photo must be like."""

import io
import re
from urllib.parse import urlsplit

from tests.botapi.refusals import bad_request, require
from tests.botapi.tdlib import parse_markup

_EMPHASIS = {"bold", "italic", "underline", "strikethrough", "spoiler"}
_CODE = {"code", "pre"}
_QUOTES = {"blockquote", "expandable_blockquote"}
_KINDS = {*_EMPHASIS, *_CODE, *_QUOTES, "text_link"}
_VISIBLE = re.compile("[^\\s\x00-\x20\u180e\u200b-\u200f\u202e\u2800\ufeff\ufffc]")
_DEEP_LINK = re.compile(r"https://t\.me/\w+\?start(?:group)?=(.*)", re.DOTALL)


def units(text):
    try:
        return text.encode("utf-16-le")
    except UnicodeEncodeError:
        raise bad_request("strings must be encoded in UTF-8") from None


def checked_text(parameters, field):
    """The fields that a message gets for a call's "text" or "caption"."""
    entities_field = "entities" if field == "text" else "caption_entities"
    text, entities = parameters.get(field, ""), parameters.get(entities_field, [])
    if entities:
        _check_entities(entities, units(text))
    elif mode := parameters.get("parse_mode"):
        text, entities = parse_markup(text, mode)
    size = len(units(text)) // 2
    require(len(entities) <= 100, "ENTITIES_TOO_LONG")
    if field == "text":
        require(_VISIBLE.search(text), "message text is empty")
        require(size <= 4096, "message is too long")
    else:
        require(size <= 1024, "message caption is too long")
    return {name: value for name, value in ((field, text), (entities_field, entities)) if value}


def _check_entities(entities, encoded):
    open_entities = []
    for entity in sorted(entities, key=lambda entity: entity["offset"]):
        kind, start, end = entity["type"], entity["offset"], entity["offset"] + entity["length"]
        require(kind in _KINDS, "can't parse entities: unsupported type specified")
        require(0 <= start < end <= len(encoded) // 2, "entity is empty or ends after the text")
        for edge in start, end:
            is_low_half = edge < len(encoded) // 2 and 0xDC <= encoded[2 * edge + 1] <= 0xDF
            require(not is_low_half, "entity begins or ends in a middle of a UTF-16 symbol")
        if kind == "text_link":
            _check_url(entity.get("url", ""))
        open_entities = [other for other in open_entities if other[2] > start]
        for other in open_entities:
            fits = _may_hold(other, (kind, start, end)) or _may_hold((kind, start, end), other)
            require(fits, f"a {kind} entity overlaps a {other[0]} entity")
        open_entities.append((kind, start, end))


def _may_hold(outer, inner):
    if outer[0] in _QUOTES and outer[1] <= inner[1] and inner[2] <= outer[2]:
        return inner[0] not in _QUOTES
    return inner[0] in _EMPHASIS and outer[0] not in _CODE


def _check_url(url):
    address = urlsplit(url)
    is_web = address.scheme in ("http", "https") and "." in (address.hostname or "")
    require(is_web or address.scheme == "tg", f"URL '{url}' is invalid: Wrong HTTP URL")


def checked_keyboard(parameters):
    rows = parameters.get("reply_markup", {}).get("inline_keyboard", [])
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    for row in rows:
        require(len(row) <= 8, "too many buttons in a row")
        for button in row:
            _check_button(button)
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _check_button(button):
    require(units(button.get("text", "").strip()), "can't parse inline keyboard button: no text")
    require(button.get("style") in (None, "primary", "success", "danger"), "invalid button style")
    require(("url" in button) != ("callback_data" in button), "text buttons are unallowed")
    if "url" in button:
        _check_url(button["url"])
        if link := _DEEP_LINK.fullmatch(button["url"]):
            require(re.fullmatch(r"[\w-]{0,64}", link[1], re.ASCII), "BUTTON_URL_INVALID")
    else:
        require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")


def checked_photo_size(content):
    from PIL import Image, UnidentifiedImageError

    require(len(content) <= 10 << 20, "file is too big for a photo")
    try:
        width, height = Image.open(io.BytesIO(content)).size
    except UnidentifiedImageError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    fits = width + height <= 10_000 and max(width, height) <= 20 * min(width, height)
    require(fits, "PHOTO_INVALID_DIMENSIONS")
    return {"width": width, "height": height}
