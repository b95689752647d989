"""From a message's text and styles to drafts of its program."""

import re
from collections.abc import Iterator

from bot.recovery.blocks import Section, block, fenced_sections, programs
from bot.recovery.kinds import CODE, kind_of
from bot.recovery.markers import merged, with_markers
from bot.recovery.reading import Ranked, Reading
from bot.recovery.scan import in_literal, masked
from bot.text import Span, Text

_BACKTICKED = re.compile(r"(?<!`)`([^`]++)`(?!`)")


def drafts(text: Text) -> Iterator[Ranked]:
    if any(span.style == "block" for span in text.spans):
        yield from enumerate(programs(_sections(text)))
        return
    inline = inline_code(text)
    if inline:
        yield 0, Reading("\n".join(inline))
    for rank, marked in enumerate(with_markers(text), bool(inline)):
        for passed, program in enumerate(programs(fenced_sections(marked.source))):
            yield rank + passed, Reading(program.source, marked.guessed or program.guessed)


def _sections(text: Text) -> list[Section]:
    sections, done = [], 0
    for span in sorted((s for s in text.spans if s.style == "block"), key=lambda s: s.start):
        sections += [
            Section(with_markers(text[done : span.start])[0].source, fenced=False),
            block(span.detail, text.plain[span.start : span.end]),
        ]
        done = span.end
    return [*sections, Section(with_markers(text[done:])[0].source, fenced=False)]


def inline_code(text: Text) -> list[str]:
    """The code in a message that has it all in inline code, with nothing but words around."""
    plain = text.plain
    spans = [span for span in merged(text.spans) if span.style == "code"]
    if not spans and "```" in plain:
        return []
    spans = spans or [Span("code", *found.span()) for found in _BACKTICKED.finditer(plain)]
    mask = masked(plain)
    if not spans or any(in_literal(mask, span.start) for span in spans):
        return []
    pieces, around, done = [], [], 0
    for span in spans:
        gap = plain[done : span.start]
        piece = _BACKTICKED.sub(r"\1", plain[span.start : span.end])
        indent = gap.rpartition("\n")[2]
        is_code = any(kind_of(line) in CODE for line in masked(piece).split("\n"))
        if is_code or not indent.strip():
            pieces.append((piece.lstrip(" ") if indent.strip() else indent + piece, is_code))
        around += [mask[done : span.start], "word"]
        done = span.end
    if any(kind_of(line) in CODE for line in ("".join(around) + mask[done:]).split("\n")):
        return []
    return [piece for piece, _ in pieces] if any(is_code for _, is_code in pieces) else []
