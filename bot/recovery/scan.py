"""Where strings, comments and statements lie, in text that need not be valid Python."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

SINGLE_QUOTES = "'‘’‚"
DOUBLE_QUOTES = '"“”„'
WORD = re.compile(r"\w+")


def _strings(family: str, any_closes: bool) -> Iterator[str]:
    straight, curly = family[0], family[1:]
    for opening, closing in ((straight, family if any_closes else straight), (curly, family)):
        yield rf"(?=[{opening}])[{family}]{{3}}(?:\\.|(?![{closing}]{{3}}).)*+[{closing}]{{0,3}}"
        # Since Python 3.12 a field of an f-string may hold the string's own kind of quote.
        field = r"(?(formatted)(?:\{\{|\{[^{}\n]*+\})|(?!))"
        yield rf"[{opening}](?:\\.|{field}|[^{closing}\\\n])*+[{closing}]"


@cache
def _literal(any_closes: bool) -> re.Pattern[str]:
    strings = "|".join((*_strings(SINGLE_QUOTES, any_closes), *_strings(DOUBLE_QUOTES, any_closes)))
    prefix = r"(?:\b(?i:(?P<formatted>fr?|rf)|br?|rb?|u))?"
    apostrophe = r"\b(?!(?i:[rbfu]{1,2}|and|else|if|in|is|not|or|return)['’])[^\W\d]++['’](?=\w)"
    return re.compile(rf"(?s)(?P<comment>#[^\n]*)|\\.|{apostrophe}|{prefix}(?P<string>{strings})")


def literals(source: str, *, any_closes: bool = False) -> Iterator[re.Match[str]]:
    """Comments and strings. With `any_closes`, a curly quote can end what a straight one began."""
    return (found for found in _literal(any_closes).finditer(source) if found.lastgroup)


@lru_cache(maxsize=8)  # one repair after another asks about the same source
def masked(source: str) -> str:
    """The source with every character of a string turned into `"`, and of a comment into `#`."""
    pieces, done = [], 0
    for found in literals(source):
        pieces += [source[done : found.start()], ("#" if found["comment"] else '"') * len(found[0])]
        done = found.end()
    return "".join(pieces) + source[done:]


def in_literal(mask: str, position: int) -> bool:
    """Whether something put in at `position` would be part of a string or a comment."""
    return position > 0 and (mask[position - 1] == "#" or mask.startswith('""', position - 1))


@dataclass(frozen=True, slots=True)
class Line:
    """A logical line: brackets, strings and backslashes carry it over line ends."""

    text: str
    code: str  # masked, without its indent and its last comment
    unclosed: bool = False

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip(" \t"))]

    @property
    def opens_block(self) -> bool:
        return self.code.endswith(":")


def logical_lines(source: str) -> list[Line]:
    mask = masked(source)
    lines, start, depth = [], 0, 0

    def line(end: int) -> Line:
        return Line(source[start:end], mask[start:end].rstrip("#").strip(), depth > 0)

    for found in re.finditer(r"[][(){}]|\\?\n", mask):
        if found[0] in "([{":
            depth += 1
        elif found[0] in ")]}":
            depth = max(depth - 1, 0)
        elif found[0] == "\n" and not depth:
            lines.append(line(found.start()))
            start = found.end()
    return [*lines, line(len(source))]


def statements(source: str) -> list[Line]:
    return [line for line in logical_lines(source) if line.code]
