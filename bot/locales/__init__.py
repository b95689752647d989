"""Interface text: one folder of Fluent files for each language.

Messages are Markdown. What is put into them is never read as Markdown, so a learner's words
stay as they are. Fluent reserves `*` at the start of a line: write bold there as `__bold__`.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from fluent.runtime import FluentBundle, FluentResource

from bot.markdown import render
from bot.text import Span, Text, Textual, as_text

Language: TypeAlias = Literal["en", "tr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# Private-use characters hold the place of text arguments while a message is parsed.
_FIRST_SLOT = 0xE000
_SLOT = re.compile("[\ue000-\ue0ff]")


def language_of(locale: str | None) -> Language:
    """Turkish for `tr`, `tr-TR` or `tr_TR.UTF-8`; English for anything else."""
    return "tr" if re.match(r"tr(?![a-z])", locale or "", re.IGNORECASE) else "en"


@dataclass(frozen=True)
class Words:
    """`Words("tr")("hint-title", number=2)` is that message in Turkish."""

    language: Language

    def __call__(self, key: str, /, **values: Textual | float) -> Text:
        numbers = tuple((k, v) for k, v in values.items() if isinstance(v, int | float))
        texts = {k: as_text(v) for k, v in values.items() if isinstance(v, Text | str)}
        template = _template(self.language, key, numbers, tuple(texts))
        return _fill(template, list(texts.values())) if texts else template

    def plain(self, key: str, /, **values: Textual | float) -> str:
        return self(key, **values).plain


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=4096)
def _template(
    language: Language, key: str, numbers: tuple[tuple[str, float], ...], slots: tuple[str, ...]
) -> Text:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    arguments = {**dict(numbers), **{name: chr(_FIRST_SLOT + i) for i, name in enumerate(slots)}}
    markdown, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return render(str(markdown), keep_line_breaks=True)


def _fill(template: Text, values: list[Text]) -> Text:
    plain, spans = template.plain, list(template.spans)
    for slot in reversed(list(_SLOT.finditer(plain))):
        at, value = slot.start(), values[ord(slot[0]) - _FIRST_SLOT]
        growth = len(value.plain) - 1
        plain = plain[:at] + value.plain + plain[at + 1 :]
        spans = [
            Span(
                s.style, s.start + growth * (s.start > at), s.end + growth * (s.end > at), s.detail
            )
            for s in spans
        ]
        spans += (Span(s.style, s.start + at, s.end + at, s.detail) for s in value.spans)
    return Text(plain, tuple(span for span in spans if span.start < span.end))
