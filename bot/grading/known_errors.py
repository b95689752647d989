"""The errors that learners meet most. `error-NAME` in errors.ftl explains each."""

import builtins
import keyword
import re
from typing import NamedTuple

from bot.sandbox.job import Raised

_SEARCHED = 600  # characters; a program chooses its own error messages, of any length
_SYNTAX = "SyntaxError|IndentationError|TabError"
_PHONE_LETTERS = str.maketrans("İı", "ii")
_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "math": "import math",
    "Counter": "from collections import Counter",
}


class Known(NamedTuple):
    """Patterns for the exception's type, its message and the learner's line.

    The named groups of `message` go into the explanation.
    """

    name: str
    type_name: str
    message: str = ""
    line: str = ""


# The first match wins, so the particular comes before the general.
KNOWN = (
    Known("tabs", "TabError"),
    Known("indent-missing", "IndentationError", "expected an indented block"),
    Known("indent-unexpected", "IndentationError", "unexpected indent"),
    Known("indent-uneven", "IndentationError"),
    Known("character", _SYNTAX, "invalid character '(?P<character>.)'"),
    Known("colon", _SYNTAX, "expected ':'"),
    Known("bracket", _SYNTAX, "was never closed|unmatched '|does not match opening"),
    Known("quote", _SYNTAX, "unterminated"),
    Known("print-brackets", _SYNTAX, "Missing parentheses in call to 'print'"),
    Known("equals", _SYNTAX, "'==' "),
    Known("comma", _SYNTAX, "forgot a comma"),
    Known("return-outside", _SYNTAX, "'return' outside function"),
    Known("syntax", _SYNTAX),
    Known("unassigned", "UnboundLocalError", r"variable '(?P<name>\w+)'"),
    Known("class-import", "NameError", r"name '(?P<name>[A-Z]\w*[a-z][A-Z]\w*|[A-Z]{3,}\w*)'"),
    Known("name", "NameError", r"name '(?P<name>\w+)'"),
    Known("import-name", "ImportError", r"cannot import name '(?P<name>\w+)'"),
    Known("long-dash", "ValueError", "—.* is not a valid (format string|value for)"),
    Known("not-fitted", "NotFittedError"),
    Known("parameter-value", "InvalidParameterError", r"The '(?P<name>\w+)' parameter"),
    Known("fits-failed", "ValueError", "fits failed"),
    Known("three-dimensional", "ValueError", "Found array with dim 3"),
    Known("one-dimensional", "ValueError", "Expected 2D array|Expected a 2-dimensional"),
    Known("nan", "ValueError", "contains NaN|contains infinity"),
    Known("sample-counts", "ValueError", "inconsistent numbers of samples|Number of labels="),
    Known("feature-count", "ValueError", "features, but .* is expecting|feature names should"),
    Known("continuous-target", "ValueError", "Unknown label type|mix of .*continuous"),
    Known("unknown-category", "ValueError", "Found unknown categories"),
    Known("pipeline-parameter", "ValueError", r"Invalid parameter '(?P<name>\w+)' for estimator"),
    Known("too-few-samples", "ValueError", "n_splits=|n_neighbors <=|should be >= n_clusters"),
    Known("no-instance", "TypeError|AttributeError", "'self'|provide an instance"),
    Known("no-instance", "TypeError|AttributeError", "missing|attribute '_", r"\b[A-Z]\w+\.fit"),
    Known("text-as-number", "ValueError", "could not convert string|invalid literal for"),
    Known("ambiguous", "ValueError", "truth value of .* is ambiguous"),
    Known("broadcast", "ValueError", "could not (be )?broadcast"),
    Known("matmul", "ValueError", "matmul: |not aligned"),
    Known("reshape", "ValueError", "cannot reshape"),
    Known("ragged", "ValueError", "inhomogeneous shape"),
    Known("unpack", "ValueError|TypeError", "values to unpack|cannot unpack"),
    Known("empty", "ValueError", "empty sequence|zero-size array|argument is empty"),
    Known("axis", "AxisError"),
    Known("none", "TypeError|AttributeError", "NoneType"),
    Known("placeholder", "TypeError|AttributeError", "ellipsis"),
    Known("caret", "TypeError", r"for \^|bitwise_xor"),
    Known("mask-brackets", "TypeError", r"bitwise_(and|or)|for [&|]|'r(and|or)_'"),
    Known("list-maths", "TypeError", "unsupported operand.*'list'|can't multiply sequence"),
    Known(
        "list-index", "TypeError", "list indices must be .* not (tuple|list)|only integer scalar"
    ),
    Known("method-brackets", "TypeError|AttributeError", "'(builtin_function_or_)?method'"),
    Known("operands", "TypeError", "unsupported operand|can only concatenate|not supported betw"),
    Known("whole-number", "TypeError|IndexError", "as an integer|indices must be|integer.*indices"),
    Known("whole-number", "IndexError", "arrays used as indices"),
    Known("not-callable", "TypeError", r"'(?P<kind>[\w.]+)' object is not callable"),
    Known("not-a-collection", "TypeError", "not subscriptable|not iterable|has no len"),
    Known("unhashable", "TypeError", "unhashable type"),
    Known("keyword-argument", "TypeError", r"unexpected keyword argument '(?P<name>\w+)'"),
    Known("arguments", "TypeError", "required positional argument|positional arguments? but"),
    Known("list-attribute", "AttributeError", r"'list' object has no attribute '(?P<name>\w+)'"),
    Known("fitted-attribute", "AttributeError", r"has no attribute '(?P<name>\w*[a-z]_)'"),
    Known("attribute", "AttributeError", r"has no attribute '(?P<name>\w+)'"),
    Known("too-many-indices", "IndexError", "too many indices|invalid index to scalar"),
    Known("mask-length", "IndexError", "boolean index did not match"),
    Known("index", "IndexError"),
    Known("frame-index", "InvalidIndexError|KeyError", r"slice\("),
    Known("key", "KeyError"),
    Known("zero-division", "ZeroDivisionError"),
    Known("logarithm", "ValueError", "math domain error"),
    Known("recursion", "RecursionError"),
    Known("exit", "SystemExit"),
)


def identify(error: Raised) -> tuple[str, dict[str, str]] | None:
    """The name of the explanation, and the details to put in it."""
    message = error.message[:_SEARCHED]
    line = error.frames[-1].code[:_SEARCHED] if error.frames else ""
    if error.type_name == "NameError" and (missing := re.match(r"name '(\w+)'", message)):
        if missing[1] in _USUAL_IMPORTS:
            return "import", {"name": missing[1], "line": _USUAL_IMPORTS[missing[1]]}
        if found := _miscased(missing[1], [*keyword.kwlist, *dir(builtins), "np", "pd", "plt"]):
            return found
    if error.type_name == "SyntaxError":
        for word in re.findall(r"\w+", re.sub(r"""(["']).*?\1|#.*""", "", line)):
            if found := _miscased(word, [name for name in keyword.kwlist if name.islower()]):
                return found
    for known in KNOWN:
        applies = re.fullmatch(known.type_name, error.type_name) and re.search(known.line, line)
        if applies and (match := re.search(known.message, message)):
            return known.name, match.groupdict()
    return None


def _miscased(word: str, names: list[str]) -> tuple[str, dict[str, str]] | None:
    """A phone capitalises the first word of a line, and a Turkish one has two more i's."""
    folded = word.translate(_PHONE_LETTERS).lower()
    meant = next((name for name in names if name.lower() == folded and name != word), None)
    return ("letter-case", {"typed": word, "meant": meant}) if meant else None
