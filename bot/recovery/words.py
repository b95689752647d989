"""Drop the words that come before and after unfenced code."""

import keyword
import re

from bot.recovery.kinds import CODE, Kind, kind_of
from bot.recovery.reading import Reading
from bot.recovery.scan import WORD, logical_lines, masked

_INTRODUCTION = re.compile(r"\A[^\W\d][\w ,'’]{0,80}[:?] +(?=(?:def|class|import|from) |print\()")
# Over an indented line this is the learner's code, even if too broken to be recognised.
_HEADER = re.compile(r"(?i)(?:class|def|for|if|while|with) [^?]*$")


def without_words(source: str) -> list[Reading]:
    # The trimmed reading goes first, because "thanks" and "this is mine" compile.
    trimmed = trim_words(source)
    return [Reading(source)] if trimmed == source else [Reading(trimmed, True), Reading(source)]


def trim_words(source: str) -> str:
    return _without_closing(_without_opening(source))


def _without_opening(source: str) -> str:
    # Physical lines, since a greeting may leave a bracket open: "olmadı :(".
    start = offset = 0
    for line in masked(source).split("\n"):
        introduction = _INTRODUCTION.match(line)
        if introduction and not keyword.iskeyword(WORD.findall(line.lower())[0]):
            return source[offset + introduction.end() :]
        kind = kind_of(line)
        offset += len(line) + 1
        if kind is Kind.WORDS and not (_HEADER.match(line) and source.startswith(" ", offset)):
            start = offset
        elif line.strip(" #"):
            return source[start:]
    return source


def _without_closing(source: str) -> str:
    lines = logical_lines(source)
    end = len(lines)
    for index in reversed(range(end)):
        line = lines[index]
        kind = kind_of(line.code)
        if line.code and (line.indent or kind in CODE):
            break
        if kind is Kind.WORDS:
            end = index
    else:
        return source
    names = {"print"} | {name for line in lines[: index + 1] for name in WORD.findall(line.code)}
    for index in range(end, len(lines)):
        line = lines[index]
        if kind_of(line.code) is Kind.WORDS and not _only_names(line.code, names):
            return "\n".join(line.text for line in lines[:index])
    return source


def _only_names(code: str, names: set[str]) -> bool:
    """`scores` or `a, b` on the last line asks for a value, as in a notebook."""
    words = WORD.findall(code)
    return (
        bool(words)
        and not code.endswith(("?", "!", ":"))
        and all(w in names or keyword.iskeyword(w) or w.isdigit() or len(w) == 1 for w in words)
    )
