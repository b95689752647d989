"""Which styles give way where Telegram cannot show them all.

Left to itself, it shows the code in a spoiler, and past its limit it drops whatever comes last.
"""

import re
from collections.abc import Iterator

from bot.text import SPAN_LIMIT, Span, Text

_BY_IMPORTANCE = (
    "spoiler",
    "block",
    "link",
    "code",
    "quote",
    "strike",
    "bold",
    "italic",
    "underline",
)
_CODE = {"block", "code"}
_SOLID = {*_CODE, "link"}
_EMPHASIS = {"strike", "bold", "italic", "underline"}
# A link to anything else, such as a relative path, gets the whole message refused.
_WEB_ADDRESS = re.compile(r"https?://([\w-]+\.)+[\w-]{2,}(:\d{1,4})?([/?#]\S*)?", re.IGNORECASE)


def untangle(text: Text) -> list[Span]:
    wanted = [
        span
        for span in text.spans
        if 0 <= span.start < span.end <= len(text.plain)
        and (span.style != "link" or _WEB_ADDRESS.fullmatch(span.detail))
    ]
    wanted.sort(key=lambda span: _BY_IMPORTANCE.index(span.style))
    kept: list[Span] = []
    for span in wanted[:SPAN_LIMIT]:
        met = [other for other in kept if other.start < span.end and span.start < other.end]
        if span.style in _EMPHASIS:
            kept += _around_code(span, met)
        elif not any(_gives_way(span, other) for other in met):
            kept.append(span)
    return sorted(kept[:SPAN_LIMIT], key=lambda span: (span.start, -span.end))


def _gives_way(span: Span, other: Span) -> bool:
    if span.style == "quote":
        inside = span.start <= other.start and other.end <= span.end
        return other.style == "quote" or (other.style in _SOLID and not inside)
    return other.style in _SOLID or (other.style == "spoiler" and span.style in _CODE)


def _around_code(span: Span, met: list[Span]) -> Iterator[Span]:
    start = span.start
    for code_start, code_end in sorted((o.start, o.end) for o in met if o.style in _CODE):
        if start < code_start:
            yield Span(span.style, start, code_start)
        start = code_end
    if start < span.end:
        yield Span(span.style, start, span.end)
