"""The order in which repairs are made, for messages and for files."""

from collections.abc import Sequence
from importlib.util import decode_source

from bot.recovery.blocks import fenced_sections, programs
from bot.recovery.margins import dedented, with_first_indent, without_blank_edges
from bot.recovery.message import drafts
from bot.recovery.prompts import without_prompts
from bot.recovery.reading import Reading, best
from bot.recovery.seams import joinings
from bot.recovery.typography import plain_characters
from bot.recovery.words import without_words
from bot.text import Text

_REPAIRS = (plain_characters, without_prompts, without_words, dedented, without_blank_edges)


class UnreadableFileError(Exception):
    """The file is neither UTF-8 nor in an encoding that it declares."""


def readings(parts: Sequence[Text]) -> tuple[Reading, ...]:
    """Distinct readings of a message, or of its parts if it was split: at least one, best first."""
    ranked = (
        (
            rank + passed,
            Reading(draft.source.replace("\r\n", "\n"), draft.guessed or len(parts) > 1),
        )
        for rank, text in enumerate(joinings(parts or [Text()]))
        for passed, draft in drafts(text)
    )
    return tuple(best(ranked, (*_REPAIRS, with_first_indent)))


def file_readings(content: bytes) -> tuple[Reading, ...]:
    """Readings of a `.py` or `.txt` file, which no app has styled, trimmed or split."""
    try:
        source = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise UnreadableFileError(str(error)) from error
    return tuple(best(enumerate(programs(fenced_sections(source))), _REPAIRS))
