"""What Telegram's apps do to a message, and what the sandbox does with its readings."""

import ast
import json
import re
import warnings

import tdjson

from bot.recovery import readings
from bot.text import Span, Text

STYLES = {"**": "bold", "__": "italic", "~~": "strike", "||": "spoiler", "`": "code"}
TDLIB_STYLES = {
    "Bold": "bold",
    "Italic": "italic",
    "Strikethrough": "strike",
    "Spoiler": "spoiler",
    "Code": "code",
    "Pre": "block",
    "PreCode": "block",
    "TextUrl": "link",
}
MARKER = r"(?P<marker>\*\*|__|~~|\|\||`)"


def td_execute(request):
    return json.loads(tdjson.td_execute(json.dumps(request).encode()))


def tdlib(typed):
    td_execute({"@type": "setLogVerbosityLevel", "new_verbosity_level": 0})
    parsed = td_execute({"@type": "parseMarkdown", "text": {"text": typed}})
    units = parsed["text"].encode("utf-16-le")

    def index(offset):
        return len(units[: 2 * offset].decode("utf-16-le"))

    spans = (
        Span(
            TDLIB_STYLES[entity["type"]["@type"].removeprefix("textEntityType")],
            index(entity["offset"]),
            index(entity["offset"] + entity["length"]),
            entity["type"].get("language") or entity["type"].get("url", ""),
        )
        for entity in parsed["entities"]
    )
    return Text(parsed["text"], tuple(spans))


def styled_by(pattern, typed):
    """Each match loses its markers, and all that is left of it gets their style."""
    plain, spans, done = "", [], 0
    for found in re.finditer(pattern, typed):
        plain += typed[done : found.start()]
        kept = found["left"] + found["inside"] + found["right"]
        spans.append(Span(STYLES[found["marker"]], len(plain), len(plain) + len(kept)))
        plain += kept
        done = found.end()
    return Text(plain + typed[done:], tuple(spans))


def android(typed):
    return styled_by(rf"(?P<left>){MARKER}(?P<inside>.+?)(?P=marker)(?P<right>)", typed)


def desktop(typed):
    pair = rf"(?<!\w)(?P<left>){MARKER}(?P<inside>(?s:.+?))(?P=marker)(?P<right>)(?!\w)"
    return styled_by(pair, typed)


def ios(typed):
    pair = rf"(?P<left>^|\s){MARKER}(?P<inside>.+?)(?P=marker)(?P<right>[\s.,:?!;]|$)"
    return styled_by(pair, typed)


def with_emoticons(typed):
    for keys, shown in {":]": "😏", "<3": "❤️", "3(": "😔", "<<": "«", ">>": "»"}.items():
        typed = typed.replace(keys, shown)
    return typed


def with_curly_quotes(typed):
    opened = re.sub(r"(?<![^\s(\[{])['\"]", lambda quote: "‘“"[quote[0] == '"'], typed)
    return opened.replace("'", "’").replace('"', "”")


def cut(typed, *positions):
    edges = zip((0, *positions), (*positions, len(typed)), strict=True)
    return [Text(typed[start:end].strip()) for start, end in edges]


def tree(source):
    """The program's structure, or None if it does not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<test>", "exec")
            return ast.dump(ast.parse(source))
    except SyntaxError:
        return None


def chosen(options):
    return next((option for option in options if tree(option.source)), options[0])


def run_as(*parts):
    """The source that the sandbox would run, or report the syntax error of."""
    return chosen(readings([Text(p) if isinstance(p, str) else p for p in parts])).source


def marked(picture):
    """`a⟦b2 + c⟧2`: the letter after ⟦ names the span's style, and `⟦ltext→detail⟧` its detail."""
    styles = {"b": "bold", "i": "italic", "c": "code", "p": "block", "l": "link", "s": "spoiler"}
    plain, spans, opened = "", [], []
    for found in re.finditer(r"⟦(.)|(?:→([^⟧]*))?(⟧)|(?s:.)", picture):
        if found[1]:
            opened.append((styles[found[1]], len(plain)))
        elif found[3]:
            spans.append(Span(*opened.pop(), len(plain), found[2] or ""))
        else:
            plain += found[0]
    return Text(plain, tuple(spans))
