"""Styled text as plain characters plus spans, so that nothing ever needs escaping."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

Style: TypeAlias = Literal[
    "bold", "italic", "underline", "strike", "spoiler", "code", "block", "quote", "link"
]

MESSAGE_LIMIT = 4096
SPAN_LIMIT = 100
_ELLIPSIS = "…"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Span:
    """A style on `plain[start:end]`. `detail` is a block's language or a link's address."""

    style: Style
    start: int
    end: int
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""
    spans: tuple[Span, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.plain)

    def __add__(self, other: "Text | str") -> "Text":
        return join("", (self, other))

    def __radd__(self, other: str) -> "Text":
        return join("", (other, self))

    def __getitem__(self, part: slice) -> "Text":
        start, end, _ = part.indices(len(self.plain))
        spans = tuple(
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
            if max(span.start, start) < min(span.end, end)
        )
        return Text(self.plain[start:end], spans)

    @property
    def size(self) -> int:
        """The length as chat apps count it, in UTF-16 units."""
        return utf16_size(self.plain)

    def clipped(self, size: int) -> "Text":
        """This text, cut with an ellipsis if it is longer than `size`."""
        if self.size <= size:
            return self
        kept = self.plain[:size].encode("utf-16-le")[: 2 * (size - len(_ELLIPSIS))]
        return self[: len(kept.decode("utf-16-le", "ignore"))] + _ELLIPSIS


Textual: TypeAlias = Text | str


def utf16_size(plain: str) -> int:
    return len(plain.encode("utf-16-le", "surrogatepass")) // 2


def printable(plain: str) -> str:
    """Replace what a chat, a terminal or a database would choke on."""
    return _UNPRINTABLE.sub("\ufffd", plain.replace("\r\n", "\n"))


def as_text(part: Textual) -> Text:
    return part if isinstance(part, Text) else Text(printable(part))


def join(separator: str, parts: Iterable[Textual | None]) -> Text:
    """Join the parts that are not empty."""
    pieces: list[str] = []
    spans: list[Span] = []
    offset = 0
    for text in (as_text(part) for part in parts if part):
        pieces.append(text.plain)
        spans += (Span(s.style, s.start + offset, s.end + offset, s.detail) for s in text.spans)
        offset += len(text.plain) + len(separator)
    return Text(separator.join(pieces), tuple(spans))


def lines(*parts: Textual | None) -> Text:
    return join("\n", parts)


def paragraphs(*parts: Textual | None) -> Text:
    return join("\n\n", parts)


def styled(style: Style, part: Textual, detail: str = "") -> Text:
    text = as_text(part)
    if not text:
        return text
    return Text(text.plain, (Span(style, 0, len(text.plain), detail), *text.spans))


def bold(part: Textual) -> Text:
    return styled("bold", part)


def italic(part: Textual) -> Text:
    return styled("italic", part)


def code(source: str) -> Text:
    return styled("code", source)


def block(source: str, language: str = "") -> Text:
    return styled("block", source.rstrip().lstrip("\n"), language)
