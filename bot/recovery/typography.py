"""Undo what keyboards and apps put in place of typed characters.

None of these characters is valid Python outside a string or a comment, so code that is fine
comes through unchanged.
"""

import re
import unicodedata

from bot.recovery.reading import Reading
from bot.recovery.scan import DOUBLE_QUOTES, SINGLE_QUOTES, literals

_TYPED = {
    **dict.fromkeys(SINGLE_QUOTES, "'"),
    **dict.fromkeys(DOUBLE_QUOTES, '"'),
    **dict.fromkeys("–−‐‑", "-"),
    "—": "--",
    "«": "<<",
    "»": ">>",
    "…": "...",
    # Those of Telegram Desktop's emoticons and short names that can occur in Python.
    "😏": ":]",
    "❤": "<3",
    "😔": "3(",
    "😷": ":X",
    "😠": ">(",
    "😡": ">((",
    "😩": ":((",
    "😞": ":-(",
    "😋": ":-p",
    "😃": ":-D",
    "😢": ":'(",
    "😭": ":_(",
    "😳": "8|",
    "😲": "8o",
    "😰": ";o",
    "😨": ":o ",
    "😆": "xD ",
    "💯": ":100:",
}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_FIELD = re.compile(r"\{\{|\{[^{}]*\}")


def plain_characters(source: str) -> list[Reading]:
    spaced = _retyped(source, spaces_only=True)
    options = (_retyped(source), _retyped(source, bolder=True))
    return [Reading(option, option != spaced) for option in dict.fromkeys(options)]


def _retyped(source: str, *, spaces_only: bool = False, bolder: bool = False) -> str:
    """`bolder` also mends f-string fields and half-curled strings, which may harm sound code."""
    if source.isascii():
        return source
    mend = _respaced if spaces_only else _as_typed
    pieces, done = [], 0
    for found in literals(source, any_closes=bolder):
        literal = found[0] if spaces_only or found["comment"] else _requoted(found, bolder)
        pieces += [mend(source[done : found.start()]), literal]
        done = found.end()
    return "".join(pieces) + mend(source[done:])


def _requoted(found: re.Match[str], bolder: bool) -> str:
    string = found["string"]
    quote = _TYPED[string[0]]
    width = 3 if len(string) >= 6 and _as_typed(string[:3]) == quote * 3 else 1
    opening, content, closing = string[:width], string[width:-width], string[-width:]
    if found["formatted"] and (bolder or string[0] != quote):
        content = _FIELD.sub(lambda field: _as_typed(field[0]), content)
    return found[0].removesuffix(string) + _as_typed(opening) + content + _as_typed(closing)


def _respaced(code: str) -> str:
    def plain(found: re.Match[str]) -> str:
        spaces = {"Zs": " ", "Zl": "\n", "Zp": "\n", "Cf": ""}
        return spaces.get(unicodedata.category(found[0]), found[0])

    return _NOT_ASCII.sub(plain, code)


def _as_typed(code: str) -> str:
    def typed(found: re.Match[str]) -> str:
        character = found[0]
        is_emoji = "\u2600" <= character <= "\u27bf" or "\U0001f300" <= character <= "\U0001faff"
        return _TYPED.get(character, "" if is_emoji or character == "\ufe0f" else character)

    return _NOT_ASCII.sub(typed, _respaced(code))
