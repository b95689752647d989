"""Tell a line of Python, even a broken one, from a line of Turkish or English."""

import keyword
import re
from enum import Enum, auto
from itertools import pairwise


class Kind(Enum):
    STATEMENT = auto()  # starts with a keyword, assigns or prints
    EXPRESSION = auto()
    UNCLEAR = auto()  # a number, a list, or broken code that reads like words
    WORDS = auto()


CODE = (Kind.STATEMENT, Kind.EXPRESSION)

# Phone keyboards capitalise a line's first letter; ignoring case also matches İ and ı with i.
_DEFINITION = re.compile(
    r"(?i)(?:async +)?def +\w+ *(?:\(|:|$)|class +\w+ *[(:]|from +[\w.]+ +import\b"
)
_KEYWORD_LED = re.compile(
    r"(?i)import +[\w.]+(?: +as +\w+)?(?: *[,;].*)?$"
    r"|\w+ +[\w.]+ +as +\w+$"
    r"|for\b[\w ,()]+?\bin\b.*[:()]"
    r"|(?:if|elif|while|with|except)\b.*[:=<>(]"
    r"|(?:else|try|finally) *:"
    r"|(?:return|assert|raise|del)\b *[-\w\"(]|print\b *(?:[\d\"(]|\w\b|[\w.]+\()"
)
_ASSIGNMENT = re.compile(r"[\w.(),* ]*[\w)] *(?:: *[\w.()| ]+)?(?:[-+*/%@&|^]|//|<<|>>)?=(?![=)])")
_OPERATION = re.compile(
    r"\w\(\)|^\(\)\.\w|^[a-zA-Z_][a-zA-Z_0-9]*(?:\.[a-zA-Z_][a-zA-Z_0-9]*)+$"
    r'|[\w)"] *(?:[+*%@<>^]|\*\*|//|[=!<>]=) *[-\w("]|[\d)] *[-/] *[\d(]'
)
_COMPREHENSION = re.compile(r"[(\[{].*\bfor\b")
_TOKEN = re.compile(r'\w+(?:[.(]|["\'’]+\w+)?|"+|\S')
_QUESTION_WORD = re.compile(r"(?i)ne|nedir|neden|niye|nasıl|m[ıiuü]|error|hata(?:sı)?|please")
_PROSE = re.compile(
    r"(?i)\?|://|^[\w.]+\.(?:com|org)$|^(?:why|what|how|where|which|is) \w|^(?!if|elif)[\w ]+ is \d"
)
_SMILEY = re.compile(r"[:;=]-?[()DP]+|(?:<3)+|[?!]+")
_CLOSING_SMILEY = re.compile(r"(?: (?:<3)+| [:;]-?[()]+|:\(+|(?<=\w)\({2,})$")
_DECLARATION = re.compile(r"[\w.]+\(|@|\w+ [\w.]+\(\):|\w+: (?:bool|dict|float|int|list|str)\b")
_LONGEST_LOOK = 200


def kind_of(code: str) -> Kind:
    """Classify a line whose strings and comments are masked."""
    code = re.sub('"+', '"', code.rstrip("#").strip())[:_LONGEST_LOOK]
    if not code:
        return Kind.UNCLEAR
    if _DEFINITION.match(code) and not code.endswith("?"):
        return Kind.STATEMENT
    outline = _outline(code)
    if _PROSE.search(outline) or _SMILEY.fullmatch(code):
        return Kind.WORDS
    strays = _strays(outline)
    leads = _KEYWORD_LED.match(outline) or _ASSIGNMENT.match(outline)
    if len(strays) > 1 or any(map(_QUESTION_WORD.fullmatch, strays or outline.split()[1:2])):
        return Kind.WORDS
    if not strays and leads:
        return Kind.STATEMENT
    if not strays and (_OPERATION.search(outline) or _COMPREHENSION.match(code)):
        return Kind.EXPRESSION
    if leads or _DECLARATION.match(outline):
        return Kind.UNCLEAR
    return Kind.WORDS if re.search(r"\b[^\W\d]", outline) else Kind.UNCLEAR


def _outline(code: str) -> str:
    """The line with each outermost pair of brackets, closed or not, reduced to `()`."""
    pieces, depth = [], 0
    for piece in re.split(r"([][(){}])", _CLOSING_SMILEY.sub("", code)):
        if piece in ("(", "[", "{"):
            pieces.append("" if depth else "()")
            depth += 1
        elif depth:
            depth -= piece in (")", "]", "}")
        else:
            pieces.append(piece)
    return " ".join("".join(pieces).split())


def _strays(outline: str) -> list[str]:
    """Words that follow a value with no operator in between, which Python never has."""
    tokens = _TOKEN.findall(
        re.sub(r"(?i)^(?:import|for|if|elif|while|return|print)\b", "", outline)
    )
    return [
        word
        for previous, word in pairwise(tokens)
        if (previous[-1].isalnum() or previous[-1] in ')"')
        and word[0].isalpha()
        and (len(word) > 1 or word in "aI")
        and not word.endswith("(")
        and not keyword.iskeyword(previous)
        and not keyword.iskeyword(word)
    ]
