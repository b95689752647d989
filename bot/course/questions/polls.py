"""Turning a question of several taps into one tap among complete answers."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from bot.course.questions.base import Picks, Poll
from bot.text import Text, bold, join, paragraphs

MOST_ANSWERS = 5
_MADE_UP_ANSWERS = 4
_ATTEMPTS = 200  # a small question has fewer answers than are wanted
_SPELLED_OUT = 32  # characters; longer items are listed once and referred to by number

Answer = TypeVar("Answer")


def shuffled_poll(prompt: Text, answers: Sequence[Text], random: Random) -> Poll:
    """`answers` starts with the right one."""
    order = random.sample(range(len(answers)), len(answers))
    return Poll(prompt, tuple(answers[index] for index in order), order.index(0))


def near_misses(right: Answer, change: Callable[[Answer], Answer], random: Random) -> list[Answer]:
    """The right answer, then wrong ones.

    Each is one change from any earlier one, so that the right answer cannot be spotted as the
    one that all others resemble.
    """
    answers = [right]
    for _ in range(_ATTEMPTS):
        if (changed := change(random.choice(answers))) not in answers:
            answers.append(changed)
        if len(answers) == _MADE_UP_ANSWERS:
            break
    return answers


def swapped(order: Picks, random: Random) -> Picks:
    first, second = random.sample(order, 2)
    return tuple({first: second, second: first}.get(index, index) for index in order)


def numbered(items: Sequence[Text]) -> Text:
    return join("\n", (bold(f"{number}.") + " " + item for number, item in enumerate(items, 1)))


def with_legend(prompt: Text, items: Sequence[Text]) -> tuple[Text, Sequence[Text]]:
    """The prompt of a poll, and a short name for each item to build answers from."""
    if sum(item.size for item in items) <= _SPELLED_OUT:
        return prompt, items
    return paragraphs(prompt, numbered(items)), [Text(str(n + 1)) for n in range(len(items))]
