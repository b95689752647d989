"""Tell an attempt at code from chatter and questions."""

import re

from bot.recovery.kinds import CODE, Kind, kind_of
from bot.recovery.markers import with_markers
from bot.recovery.message import inline_code
from bot.recovery.prompts import without_prompts
from bot.recovery.reading import Reading, best
from bot.recovery.scan import masked
from bot.recovery.typography import plain_characters
from bot.recovery.words import without_words
from bot.text import Text


def looks_like_code(text: Text) -> bool:
    """Whether the message is an attempt at code, however broken."""
    if "```" in text.plain or any(span.style == "block" for span in text.spans):
        return True
    if inline := inline_code(text):
        return any(_is_offered(piece, text.plain) for piece in inline)
    repairs = (plain_characters, without_prompts, without_words)
    source = best([(0, Reading(with_markers(text)[0].source))], repairs)[0].source
    return any(kind_of(line) in CODE for line in masked(source).split("\n"))


def _is_offered(piece: str, plain: str) -> bool:
    """Inline code in the middle of a sentence is being talked about, unless it is a program."""
    piece = piece.strip()
    introduction = plain.partition(piece)[0].rpartition("\n")[2].strip(" `")
    if not introduction:
        return not re.search(r"\w", plain.partition(piece)[2].partition("\n")[0]) or _is_program(
            piece
        )
    return _is_program(piece) or (
        introduction.endswith((":", "?")) and kind_of(masked(piece)) is Kind.STATEMENT
    )


def _is_program(piece: str) -> bool:
    return "\n" in piece or re.match(r"(?i)def .*: *\S", piece) is not None
