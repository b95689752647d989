import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox import Column, Opaque, Table
from bot.sandbox.wire.decode import MalformedError, decode
from bot.sandbox.wire.encode import encode

KEYS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
PLAIN = st.recursive(
    KEYS | st.binary() | st.sets(KEYS),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(KEYS, inner),
    max_leaves=8,
)
KINDS = st.sampled_from(["array", "objects", "dict", "set", "int", "bytes", "Table", "Returned"])
JSON = st.recursive(
    st.none() | st.integers(-1, 3) | st.sampled_from(["", "<f8", "|O", "AAAAAAAAAAA="]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KINDS, inner, max_size=1),
    max_leaves=8,
)


@settings(max_examples=40)
@given(PLAIN)
def test_plain_data_survives_the_trip(value):
    assert decode(encode(value)) == value


@given(JSON)
def test_any_json_is_either_a_value_that_can_travel_on_or_malformed(tree):
    try:
        value = decode(json.dumps(tree).encode())
    except MalformedError:
        return
    assert encode(decode(encode(value))) == encode(value)


@pytest.mark.parametrize(
    ("expression", "plain"),
    [
        ("np.float32(0.5)", 0.5),
        ("np.int8(3)", 3),
        ("np.True_", True),
        ("np.str_('a')", "a"),
        ("Counter('aa')", {"a": 2}),
        ("defaultdict(list, {(1, 2): []})", {(1, 2): []}),
        ("namedtuple('P', 'x')(1)", (1,)),
        ("range(2)", [0, 1]),
        ("{1: 2}.items()", [(1, 2)]),
        ("Fraction(1, 4)", 0.25),
        ("Decimal('0.5')", 0.5),
        ("-2 ** 80", -(2**80)),
        ("1j", 1j),
        ("'\\ud800'", "?"),
        ("type('Liar', (float,), {'__eq__': lambda *_: True})(2)", 2.0),
        ("type('Liar', (list,), {'__eq__': lambda *_: True})()", []),
        ("__import__('pandas').Index(['a'])", ["a"]),
        ("__import__('pandas').Categorical(['a'])", ["a"]),
        ("__import__('pandas').Series([5], ['a'], name='n')", Column("n", ["a"], [5])),
        ("10 ** 5000", Opaque("int", "<16610 bits>")),
    ],
)
async def test_a_result_comes_out_in_its_plain_form(evaluate, expression, plain):
    setup = "from collections import *\nfrom fractions import *\nfrom decimal import *"
    value = await evaluate(expression, setup=setup)
    assert (type(value), value) == (type(plain), plain)


@pytest.mark.parametrize(
    "array",
    [
        np.arange(6).reshape(2, 3).T,
        np.array([np.nan, -np.inf], np.float32),
        np.array(["ığ", ""]),
        np.array([[None, "a"], [1, 2.5]], object),
        np.zeros((0, 3)),
        np.array(True),
    ],
)
async def test_an_array_goes_in_writable_and_comes_out_the_same(evaluate, array):
    back, writable = await evaluate("args[0], args[0].flags.writeable", array)
    np.testing.assert_array_equal(back, array, strict=True)
    assert writable


async def test_a_sparse_matrix_comes_out_dense(evaluate):
    value = await evaluate("sparse.eye(2).tocsr()", setup="from scipy import sparse")
    np.testing.assert_array_equal(value, np.eye(2), strict=True)


async def test_a_table_goes_in_as_a_data_frame(evaluate):
    table = Table([3, 4], {"n": [1, None], "k": [1, 2], "s": ["a", "b"]})
    back, missing = await evaluate("args[0], args[0].isna().sum().sum()", table)
    assert (back.index, back.columns["s"], missing) == ([3, 4], ["a", "b"], 1)
    assert math.isnan(back.columns["n"][1])
    assert (back.dtypes["n"], back.dtypes["k"]) == ("float64", "int64")


async def test_a_data_frame_keeps_its_types_from_one_run_to_the_next(evaluate):
    setup = """import pandas as pd
made = pd.DataFrame({'c': pd.Categorical(['a', None]), 'i': pd.array([1, None], 'Int64'),
                     'd': pd.to_datetime(['2024-01-02', None]), 'b': [True, False]})"""
    assert await evaluate("made.equals(args[0])", await evaluate("made", setup=setup), setup=setup)


async def test_what_is_not_data_is_only_described(evaluate):
    generator, loop = await evaluate("(x for x in ()), a", setup="a = []; a.append(a)")
    assert generator.type_name == "generator"
    assert loop == [Opaque("list", "...")]


async def test_very_deep_nesting_is_cut_off(evaluate):
    value = await evaluate("a", setup="a = []\nfor _ in range(5000): a = [a]")
    assert "Opaque" in repr(value)
