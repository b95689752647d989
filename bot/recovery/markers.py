"""Put back the `**`, `__`, `~~`, `||`, backticks and link brackets that apps turn into styles."""

import re
from dataclasses import replace
from urllib.parse import unquote

from bot.recovery.highlighting import BARE_DUNDER, was_typed
from bot.recovery.reading import Reading
from bot.recovery.scan import WORD, in_literal, masked
from bot.text import Span, Text

_MARKERS = {"bold": "**", "italic": "__", "strike": "~~", "spoiler": "||", "code": "`"}
_IOS_BOUNDARIES = " \t\n\xa0.,:?!;"


def with_markers(text: Text) -> list[Reading]:
    """The text with the markers that look typed, then with all of them, then as it came."""
    exact = merged(text.spans)
    if not exact:
        return [Reading(text.plain)]
    narrowed = [_narrowed(text.plain, span) for span in exact]
    from_ios = all(_has_ios_shape(text.plain, span) for span in exact if span.style != "link")
    likely, other = (narrowed, exact) if from_ios else (exact, narrowed)
    mask = masked(text.plain)
    typed = [span for span in likely if was_typed(span, text.plain, mask)]
    sure = all(span.style == "code" for span in set(likely) - set(typed))
    choices = [typed, [s for s in other if was_typed(s, text.plain, mask)], likely, []]
    sources = dict.fromkeys(_marked(text.plain, mask, spans) for spans in choices)
    return [Reading(source, rank > 0 or not sure) for rank, source in enumerate(sources)]


def merged(spans: tuple[Span, ...]) -> list[Span]:
    """One span for each pair of markers: Telegram cuts a style wherever another one meets it."""
    code_ends = {span.start: span.end for span in spans if span.style == "code"}
    whole = [span for span in spans if span.style == "link"]
    for span in sorted((s for s in spans if s.style in _MARKERS), key=lambda s: (s.style, s.start)):
        last = whole[-1] if whole and whole[-1].style == span.style else None
        if last and (span.start <= last.end or code_ends.get(last.end) == span.start):
            whole[-1] = replace(last, end=max(last.end, span.end))
        else:
            whole.append(span)
    return whole


def _has_ios_shape(plain: str, span: Span) -> bool:
    """iOS styles the white space before a pair of markers and the character after it too."""
    before, inside = plain[max(span.start - 2, 0) : span.start], plain[span.start : span.end]
    if re.fullmatch(r"\S ", before) and not inside.startswith("  "):
        return False  # `a ** 2 + b ** 2` from any other app
    opens = inside[:1].isspace() or before[-1:] in "\n"
    return opens and (inside[-1:] in _IOS_BOUNDARIES or span.end == len(plain))


def _narrowed(plain: str, span: Span) -> Span:
    inside = plain[span.start : span.end]
    start, end = span.start + inside[:1].isspace(), span.end - (inside[-1:] in _IOS_BOUNDARIES)
    return replace(span, start=start, end=end) if start < end and span.style != "link" else span


def _marked(plain: str, mask: str, spans: list[Span]) -> str:
    has_links = any(span.style == "link" for span in spans)
    spellings = _spellings(plain) if has_links else {}
    marks = []
    for order, span in enumerate(spans):
        if span.style != "link":
            opening = closing = _MARKERS[span.style]
        elif in_literal(mask, span.start):
            opening, closing = "[", f"]({span.detail})"
        else:
            opening, closing = "[", f"]({_arguments(span.detail, spellings)})"
        # At one position, spans close before others open, and the inner one closes first.
        marks.append((span.start, 1, -span.end, order, opening))
        # Overlapping pairs are the exception: the underscores stay with their name in `**__name__`.
        starts_name = span.style == "italic" and BARE_DUNDER.match(plain, span.end)
        marks.append((span.end, 2 if starts_name else 0, -span.start, -order, closing))
    pieces, done = [], 0
    for position, *_, marker in sorted(marks):
        pieces += [plain[done:position], marker]
        done = position
    return "".join(pieces) + plain[done:]


def _spellings(plain: str) -> dict[str, str]:
    """How the text spells each word; in lower case if it has both spellings."""
    return {word.lower(): word for word in sorted(set(WORD.findall(plain)))}


def _arguments(address: str, spellings: dict[str, str]) -> str:
    """`layers[i](X)` arrives as a link to `http://x/`."""
    bare = unquote(re.sub(r"^https?://|/$", "", address))
    if "://" not in address:
        return bare
    return WORD.sub(lambda w: spellings.get(w[0], w[0]) if w[0].islower() else w[0], bare)
