"""The options of a question: on their buttons, or in the text under letters."""

from collections.abc import Sequence
from string import ascii_uppercase

from bot.text import Text, bold, lines
from bot.tutor.buttons import in_rows
from bot.tutor.replies import Button

# A phone shows about this many characters on a button that has the row to itself.
_ROW_WIDTH = 30
_LETTERS_IN_A_ROW = 5


def letters(options: Sequence[Text]) -> str:
    """A letter for each option if a button would cut any of them short, and otherwise none."""
    if all(len(option.plain) <= _ROW_WIDTH and "\n" not in option.plain for option in options):
        return ""
    return ascii_uppercase[: len(options)]


def lettered(options: Sequence[Text]) -> list[Text]:
    pairs = zip(letters(options), options, strict=False)
    return [bold(f"{letter}) ") + option for letter, option in pairs]


def listing(options: Sequence[Text]) -> Text:
    return lines(*lettered(options))


def button_labels(options: Sequence[Text]) -> list[str]:
    return list(letters(options)) or [option.plain for option in options]


def option_rows(options: Sequence[Text], buttons: list[Button]) -> list[list[Button]]:
    if letters(options):
        return in_rows(buttons, _LETTERS_IN_A_ROW)
    widest = max((len(button.label) for button in buttons), default=0)
    return in_rows(buttons, 2 if widest < _ROW_WIDTH // 2 else 1)
