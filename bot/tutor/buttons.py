"""Laying out buttons."""

from collections.abc import Iterable

from bot.text import Text
from bot.tutor.events import Action
from bot.tutor.replies import Button, Keyboard

Row = Iterable[Button | None] | Button | None
View = tuple[Text, *tuple[Row, ...]]  # a message's text, then its rows of buttons


def keyboard(*rows: Row) -> Keyboard:
    """A lone button is a row of its own; absent buttons and empty rows are left out."""
    filled = ((row,) if isinstance(row, Button) else tuple(filter(None, row or ())) for row in rows)
    return tuple(row for row in filled if row)


def in_rows(buttons: list[Button], width: int) -> list[list[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def link(label: str, name: str, *args: object, primary: bool = False) -> Button:
    """A button that works at any time, as a command does."""
    return Button(label, Action(name, tuple(map(str, args))), primary)
