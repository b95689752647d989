"""Join the parts of a message that an app split for its length.

Apps cut at a line end, a space, a full stop or mid-word, and trim the white space at the cut.
"""

import keyword
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.recovery.kinds import CODE, kind_of
from bot.recovery.reading import room_for
from bot.recovery.scan import WORD, Line, logical_lines, masked, statements
from bot.text import MESSAGE_LIMIT, Span, Text

# Desktop prefers a blank line anywhere past half of the limit, and then trims the part.
_SHORTEST_PART = MESSAGE_LIMIT // 2 - 48
_UNFINISHED = re.compile(
    r"(?:[-+*/%@&|^<>=,~]|(?<!\d)(?<!\.)\.|\b(?:and|as|assert|class|def|del|elif|else|for|from|if"
    r"|import|in|is|lambda|not|or|while|with))\Z"
)
_NO_START = re.compile(r"[-+*/%&|^<>=,:)\]}]|!=|\.\w|@ |(?:and|as|in|is|or)\b|(?:if|else) [^:]*$")
_HEADER = re.compile(r"(?:class|def|elif|except|for|if|while|with)\b[^:]*\Z|from [\w.]+\Z")
_LEAVES_BLOCK = re.compile(r"(?:return|raise|break|continue|pass)\b")


def may_continue(text: Text) -> bool:
    """Whether the message is long enough to be a part that another one follows."""
    return text.size >= _SHORTEST_PART


def joinings(parts: Sequence[Text]) -> list[Text]:
    """The parts as one text: with the likeliest join at every seam, then with one seam changed."""
    words = Counter(word for part in parts for word in WORD.findall(part.plain))
    seams, before = [], parts[0].plain
    for left, right in pairwise(parts):
        last = logical_lines(before)
        kept = max((index for index, line in enumerate(last) if line.code), default=0)
        before = "\n".join(line.text for line in last[kept:])
        seams.append(_separators(before, right.plain, words, _is_full(left)))
        before += seams[-1][0] + right.plain
    likeliest = [seam[0] for seam in seams]
    changes = sorted((rank, at) for at, seam in enumerate(seams) for rank in range(1, len(seam)))
    choices = [likeliest] + [
        [*likeliest[:at], seams[at][rank], *likeliest[at + 1 :]]
        for rank, at in changes[: room_for(sum(len(part.plain) for part in parts)) // 2 - 1]
    ]
    return [_joined(parts, separators) for separators in choices]


def _is_full(part: Text) -> bool:
    """Markers count towards the limit in the apps that cut before they apply styles."""
    return part.size + 4 * sum(span.style != "block" for span in part.spans) >= MESSAGE_LIMIT


def _separators(before: str, after: str, words: Counter[str], is_full: bool) -> list[str]:
    """What may have stood between the last statement of one part and the next part."""
    breaks = ["\n" + indent for indent in _indents(before, after)]
    tail, head = before.rpartition("\n")[2], after.partition("\n")[0]
    if _cuts_word(tail, head, words, is_full):
        return ["", " ", *breaks]
    if _cuts_line(before, tail, head, is_full):
        is_tight = (is_full or tail.endswith(".")) and not (tail[-1:] + head[:1]).isalnum()
        return ["", " ", *breaks] if is_tight else [" ", "", *breaks]
    return [*breaks, " ", ""]


def _cuts_word(tail: str, head: str, words: Counter[str], is_full: bool) -> bool:
    backwards, start = WORD.match(tail[::-1]), WORD.match(head)
    if not backwards or not start:
        return False
    halves = (backwards[0][::-1], start[0])
    whole = "".join(halves)
    if all(words[half] > 1 or keyword.iskeyword(half) for half in halves):
        return is_full and (whole in words or whole.isdigit() or keyword.iskeyword(whole))
    return is_full or whole in words or keyword.iskeyword(whole)


def _cuts_line(before: str, tail: str, head: str, is_full: bool) -> bool:
    last = logical_lines(before)[-1]
    mask = masked(f"{before} {head}")
    if mask[len(before)] == "#":
        return kind_of(masked(head)) not in CODE and not head.startswith(("#", "else", "try"))
    if mask[len(before)] == '"':
        return is_full or masked(f"{before}\n{head}")[len(before)] != '"'
    if last.unclosed:
        return is_full or not tail.endswith((",", "(", "[", "{"))
    return bool(
        _UNFINISHED.search(last.code[-10:])
        or (tail.endswith(".") and head[:1].isdigit())
        or _HEADER.match(last.code)
        or _NO_START.match(masked(head))
        or (last.code == "return" and kind_of(masked(f"return {head}")) in CODE and "=" not in head)
        or (is_full and head.startswith(("(", "[")))
    )


def _indents(before: str, after: str) -> list[str]:
    """The indents that the next part's first line may have lost, the likeliest first."""
    earlier, later = statements(before), statements(after)
    if not earlier or not later or later[0].indent or after.startswith((" ", "\t")):
        return [""]
    previous, first = earlier[-1], later[0]
    following = later[1].indent if len(later) > 1 else ""
    step = _step([previous, *later])
    if previous.opens_block:
        return [previous.indent + step]
    if first.code.startswith("@"):
        return [following]
    if first.opens_block:
        return [following.removesuffix(step)]
    depths = range(len(previous.indent), len(following) - 1, -len(step))
    indents = [previous.indent[:depth] for depth in depths] or [previous.indent]
    if _LEAVES_BLOCK.match(previous.code):
        return indents[1:] + indents[:1]
    if re.match(r"return\b", first.code) and len(indents) > 2:
        return [indents[-2], *indents[:-2], indents[-1]]
    return indents


def _step(lines: list[Line]) -> str:
    """One level of this program's indentation."""
    steps = (
        inner.indent.removeprefix(outer.indent)
        for outer, inner in pairwise(lines[2:])
        if outer.opens_block and len(inner.indent) > len(outer.indent)
    )
    indents = [line.indent for line in lines if line.indent]
    return next(steps, min([*indents, "    "], key=len))


def _joined(parts: Sequence[Text], separators: list[str]) -> Text:
    pieces, offset = [], 0
    spans: list[Span] = []
    open_block: int | None = None
    for separator, part in zip(["", *separators], parts, strict=True):
        offset += len(separator)
        cut, open_block = open_block, None
        for span in part.spans:
            moved = replace(span, start=span.start + offset, end=span.end + offset)
            if span.style == "block" and span.start == 0 and cut is not None:
                index, spans[cut] = cut, replace(spans[cut], end=moved.end)
            else:
                index = len(spans)
                spans.append(moved)
            if span.style == "block" and span.end == len(part.plain):
                open_block = index
        pieces += [separator, part.plain]
        offset += len(part.plain)
    return Text("".join(pieces), tuple(spans))
