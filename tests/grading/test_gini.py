"""The reference exercise, answered as learners answer it."""

import pytest

from bot.grading import Program
from bot.locales import Words

IMPORTS = "import numpy as np, pandas as pd\nfrom collections import Counter\n"
SHARES = "np.unique(y, return_counts=True)[1] / len(y)"
RIGHT = f"return 1 - np.sum(({SHARES}) ** 2)"
PRINTS = "print(gini([0, 0, 1, 1]))\nprint(gini([0, 0, 0, 1]))"
EXAMPLES = "a, b = gini([0, 0, 1, 1]), gini([0, 0, 0, 1])\n"


def program(body=RIGHT, prints=PRINTS, header="def gini(y):"):
    indented = body.replace("\n", "\n    ")
    return f"{IMPORTS}{header}\n    {indented}\n{prints}"


@pytest.mark.parametrize(
    "source",
    [
        program(),
        program("return 1 - sum((n / len(y)) ** 2 for n in Counter(y).values())"),
        program("p = pd.Series(y).value_counts(normalize=True)\nreturn (p * (1 - p)).sum()"),
        program(f"return 1 - (({SHARES}).astype('float32') ** 2).sum()"),
        program(f"return np.array([1 - np.sum(({SHARES}) ** 2)])"),
        program(f"if len(set(y)) == 1:\n    return 0\n{RIGHT}"),
        program("n, s = len(y), 0\nwhile y:\n    v = y.pop()\n    s += 2 * y.count(v) + 1\n"
                "return 1 - s / n**2"),
        program(f"print('debug', y, len(y))\n{RIGHT}"),
        program(f"for label in y:\n    print('looking at', label, y[:200])\n{RIGHT}"),
        program(header="def gini(y, unused=None):"),
        program(f"return {SHARES}", f"gini = lambda y: 1 - s(y) @ s(y)\n{PRINTS}", "def s(y):"),
        program(f"g = 1 - np.sum(({SHARES}) ** 2)\nprint(g)\nreturn g", EXAMPLES),
        program(prints=f"if __name__ == '__main__':\n    exec({PRINTS!r})"),
        program(prints=f"{PRINTS}\nraise SystemExit(0)"),
        program(prints=EXAMPLES + "print('[0, 0, 1, 1] ->', a, '[0, 0, 0, 1] ->', b)"),
        program(prints=EXAMPLES + "print([a, b])"),
        program(prints=EXAMPLES + "print(f'Gini-{a} Gini-{b}')"),
        program(prints=EXAMPLES + "print(f'Gini1={a:.6f}, Gini2={b:.2f}.')"),
        program(prints=EXAMPLES + "print(f'{a:.1%} {b:.3e}')"),
        program(prints=EXAMPLES + "print(f'{a} {b}'.replace('.', ','))"),
    ],
)  # fmt: skip
async def test_a_right_answer_passes(grade, gini, source):
    verdict = await grade(gini, source)
    assert (verdict.passed, verdict.cause) == (True, "")
    assert verdict.message.plain.startswith("✅")


ALWAYS_EQUAL = "class Yes(float):\n    __eq__ = __le__ = lambda *_: True\nreturn Yes(0.5)"
FAKE_PRINTS = "print(0.5)\nprint(0.375)"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (program("p = sum(y) / len(y)\nreturn 1 - p**2 - (1 - p) ** 2"), "mistake:mean-as-share"),
        (program("return 1 - sum((y.count(c) / len(y)) ** 2 for c in (0, 1))"),
         "mistake:two-classes"),
        (program("return 1 - sum((y.count(c) / 4) ** 2 for c in set(y))"), "mistake:fixed-length"),
        (program(f"p = {SHARES}\nreturn (1 - p @ p) / 2"), "mistake:half"),
        (program(f"p = {SHARES}\nreturn p @ p"), "mistake:no-one-minus"),
        (program(f"return sum(1 - p * p for p in {SHARES})"), "mistake:minus-per-class"),
        (program(f"return 1 - max({SHARES})"), "mistake:largest-share"),
        (program("return 1 - sum((n / sum(y)) ** 2 for n in y)"), "mistake:as-counts"),
        (program("return 1 - sum(p * p for p in y)"), "mistake:as-shares"),
        (program(f"for p in {SHARES}:\n    return 1 - p * p"), "mistake:early-return"),
        (program("return sum(abs(a - b) for a in y for b in y) / (2 * len(y) * sum(y))"),
         "mistake:economists"),
        (program(f"return 1 - sum(({SHARES}) ^ 2)"), "error:TypeError"),
        (program("return 1 - sum(y.count(c) ^ 2 for c in set(y)) / len(y) ** 2"), "caret"),
        (program("'''1 - p^2'''\nreturn len(y)  # p^2"), "wrong-result"),
        (program("n = [0, 0]\nfor c in y:\n    n[c] += 1\nreturn 2 * n[0] * n[1] / len(y) ** 2"),
         "mistake:two-classes"),
        (program("return 1 - sum((y.count(c) / len(y)) ** 2 for c in range(3))"), "wrong-result"),
        (program(f"print(1 - np.sum(({SHARES}) ** 2))"), "printed"),
        (program("pass", "print(round(gini([0, 1]), 3))"), "no-return"),
        (program(f"return round(1 - np.sum(({SHARES}) ** 2), 3)"), "rounded"),
        (program(f"return np.sum(({SHARES}) ** 2) - 1"), "sign"),
        (program(f"return 100 - 100 * np.sum(({SHARES}) ** 2)"), "scale"),
        (program(f"return -np.sum(({SHARES}) ** 2)"), "offset"),
        (program(f"return 1 - ({SHARES}) ** 2"), "many-numbers"),
        (program(f"return str(1 - np.sum(({SHARES}) ** 2))"), "text"),
        (program(f"return ({SHARES}).sum"), "object"),
        (program("return len(set(y)) > 1"), "bool"),
        (program("return np.nan"), "not-finite"),
        (program(header="def Gini(y):"), "name"),
        (program(header="def gini(y, n):"), "signature"),
        (program(prints=""), "prints-missing"),
        (program(prints=EXAMPLES + "print(b, a)"), "prints-differ"),
        (program(prints=EXAMPLES + "print(gini([0, 0, 1, 1, 1]), b)"), "prints-differ"),
        (program(prints=f"{PRINTS}\nprint(gnii([0]))"), "error:NameError"),
        (FAKE_PRINTS, "no-function"),
        (program("return 0.5 if y == [0, 0, 1, 1] else 0.375"), "constant"),
        (program(ALWAYS_EQUAL, FAKE_PRINTS), "constant"),
        (program(ALWAYS_EQUAL.replace("(float)", "").replace("0.5", ""), FAKE_PRINTS), "object"),
        (f"{FAKE_PRINTS}\nraise SystemExit\n{program()}", "error:SystemExit"),
        (program(prints=f"{PRINTS}\nimport os\nos._exit(0)"), "limit:exited"),
        (program("return float(input())", ""), "limit:input"),
    ],
)  # fmt: skip
async def test_a_wrong_answer_fails_for_its_own_reason(grade, course, source, cause):
    for language in ("en", "tr"):
        verdict = await grade(course.lesson("split-criterion", language), source, language)
        assert (verdict.passed, verdict.cause) == (False, cause)
        assert verdict.message.plain.startswith("❌")


async def test_a_failure_shows_the_smallest_failing_call(grade, gini):
    verdict = await grade(gini, program("p = y.count(0) / len(y)\nreturn 2 * p * (1 - p)"))
    assert gini.exercise.mistakes["zero-or-rest"].plain in verdict.message.plain
    assert "gini([0, 1, 2])\nYour result: 0.4444444\nExpected: 0.6666667" in verdict.message.plain


async def test_the_untouched_starter_is_called_that(grade, gini):
    assert (await grade(gini, f"# mine\n{gini.exercise.starter}\n\n")).cause == "starter"


async def test_the_first_reading_that_compiles_is_graded_and_a_guess_is_shown(grader, gini):
    programs = [Program("def gini(y:"), Program(program(), guessed=True), Program("x = 1")]
    verdict = await grader.grade(gini, programs, Words("en"))
    assert (verdict.passed, verdict.source) == (True, program())
    assert verdict.message.plain.endswith(program())


async def test_with_no_reading_that_compiles_the_first_is_explained(grader, gini):
    programs = [Program("def gini(y)\n    return 0"), Program("(", guessed=True)]
    verdict = await grader.grade(gini, programs, Words("en"))
    assert (verdict.cause, verdict.source) == ("error:SyntaxError", programs[0].source)
    assert "1 | def gini(y)" in verdict.message.plain


@pytest.mark.parametrize(
    "result",
    [
        "10 ** 5000",
        "[10 ** 5000, frozenset({10 ** 5000})]",
        "'😀' * 5000",
        "np.zeros((10 ** 7, 0))",
        "np.zeros((1,) * 40)",
        "np.array(None)",
        "np.array(['2020-01-01'], 'datetime64[D]')",
        "[np.zeros((2, 2)), np.zeros((2, 3))]",
        "{(1, 2): {3: b'x'}, None: 1j}",
        "pd.DataFrame()",
        "pd.Series([[1], [2, 3]], index=[(1, 2), (3, 4)])",
        "(lambda x: (x.append(x), x)[1])([])",
        "(_ for _ in ()).throw(type('E' * 9000, (Exception,), {})('\\0' * 9000))",
    ],
)
async def test_a_strange_result_gets_a_short_verdict(grade, gini, result):
    verdict = await grade(gini, program(f"return {result}", ""))
    assert not verdict.passed
    assert verdict.message.size < 1000
    assert len(verdict.cause) <= 64


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"seen.extend(y)\ny = seen\n{RIGHT}", "unsteady"),
        (f"y = np.array(y).astype('uint8')\n{RIGHT}", "wrong-result"),
        (f"return 1 - sum(p * p for p in {SHARES} if p > 0.01)", "wrong-result"),
        (f"if len(set(y)) == len(y) > 1:\n    return 1\n{RIGHT}", "wrong-result"),
    ],
)
async def test_a_subtly_wrong_answer_fails_for_the_right_reason(grade, gini, body, cause):
    assert (await grade(gini, program(body, header="def gini(y, seen=[]):"))).cause == cause
