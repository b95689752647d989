"""A learner's output and source, fitted into a chat message."""

from collections.abc import Sequence

from bot.grading.display import ELLIPSIS, clip
from bot.grading.verdict import Program
from bot.locales import Words
from bot.sandbox.job import Outcome
from bot.text import Text, block, lines, utf16_size

_CHARACTERS_A_LINE = 40  # a short line takes as much of the screen as a full one
_SOURCE_ROOM = 1200


def fits(output: str, room: int) -> bool:
    return utf16_size(output) <= room and output.strip().count("\n") < room // _CHARACTERS_A_LINE


def output_block(output: str, room: int, language: str = "") -> Text:
    """All of the output, or its head and its tail."""
    if fits(output, room):
        return block(output, language)
    output = output.strip("\n").replace("\r\n", "\n")
    head, tail = _beginning(output, room // 2), _beginning(output[::-1], room // 2)[::-1]
    return block(f"{head}\n{ELLIPSIS}\n{tail}", language)


def _beginning(output: str, room: int) -> str:
    kept = clip(output, room).split("\n")
    whole_lines = kept[:-1] or kept
    return "\n".join(whole_lines[: room // _CHARACTERS_A_LINE])


def program_run(outcome: Outcome, programs: Sequence[Program]) -> Program:
    index = outcome.source_index or 0
    return programs[index if 0 <= index < len(programs) else 0]


def guessed_reading(program: Program, words: Words) -> Text | None:
    if not program.guessed:
        return None
    return lines(words("run-guessed"), output_block(program.source, _SOURCE_ROOM, "python"))
