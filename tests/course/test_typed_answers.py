from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.course.questions import AmbiguousAnswerError
from tests.course.sample import python, question, task_list


def number(key, prompt="How many rows?"):
    return question("number", task_list(key, "777", "888"), prompt)


def output(*lines):
    return question("output", task_list(*(f"`{line}`" for line in lines)), python("print(x)"))


def blanks():
    tokens = "- [x] `fit`\n- [x] `X, y`\n- [ ] `fit_predict`\n- [ ] `X`\n- [ ] `y`"
    return question("blanks", tokens, python("m = M()\nm.____(____)"))


def verdict(asked, typed):
    judgement = asked.judge_typed(typed)
    return judgement and judgement.right


@pytest.mark.parametrize(
    "typed",
    [
        *("0,375", "0.375", ".375", ",375", "0.3750", "+0.375", "3.75e-1", " 0.375\n", "`0.375`"),
        *("3/8", "3 / 8", "1,5/4", "37.5%", "%37,5", "37,5 %", "Yüzde 37,5", "0.375.", "0.375!"),
        *("= 0.375", "gini = 3/8", "1 - 0.625 = 0.375", "Cevap: 0,375", "≈0.375", "yaklaşık 0,375"),
    ],
)
def test_ways_to_write_a_number_agree(typed):
    assert verdict(number("0.375"), typed) is True


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("-2", "−2", True),
        ("-2", "2", False),
        ("0.375", "375", False),
        ("0.375", "0.38", False),
        ("0.375", "0.375%", False),
        ("0.3", "0.30000000000000004", True),
        ("0.81 ± 0.01", "0.82", True),
        ("0.81 ± 0.01", "0.821", False),
        ("1250000", "1.250.000", True),
        ("1250.5", "1,250.5", True),
        ("1250", "1 250", True),
        ("1.585", "1,585", True),
        ("3", "1,250", False),
        ("30", "30 rows", True),
        *(
            ("2", typed, None)
            for typed in ("2 million", "1:2", "2/0", "1+1", "1,2,3", "why 2?", "")
        ),
        *(("2", typed, None) for typed in ("nan", "2e999999999", "²")),
        pytest.param("2", "2" * 1_000_000, None, id="huge"),
    ],
)
def test_a_number_is_judged_by_its_value(key, typed, expected):
    assert verdict(number(key), typed) is expected


def test_a_percent_sign_is_a_unit_when_a_percentage_is_asked_for():
    assert verdict(number("20", "Yüzde kaç?"), "%20") is True
    assert verdict(number("20"), "%20") is False


@pytest.mark.parametrize("key", ["1.25", "1250"])
@pytest.mark.parametrize("typed", ["1,250", "1.250"])
def test_two_readings_with_different_verdicts_are_spelled_out(key, typed):
    with pytest.raises(AmbiguousAnswerError) as raised:
        number(key).judge_typed(typed)
    assert raised.value.readings == ("1.25", "1250")


def test_a_likely_wrong_number_gets_its_reason():
    assert number("1").judge_typed("777,0").why_not.plain == "Not 777."


@pytest.mark.parametrize(
    ("lines", "typed", "expected"),
    [
        (("[1. 2.]", "[2. 1.]"), "[1, 2]", True),
        (("[1 2]", "[1, 2]"), "[1,2]", False),
        (("[1 2]", "[12]"), "[ 1  2 ]", True),
        (("(3, 4)", "(4, 3)"), "(3,4)", True),
        (("0.5", "1.5"), "0,5", True),
        (("2.0", "2"), "2", False),
        (("0.5 0.25", "1 2"), "0,5 0,25", True),
        (("['a']", "['b']"), "[“a”]", True),
        (("True", "False"), "true", True),
        (("1", "2"), "[7 8]", False),
        (("1", "2"), "what is overfitting", None),
        (("1", "2"), "👍", None),
    ],
)
def test_output_can_be_typed(lines, typed, expected):
    assert verdict(output(*lines), typed) is expected


@pytest.mark.parametrize("typed", ["Işık izi", "IŞIK İZİ", "isik izi", "ışık  izi."])
def test_a_choice_is_found_whatever_its_turkish_case(typed):
    assert verdict(question("choice", task_list("Işık izi", "Gölge")), typed) is True


def test_case_counts_where_it_tells_two_answers_apart():
    asked = output("Ab", "aB")
    assert verdict(asked, "aB") is False
    with pytest.raises(AmbiguousAnswerError):
        asked.judge_typed("ab")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((text, True) for text in ("fit X, y", "Fit, X,y", "`fit`\n`X, y`", "m.fit(X, y)")),
        ("m = M()\nm.fit(X,y)", True),
        ("fit_predict X", False),
        ("fit", None),
        ("how do I fit X", None),
    ],
)
def test_blanks_can_be_typed(typed, expected):
    assert verdict(blanks(), typed) is expected


@pytest.mark.parametrize("asked", [number("4242.42"), output("4242.42", "[0]"), blanks()])
@given(typed=st.text("0123456789.,/%-e =_[]`İ²٣\n😀"))
def test_stray_text_is_never_right_and_never_crashes(asked, typed):
    with suppress(AmbiguousAnswerError):
        assert not verdict(asked, typed)
