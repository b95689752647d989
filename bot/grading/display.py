"""Values and calls as Python would spell them, cut down to a phone's screen."""

from collections.abc import Iterable, Sequence, Set
from itertools import islice

import numpy as np

from bot.grading.values import as_items, as_mapping
from bot.sandbox.job import Column, Opaque, Table, Value
from bot.text import as_text

LINE = 44
ELLIPSIS = "…"
_WHOLE = 130  # a value up to this long is shown in full
_DIGITS = 7  # enough to show any difference beyond the default tolerance
_PREVIEW_DIGITS = 4
_DEEPEST = 4
_MOST_LINES, _PREVIEW_LINES = 8, 2
_BRACKETS = {tuple: ("(", ")"), dict: ("{", "}"), set: ("{", "}"), Table: ("{", "}")}


def show(value: Value, room: int = _WHOLE) -> str:
    """The whole value if it fits the room, or else its beginning."""
    whole = _spell(value, room, _DIGITS)
    if len(whole) <= room and ELLIPSIS not in whole:
        return whole
    return clip(_spell(value, min(room, LINE) - 12, _PREVIEW_DIGITS), room)


def _argument(value: Value) -> str:
    """With its type, since code treats a list, an array and a DataFrame differently."""
    match value:
        case np.ndarray():
            return f"np.array({show(value)})"
        case Column():
            return f"pd.Series({show(value)})"
        case Table():
            return f"pd.DataFrame({show(value)})"
        case _:
            return show(value)


def inline_call(function: str, args: Sequence[Value]) -> str:
    return f"{function}({', '.join(map(_argument, args))})"


def show_call(function: str, parameters: Sequence[str], args: Sequence[Value]) -> str:
    """A call on one line, or with its arguments named on lines of their own."""
    inline = inline_call(function, args)
    if len(inline) <= LINE and ELLIPSIS not in inline:
        return inline
    names = [*parameters, *(f"arg{n + 1}" for n in range(len(parameters), len(args)))][: len(args)]
    assignments = (_assignment(name, value) for name, value in zip(names, args, strict=True))
    return "\n".join([*assignments, f"{function}({', '.join(names)})"])


def shape_of(value: Value) -> tuple[int, ...]:
    """As numpy would give it, going by the first item of each level."""
    if isinstance(value, np.ndarray):
        return tuple(value.shape)
    items = as_items(value)
    return () if items is None else (len(items), *(shape_of(items[0]) if len(items) else ()))


def clip(text: str, size: int) -> str:
    return as_text(text[: size + 1]).clipped(size).plain


def _assignment(name: str, value: Value) -> str:
    shown, shape = _argument(value), shape_of(value)
    if len(shape) == 2 and len(shown) > LINE and _reads_better_in_lines(value, shown):
        shown = _line_by_line(value)
    size = f"# {name}: {' × '.join(map(str, shape))}\n" if shape and ELLIPSIS in shown else ""
    return f"{size}{name} = {shown}"


def _reads_better_in_lines(table: Value, inline: str) -> bool:
    """Not if that would hide rows which the inline form shows."""
    return isinstance(table, Table) or ELLIPSIS in inline or shape_of(table)[0] <= _MOST_LINES


def _line_by_line(table: Value) -> str:
    """A DataFrame by columns, anything else by rows."""
    if isinstance(table, Table):
        opening, closing, count = "pd.DataFrame({", "})", len(table.columns)
        parts = (
            f"{show(name, LINE)}: {show(cells, LINE)}" for name, cells in table.columns.items()
        )
    else:
        opening, closing = ("np.array([", "])") if isinstance(table, np.ndarray) else ("[", "]")
        count, rows = shape_of(table)[0], table.values if isinstance(table, Column) else table
        parts = (show(row, LINE) for row in rows)
    kept = [f"{part}," for part in islice(parts, count if count <= _MOST_LINES else _PREVIEW_LINES)]
    return "\n  ".join([opening, *kept, *[ELLIPSIS] * (len(kept) < count)]) + f"\n{closing}"


def _spell(value: Value, room: int, digits: int, depth: int = 0) -> str:
    parts: Iterable[tuple[str, Value]]
    if isinstance(value, np.ndarray) and not value.ndim:
        return _spell(value.item(), room, digits, depth + 1)
    if isinstance(value, dict | Table):
        pairs = islice((as_mapping(value) or {}).items(), max(room, 2))
        parts = ((f"{show(key, LINE)}: ", item) for key, item in pairs)
    elif (items := value if isinstance(value, Set) else as_items(value)) is not None:
        parts = (("", item) for item in items)
    else:
        return _spell_scalar(value, digits)
    spelled: list[str] = []
    for label, item in parts:
        if depth > _DEEPEST or (spelled and room <= 0):
            spelled.append(ELLIPSIS)
            break
        spelled.append(label + _spell(item, room - len(label), digits, depth + 1))
        room -= len(spelled[-1]) + 2
    opening, closing = _BRACKETS.get(type(value), ("[", "]"))
    comma = "," if isinstance(value, tuple) and len(value) == 1 else ""
    return opening + ", ".join(spelled) + comma + closing


def _spell_scalar(value: Value, digits: int) -> str:
    match value:
        case float():
            return repr(float(f"{value:.{digits}g}"))
        case int() if value.bit_length() > _WHOLE:
            return ELLIPSIS  # Python refuses to spell a very long integer
        case Opaque():
            return clip(" ".join(value.description.split()), _WHOLE)
        case _:
            return clip(repr(value), _WHOLE)
