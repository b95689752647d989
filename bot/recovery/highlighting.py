"""Tell a style that came from typed markers from one that was pasted with highlighted code.

Compiling cannot: an italic `print` gives `__print__`, which is valid Python.
"""

import keyword
import re

from bot.recovery.scan import in_literal
from bot.text import Span

_CONTEXT = 80
BARE_DUNDER = re.compile(r"(?:all(?!\()|builtins|doc|file|future|main|name|version)(?:__)?\b")
# Emoji are undone later, so `X[i, :]` may still end in one.
_OPERAND_END = re.compile(r'(?:(?P<word>\b\w++)|[])}"😏]|\d\.)[^\S\n]*+\Z')
_OPERAND_START = re.compile(r'=|\s*+(?:(?P<word>\w+)|[-+~([{"]|\.\d)')
_UNPACKING = re.compile(r"(?:[(,{]|\blambda)[\s#]*+\Z")


def was_typed(span: Span, plain: str, mask: str) -> bool:
    if in_literal(mask, span.start) and in_literal(mask, span.end):
        return True
    before = mask[max(span.start - _CONTEXT, 0) : span.start]
    inside, after = plain[span.start : span.end], plain[span.end : span.end + _CONTEXT]
    match span.style:
        case "bold":
            if inside.isidentifier() and _UNPACKING.search(before):
                return False  # `f(**len**(x))` compiles, but nobody types it
            return _stars_fit(mask, span.start) and _stars_fit(mask, span.end)
        case "italic":
            return in_literal(mask, span.start) or _underscores_fit(before, inside, after)
        case "link":
            return "[" in inside or re.search(r"[])\w]\Z", before) is not None
        case "code":
            return False
        case _:
            return bool(before.rpartition("\n")[2].strip())


def _stars_fit(mask: str, position: int) -> bool:
    """Whether `**` at this position would be a power or an unpacking."""
    if in_literal(mask, position):
        return True
    before, after = (
        mask[max(position - _CONTEXT, 0) : position],
        mask[position : position + _CONTEXT],
    )
    if not _is_operand(_OPERAND_START.match(after)):
        return False
    if after.startswith(" "):
        before = before.rstrip()  # a long formula may break before its operator
    return _is_operand(_OPERAND_END.search(before)) or _UNPACKING.search(before) is not None


def _is_operand(found: re.Match[str] | None) -> bool:
    return found is not None and not keyword.iskeyword(found["word"] or "")


def _underscores_fit(before: str, inside: str, after: str) -> bool:
    if before[-1:].isalnum() or after[:1].isalnum():
        return True  # highlighting never starts or stops inside a name, as in `svc__C`
    if before.endswith((".", "def ")):
        return True
    return inside.isidentifier() and bool(BARE_DUNDER.match(inside + after) or after[:3] == " = ")
