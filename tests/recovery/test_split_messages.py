import pytest

from bot.recovery import may_continue, readings
from bot.text import MESSAGE_LIMIT, Text
from tests.recovery.apps import android, cut, marked, run_as, tree

PROGRAM = """\
import numpy as np
def spread(values, weights):
    total = 0.5
    for value in values:
        if value > 0 and weights:
            total += np.abs(value)  # far from zero
            weights = weights[1:]
        else:
            total -= max(value,
                         total)
    return total
print("the spread is", spread([1, 2], [3]))"""


def positions_of(characters):
    return [index for index, character in enumerate(PROGRAM) if character in characters]


def test_a_cut_at_any_line_end_or_space_is_mended():
    wrong = [at for at in positions_of(" \n") if tree(run_as(*cut(PROGRAM, at))) != tree(PROGRAM)]
    assert [cut(PROGRAM, at)[1].plain[:20] for at in wrong] == []


def test_a_cut_after_a_full_stop_is_mended():
    assert {run_as(*cut(PROGRAM, at + 1)) for at in positions_of(".")} == {PROGRAM}


def test_a_cut_at_the_limit_is_mended_wherever_it_falls():
    wrong = []
    for at in range(1, len(PROGRAM), 3):
        padded = "#" * (MESSAGE_LIMIT - at - 1) + "\n" + PROGRAM
        if tree(run_as(*cut(padded, MESSAGE_LIMIT))) != tree(PROGRAM):
            wrong.append(PROGRAM[at : at + 20])
    assert wrong == []


def test_many_parts_make_one_program():
    assert tree(run_as(*cut(PROGRAM, *positions_of("\n")[1::3]))) == tree(PROGRAM)


def test_a_block_that_was_split_is_one_block():
    parts = marked("işte\n⟦pdef f(n):\n    m = n→python⟧"), marked("⟦preturn m→python⟧\nolur mu")
    assert run_as(*parts) == "def f(n):\n    m = n\n    return m"


def test_a_fence_that_was_split_no_longer_protects_its_markers():
    parts = android("```python\na = u**2 + v**2"), android("b = a.__doc__\n```")
    assert run_as(*parts) == "a = u**2 + v**2\nb = a.__doc__"


def test_a_seam_is_a_guess():
    assert readings([Text("a = 1"), Text("b = 2")])[0].guessed


@pytest.mark.parametrize(
    ("plain", "expected"), [("x" * 1500, False), ("x" * 2049, True), ("😀" * 2048, True)]
)
def test_only_a_long_message_may_continue(plain, expected):
    assert may_continue(Text(plain)) is expected
