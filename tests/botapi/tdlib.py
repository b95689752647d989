"""Telegram's own text parsers, which TDLib runs offline."""

import json
from functools import cache

from tests.botapi.refusals import bad_request, require

_TD_NAMES = {
    "bold": "Bold",
    "italic": "Italic",
    "underline": "Underline",
    "strikethrough": "Strikethrough",
    "spoiler": "Spoiler",
    "code": "Code",
    "pre": "Pre",
    "blockquote": "BlockQuote",
    "expandable_blockquote": "ExpandableBlockQuote",
    "text_link": "TextUrl",
    "bot_command": "BotCommand",
    "url": "Url",
    "mention": "Mention",
    "hashtag": "Hashtag",
}
_API_NAMES = {td: api for api, td in _TD_NAMES.items()} | {"PreCode": "pre"}
_MODES = {
    "html": {"@type": "textParseModeHTML"},
    "markdown": {"@type": "textParseModeMarkdown", "version": 1},
    "markdownv2": {"@type": "textParseModeMarkdown", "version": 2},
}


def parse_markup(text, parse_mode):
    require(parse_mode.lower() in _MODES, "unsupported parse_mode")
    parsed = _execute("parseTextEntities", text=text, parse_mode=_MODES[parse_mode.lower()])
    return parsed["text"], _from_td(parsed)


def as_typed(text, entities=()):
    """What is left of a text and its entities when an app has taken out its markers."""
    parsed = _execute("parseMarkdown", text={"text": text, "entities": _to_td(entities)})
    return parsed["text"], _from_td(parsed)


def automatic_entities(text):
    return _from_td(_execute("getTextEntities", text=text))


@cache
def _library():
    import tdjson

    tdjson.td_execute(b'{"@type": "setLogVerbosityLevel", "new_verbosity_level": 0}')
    return tdjson


def _execute(method, **arguments):
    answer = json.loads(_library().td_execute(json.dumps({"@type": method, **arguments}).encode()))
    if answer["@type"] == "error":
        raise bad_request(answer["message"][:1].lower() + answer["message"][1:])
    return answer


def _details(entity):
    return {key: entity[key] for key in ("url", "language") if key in entity}


def _to_td(entities):
    def kind(entity):
        name = "PreCode" if "language" in entity else _TD_NAMES[entity["type"]]
        return {"@type": f"textEntityType{name}", **_details(entity)}

    return [{"offset": e["offset"], "length": e["length"], "type": kind(e)} for e in entities]


def _from_td(parsed):
    return [
        {"type": name, "offset": e["offset"], "length": e["length"], **_details(e["type"])}
        for e in parsed["entities"]
        if (name := _API_NAMES.get(e["type"]["@type"].removeprefix("textEntityType")))
    ]
