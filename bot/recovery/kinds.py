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
    r"|\w+ +[\w.]+ +as +\w+$"  # a misspelt import
    r"|for\b[\w ,()]+?\bin\b.*[:()]"
    r"|(?:if|elif|while|with|except)\b.*[:=<>(]"
    r"|(?:else|try|finally) *:"
    r"|(?:return|assert|raise|del)\b *[-\w\"(]|print\b *(?:[\d\"(]|\w\b|[\w.]+\()"
)
_ASSIGNMENT = re.compile(r"[\w.(),* ]*[\w)] *(?:: *[\w.()| ]+)?(?:[-+*/%@&|^]|//|<<|>>)?=(?![=)])")
_OPERATION = re.compile(
    r"\w\(\)|^\(\)\.\w"  # a call or an index
    r"|(?a:^[^\W\d]\w*(?:\.[^\W\d]\w*)+$)"  # df.shape
    r'|[\w)"] *(?:[+*%@<>^]|\*\*|//|[=!<>]=) *[-\w("]'
    r"|[\d)] *[-/] *[\d(]|^[a-z] *[-/] *\w$"  # but not "k-means" or "train/test"
)
_COUNT = re.compile(r"\w{3,} %?\d[-\d/.]*")  # "skor %85", "lesson 2-3"
_COMPREHENSION = re.compile(r"[(\[{].*\bfor\b")
_TOKEN = re.compile(r'\w+(?:[.(]|["\'’]+\w+)?|"+|\S')
# One of these is enough to make a line a remark: "gini = 0 mı", "import edemiyorum".
_REMARK = (
    r"(?:ne|nedir|neden|niye|nasıl|m[ıiuü]|hatası|\w+[ıiuü]yor\w*|\w+m[ae]d[ıi]m?|please|fails)"
)
_SHORT_REMARK = re.compile(rf"(?i)\w+ {_REMARK}|import error")
_PROSE = re.compile(
    r"(?i)\?|^(?:why|what|how|where|which|is) \w"
    r"|://|^[\w.]+\.(?:com|org)$"
    r"|^(?!if|elif)[\w ]+ is \d"  # "result is 3/4"
)
_SMILEY = re.compile(r"[:;=]-?[()DP]+|(?:<3)+|[?!]+")
_CLOSING_SMILEY = re.compile(r"(?: (?:<3)+| [:;]-?[()]+|:\(+|(?<=\w)\({2,})$")
# A call with words after it, a decorator, a misspelt `def` or a bare annotation.
_STARTS_LIKE_CODE = re.compile(
    r"[\w.]+\(|@|\w+ [\w.]+\(\):|\w+: (?:bool|dict|float|int|list|str)\b"
)
_LONGEST_LOOK = 200


def kind_of(code: str) -> Kind:
    """Classify a line whose strings and comments are masked."""
    code = re.sub('"+', '"', code.rstrip("#").strip())[:_LONGEST_LOOK]
    if not code:
        return Kind.UNCLEAR
    if _SHORT_REMARK.fullmatch(code) or _SMILEY.fullmatch(code):
        return Kind.WORDS
    if _DEFINITION.match(code) and not code.endswith("?"):
        return Kind.STATEMENT
    outline = _outline(code)
    if _PROSE.search(outline):
        return Kind.WORDS
    strays = _strays(outline)
    leads = _KEYWORD_LED.match(outline) or _ASSIGNMENT.match(outline)
    if len(strays) > 1 or any(re.fullmatch(_REMARK, word.lower()) for word in strays):
        return Kind.WORDS
    if not strays and leads:
        return Kind.STATEMENT
    computes = _OPERATION.search(outline) or _COMPREHENSION.match(code)
    if not strays and computes and not _COUNT.fullmatch(outline):
        return Kind.EXPRESSION
    if leads or _STARTS_LIKE_CODE.match(outline):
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
