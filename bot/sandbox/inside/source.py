"""The learner's source: compiled, and quoted in the errors that it raises."""

import ast
import linecache
import traceback
from types import CodeType

from bot.sandbox.job import Frame, Raised

FILENAME = "<code>"
_MAX_MESSAGE, _MAX_LINE = 4000, 500
_OUTER_FRAMES, _INNER_FRAMES = 4, 12


class Source:
    def __init__(self, text: str, *, keep_last_value: bool) -> None:
        lines = text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff").split("\n")
        linecache.cache[FILENAME] = (len(text), None, [f"{line}\n" for line in lines], FILENAME)
        self.text = "\n".join(lines)
        self.tree = ast.parse(self.text, FILENAME)
        statements = self.tree.body
        self.last_expression: CodeType | None = None
        # As in a notebook, a closing semicolon hides the value.
        shows_value = keep_last_value and not text.rstrip().endswith(";")
        if shows_value and statements and isinstance(last := statements[-1], ast.Expr):
            statements = statements[:-1]
            self.last_expression = compile(ast.Expression(last.value), FILENAME, "eval")
        self.statements = compile(ast.Module(statements, []), FILENAME, "exec")


def describe(error: BaseException) -> Raised:
    places = [
        (line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILENAME
    ]
    del places[_OUTER_FRAMES:-_INNER_FRAMES]
    if isinstance(error, SyntaxError) and not places:
        places, message = [(error.lineno or 1, "<module>")], str(error.msg)
    else:
        message = _message(error)
    frames = tuple(
        Frame(line or 1, function, linecache.getline(FILENAME, line or 1).strip()[:_MAX_LINE])
        for line, function in places
    )
    # numpy raises private subclasses, such as _ArrayMemoryError.
    name = next(kind.__name__ for kind in type(error).__mro__ if not kind.__name__.startswith("_"))
    return Raised(name, message[:_MAX_MESSAGE], frames)


def _message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:  # the program's own __str__ is broken
        return ""
