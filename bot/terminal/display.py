"""Messages and buttons on a terminal."""

from collections.abc import Iterator

import rich.text
from rich.console import Console
from rich.syntax import Syntax

from bot.text import Style, Text

_STYLES: dict[Style, str] = {
    "bold": "bold",
    "italic": "italic",
    "underline": "underline",
    "strike": "strike",
    "code": "cyan",
    "quote": "dim",
    "link": "underline",
}


class Display:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)

    def message(self, text: Text) -> None:
        shown = rich.text.Text(text.plain)
        for span in text.spans:
            if span.style == "block" and span.detail == "python":
                _colour_code(shown, span.start, span.end)
            else:
                shown.stylize(_STYLES.get(span.style, "green"), span.start, span.end)
        # A pipe has no width to wrap to.
        self._console.print(shown, soft_wrap=not self._console.is_terminal)

    def buttons(self, rows: list[list[tuple[str, str]]]) -> None:
        """Each button is the key that chooses it and its label."""
        for row in rows:
            self._console.print(*_button_parts(row), soft_wrap=True)

    def aside(self, note: str) -> None:
        self._console.print(note, style="dim", soft_wrap=True)

    def gap(self) -> None:
        self._console.print()


def _button_parts(row: list[tuple[str, str]]) -> Iterator[rich.text.Text]:
    for key, label in row:
        yield rich.text.Text.assemble(" ", (f"[{key}]", "bold yellow"), " ", label)


def _colour_code(shown: rich.text.Text, start: int, end: int) -> None:
    coloured = Syntax("", "python", theme="ansi_dark").highlight(shown.plain[start:end])
    for span in coloured.spans:
        shown.stylize(span.style, start + span.start, min(start + span.end, end))
