"""Move code that was copied from an indented place back to the left edge."""

import re

from bot.recovery.reading import Reading
from bot.recovery.scan import Line, statements

_HEADER = re.compile(r"(?i)(?:async|class|def|for|if|try|while|with)\b")


def dedented(source: str) -> list[Reading]:
    return [Reading(_shifted(source, _margin(statements(source))))]


def with_first_indent(source: str) -> list[Reading]:
    """Apps trim a message's first indent, which leaves the other lines too far to the right."""
    lines = statements(source)
    margin = _margin(lines[1:])
    if not margin or lines[0].indent or (lines[0].opens_block and lines[1].indent == margin):
        return [Reading(source)]
    options = [Reading(_shifted(source, margin), True), Reading(source)]
    # Under a header, an indent is expected: a missing colon or a slip is the likelier fault.
    return options[::-1] if lines[0].opens_block or _HEADER.match(lines[0].code) else options


def without_blank_edges(source: str) -> list[Reading]:
    return [Reading(re.sub(r"\A(?:[ \t]*+\n)+", "", source.rstrip()))]


def _margin(lines: list[Line]) -> str:
    return min((line.indent for line in lines), key=len, default="")


def _shifted(source: str, margin: str) -> str:
    return "\n".join(line.removeprefix(margin) for line in source.split("\n"))
