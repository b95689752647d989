import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.grading.compare import Comparison
from bot.grading.display import show
from bot.sandbox import Column, Opaque, Table

NAN = float("nan")
TABLE = Table([0, 1], {"a": [1, 3], "b": [2.0, 4.0]})


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (1, 1.0),
        (3.0, 3),
        (1, True),
        (float(np.float32(1 / 3)), 1 / 3),
        (1.2e-7, 0.0),
        (np.array([2e-6, 1.0, -1.0]), [0.0, 1.0, -1.0]),
        (np.array([0.5]), 0.5),
        (np.array(["cat"]), "cat"),
        ((1, 2), np.array([1, 2])),
        (np.array([1.0, 2.0]), (1, 2)),
        (Column("n", [7, 8], [1, 2]), [1, 2]),
        (np.array(["a", "b"]), ["a", "b"]),
        (TABLE, np.array([[1, 2], [3, 4]])),
        ([np.array([1, 2]), (3, 4)], TABLE),
        ({"b": [2, 4], "a": [1, 3]}, TABLE),
        (Table([0], {"x": [True], "y": [False]}), [[1, 0]]),
        ({1.0: 0.5, 0: 0.5}, {0: 0.5, 1: 0.5}),
        (Column(None, ["b", "a"], [2, 1]), {"a": 1, "b": 2}),
        ([NAN, float("inf"), None], [NAN, float("inf"), None]),
        ([2, 1], {1, 2}),
        ([], np.zeros((0, 4))),
    ],
)
def test_equal_values_are_the_same_in_any_container(got, expected):
    assert Comparison().same(got, expected)


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (0.3333, 1 / 3),
        (1e-7, 1e-6),
        (1_000_001, 1_000_000),
        (True, 1),
        (False, 0.0),
        (np.array([True, False]), [1, 0]),
        ("0.5", 0.5),
        (None, 0),
        (NAN, 0.0),
        (1e308, float("inf")),
        (0.5, [0.5, 0.5]),
        ([0.5, 0.5], 0.5),
        ([], 0),
        (np.ones((3, 1)), np.ones(3)),
        (np.ones((2, 3)), np.ones((3, 2))),
        ((1000.0, 0.0011), (1000.0, 0.001)),
        ({1, 2}, [1, 2]),
        ("ab", ["a", "b"]),
        ({"0": 1}, {0: 1}),
        ({0: 1, 1: 2}, [1, 2]),
        (Opaque("A", "a"), Opaque("A", "a")),
    ],
)
def test_unequal_values_differ(got, expected):
    assert not Comparison().same(got, expected)


@pytest.mark.parametrize(
    ("freedom", "expected", "right", "wrong"),
    [
        ("clusters", [0, 0, 1, 2], np.array([5, 5, 0, 1]), [0, 0, 1, 1]),
        ("clusters", [0, 0, 1], ["b", "b", "a"], [0, 1, 2]),
        ("clusters", (2, [0, 1]), (2, [1, 0]), (3, [1, 0])),
        ("clusters", (2, 5), (2, 5), (3, 4)),
        ("signs", [[1.0, -2.0], [3.0, 4.0]], [[-1, 2], [3, 4]], [[1, 2], [3, 4]]),
        ("signs", (2, [1.0, 2.0]), (2, [-1, -2]), (-2, [1, 2])),
        ("unordered", [1, 1, 2], (2.0, 1, 1), [1, 2, 2]),
        ("unordered", np.array([[1, 2], [3, 4]]), [[3, 4], [1, 2]], [[2, 1], [3, 4]]),
    ],
)
def test_a_freedom_frees_only_what_it_names(freedom, expected, right, wrong):
    assert Comparison(freedom=freedom).same(right, expected)
    assert not Comparison(freedom=freedom).same(wrong, expected)


def test_a_lesson_can_widen_or_narrow_the_tolerance():
    assert Comparison(0.05).same(0.97, 1.0)
    assert not Comparison(0.05).same(97, 100)
    assert not Comparison(1e-9).same(1.0000001, 1.0)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.tuples(inner, inner)
        | st.dictionaries(st.integers(0, 3), inner)
    ),
    max_leaves=10,
)


@given(VALUES, VALUES, st.sampled_from([None, "clusters", "signs", "unordered"]))
def test_any_value_equals_itself_and_any_difference_can_be_shown(one, other, freedom):
    comparison = Comparison(freedom=freedom)
    assert comparison.same(one, one)
    if difference := comparison.difference(one, other):
        assert 0 < len(show(difference.got)) <= 130
