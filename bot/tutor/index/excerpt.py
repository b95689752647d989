"""The part of a section that is worth quoting."""

import re
from collections.abc import Mapping

from bot.text import Text, paragraphs
from bot.tutor.index.grams import telling_words

LONGEST_EXCERPT = 600
_GAP = "\n\n"


def excerpt(body: Text, words: Mapping[str, float]) -> Text:
    """The run of whole paragraphs that fits and holds the most of these words."""
    parts = _paragraphs(body)

    def worth(text: Text) -> float:
        return sum(words.get(word, 0) for word in set(telling_words(text.plain)))

    return max((_run(parts[start:]) for start in range(len(parts))), key=worth)


def _paragraphs(body: Text) -> list[Text]:
    """Code and its output stay with the words that introduce them."""
    blocks = [span for span in body.spans if span.style == "block"]
    cuts = [
        gap.end()
        for gap in re.finditer(_GAP, body.plain)
        if not any(block.start <= gap.end() < block.end for block in blocks)
    ]
    ends = [cut - len(_GAP) for cut in cuts] + [len(body.plain)]
    return [body[start:end] for start, end in zip([0, *cuts], ends, strict=True)]


def _run(parts: list[Text]) -> Text:
    run = parts[0]
    for part in parts[1:]:
        if (longer := paragraphs(run, part)).size > LONGEST_EXCERPT:
            break
        run = longer
    return run if run.size <= LONGEST_EXCERPT else _without_code(run).clipped(LONGEST_EXCERPT)


def _without_code(part: Text) -> Text:
    """Half a program is worse than none."""
    starts = [span.start for span in part.spans if span.style == "block" and span.start]
    return part[: min(starts) - len(_GAP)] if starts else part
