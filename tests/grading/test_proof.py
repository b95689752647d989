import pytest

DOUBLE = "f = lambda n: 2 * n"
CASES = "cases = lambda rng: [(2,), (3,)]\n"
BUSY = "import time\nwhile time.process_time() < 1.1:\n    pass\n"


async def test_the_reference_lesson_is_sound(grader, gini):
    assert await grader.prove(gini) == []


@pytest.mark.parametrize(
    ("solution", "check", "mistakes", "problem"),
    [
        (DOUBLE, CASES + "right_square = lambda n: n * n", (), "right_square(3) gives 9"),
        (DOUBLE, CASES + "right_oops = lambda n: n / 0", (), "check.py, line 4: ZeroDivisionError"),
        (DOUBLE, CASES + "wrong_sum = lambda n: n + n", ("sum",), "wrong_sum passes every case"),
        (DOUBLE, CASES + "wrong_a = wrong_b = abs", ("a", "b"), "wrong_b is taken for the mistake"),
        (DOUBLE, CASES + "wrong_a = lambda n: abs", ("a",), "wrong_a is not recognised"),
        (DOUBLE, CASES + "wrong_a = lambda n: input()", ("a",), "wrong_a was stopped"),
        (DOUBLE, CASES, ("off-by-one",), "has no function wrong_off_by_one"),
        (DOUBLE, CASES + "wrong_a = abs", (), "wrong_a has no message"),
        (DOUBLE, "", (), "cases is not defined"),
        (DOUBLE, "cases = lambda rng: []", (), "yields no cases"),
        (DOUBLE, "cases = lambda rng: [[1, 2]]", (), "must be a tuple"),
        (DOUBLE, "def cases(rng):\n    yield (oops,)", (), "check.py, line 4: NameError"),
        (DOUBLE, "def cases(rng)", (), "check.py, line 3: SyntaxError"),
        (DOUBLE, CASES + "COMPARE = 'loosely'", (), "COMPARE must be one of"),
        (DOUBLE, CASES + "judge = lambda *_: True", (), "always returns 4 passes"),
        ("f = lambda n: n > 0", CASES, (), "always returns True passes"),
        ("f = lambda n: object()", CASES, (), "cannot be compared"),
        ("g = abs", CASES, (), "does not define f"),
        ("f = lambda n: abs(n)", CASES + "FORBIDDEN = ['abs']", (), "uses abs"),
        ("f = lambda n: 1 / (n - 3)", CASES, (), "solution on f(3), line 1: ZeroDivisionError"),
        (BUSY + DOUBLE, CASES, (), "the most is 1 s"),
    ],
)
async def test_a_flaw_is_reported_once(grader, make_lesson, solution, check, mistakes, problem):
    [reported] = await grader.prove(make_lesson(solution, check, mistakes))
    assert problem in reported
