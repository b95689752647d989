"""Arrays, tables, ties, models and prints, on small exercises made for the purpose."""

import asyncio
import re

import pytest

from bot.grading import Grader, GradingError, Program
from bot.locales import Words
from bot.sandbox import Outcome, Returned, RunnerDownError, Stop

MEANS = "def f(X):\n    return X.mean(axis=0)"
MATRICES = """
    FORBIDDEN = ["average"]
    def cases(rng):
        for rows in (300, 40, 50):
            yield (rng.normal(size=(rows, 30)),)
"""
TIES = """
    def cases(rng):
        yield from [([1, 5, 5],), ([9, 2],), ([3, 7, 1],)]
    def judge(case, got, expected):
        return case["args"][0][got] == case["args"][0][expected]
"""
TREE = "from sklearn.tree import DecisionTreeClassifier as Tree\ndef f(X, y):\n    return "
UNSEEN_ROWS = """
    def cases(rng):
        X = rng.normal(size=(80, 2))
        y = np.where(X[:, 0] > 0, "yes", "no")
        yield {"args": (X[:50], y[:50]), "ask": {"predict": (X[50:],)}, "secret": (y[50:], "hush")}
    def judge(case, got, expected):
        return np.mean(got["predict"] == case["secret"][0]) > 0.8
"""


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ("list(X.astype('float32').sum(0) / len(X))", ""),
        ("X.mean(axis=1)", "shape"),
        ("X.mean(axis=0, keepdims=True)", "extra-axis"),
        ("X.mean()", "one-number"),
        ("sorted(X.mean(axis=0))", "order"),
        ("np.average(X, axis=0)", "forbidden"),
        ("np.median(X, axis=0)", "wrong-result"),
        ("X.mean(axis=0) * (len(X) < 100)", "wrong-result"),
        ("X[:100].mean(axis=0)", "wrong-result"),
    ],
)
async def test_an_array_result_is_judged_by_value_and_shape(grade, make_lesson, result, cause):
    source = f"import numpy as np\ndef f(X):\n    return {result}"
    for language in ("en", "tr"):
        assert (await grade(make_lesson(MEANS, MATRICES), source, language)).cause == cause


@pytest.mark.parametrize(
    ("expected", "result", "cause"),
    [
        ("{'twice': 2 * n}", "{'double': 2 * n}", "keys"),
        ("{'twice': 2 * n}", "2 * n", "not-dict"),
        ("n, 2 * n", "n", "parts"),
        ("n, 2 * n", "2 * n, n", "order"),
        ("round(n / 7, 2)", "n / 7", "not-rounded"),
        ("n / 7", "1 - n / 7", "complement"),
    ],
)
async def test_a_near_miss_is_named(grade, make_lesson, expected, result, cause):
    lesson = make_lesson(f"f = lambda n: ({expected})", "cases = lambda rng: [(1,), (2,), (3,)]")
    for language in ("en", "tr"):
        assert (await grade(lesson, f"f = lambda n: ({result})", language)).cause == cause


async def test_large_arguments_are_shown_by_name_and_size(grade, make_lesson):
    source = "def f(X):\n    means = X.mean(axis=0)\n    means[25] = 9\n    return means"
    message = (await grade(make_lesson(MEANS, MATRICES), source)).message.plain
    assert "# X: 40 × 30" in message
    assert "at [25]: 9.0 instead of" in message
    assert len(message) < 600


async def test_the_lessons_tables_reach_the_cases_and_the_learner(grade, make_lesson):
    lesson = make_lesson(
        "f = lambda frame: frame.price.max()\nprint(f(flats))",
        "cases = lambda rng: [(flats,), (flats[:1],)]",
        tables={"flats": "district,price\nKadıköy,5\nÜsküdar,7\n"},
    )
    assert (await grade(lesson, "f = lambda t: max(t['price'])\nprint(f(flats))")).passed
    message = (await grade(lesson, "f = lambda t: min(t['price'])")).message.plain
    assert "'district': ['Kadıköy', 'Üsküdar'],\n  'price': [5, 7]," in message


async def test_any_winner_of_a_tie_passes_and_prints(grade, make_lesson):
    lesson = make_lesson("f = lambda xs: xs.index(max(xs))\nprint(f([4, 4]))", TIES)
    last = "f = lambda xs: max(range(len(xs)), key=lambda i: (xs[i], i))\n"
    assert (await grade(lesson, last + "print(f([4, 4]))")).passed
    assert (await grade(lesson, last)).cause == "prints-missing"
    assert not (await grade(lesson, "f = lambda xs: 1\nprint(0)")).passed
    assert not (await grade(lesson, "f = lambda xs: 99\nprint(0)")).passed


@pytest.mark.parametrize(
    ("result", "sample", "mine", "passes"),
    [
        ("n / 7", "print(round(f(1), 3))", "print(f(1))", True),
        ("n / 7", "print(round(f(1), 3))", "print(0.1)", False),
        ("n / 7", "print('R2 score:', f(1))", "print('sonuç', f(1))", True),
        ("n * 1000", "print(f(2))", "print(f'{f(2):,}')", True),
        ("n > 1", "print(f(1), f(2))", "print(f(2), f(1))", False),
        ("'cat' * n", "print('it is', f(1), 3)", "print(f(1), 3)", True),
        ("'cat' * n", "print('it is', f(1), 3)", "print('it is', 3)", False),
        ("{1: n, 2: 9}", "print(f(5))", "print({2: 9, 1: 5})", True),
        ("n", "print('done')", "pass", False),
    ],
)
async def test_prints_are_checked_by_value(grade, make_lesson, result, sample, mine, passes):
    function = f"f = lambda n: {result}\n"
    lesson = make_lesson(function + sample, "cases = lambda rng: [(1,), (2,)]")
    assert (await grade(lesson, function + mine)).passed == passes


@pytest.mark.parametrize(
    ("result", "cause", "shown"),
    [
        ("Tree(max_depth=1).fit(X[:15], y[:15])", "", "Correct"),
        ("Tree().fit(X, sorted(y))", "wrong-result", "model.predict(X_new)"),
        ("Tree()", "error:NotFittedError", "model.predict(X_new)"),
        ("Tree().fit(X, y).predict(X)", "not-a-model", "return model"),
        ("None", "not-a-model", "return model"),
    ],
)
async def test_a_model_is_judged_on_unseen_rows(grade, make_lesson, result, cause, shown):
    verdict = await grade(make_lesson(TREE + "Tree().fit(X, y)", UNSEEN_ROWS), TREE + result)
    assert verdict.cause == cause
    assert shown in verdict.message.plain


async def test_the_learners_job_holds_no_secret_and_no_solution(recorder, make_lesson):
    lesson = make_lesson(TREE + "Tree(random_state=4242).fit(X, y)", UNSEEN_ROWS)
    await Grader(recorder).grade(lesson, [Program(TREE + "Tree().fit(X, sorted(y))")], Words("en"))
    *_, learners, judges = recorder.jobs
    assert "hush" in repr(judges)
    assert "sorted(y)" in learners.sources[0]
    assert "hush" not in repr(learners)
    assert "random_state" not in repr(learners)


async def test_many_verdicts_share_one_key_and_cost_one_run_each(recorder, make_lesson):
    lesson, grader = make_lesson("f = lambda xs: xs.index(max(xs))", TIES), Grader(recorder)
    programs = [Program(lesson.exercise.solution)]
    verdicts = await asyncio.gather(*(grader.grade(lesson, programs, Words("en")) for _ in "12345"))
    assert all(verdict.passed for verdict in verdicts)
    assert len(recorder.jobs) == 2 + 5


async def test_a_runner_that_is_down_gives_no_verdict_and_is_asked_again(recorder, gini):
    grader, programs = Grader(recorder), [Program(gini.exercise.solution)]
    recorder.faults.append(RunnerDownError())
    with pytest.raises(RunnerDownError):
        await grader.grade(gini, programs, Words("en"))
    assert (await grader.grade(gini, programs, Words("en"))).passed


async def test_a_caller_who_gives_up_does_not_spoil_the_key(recorder, gini):
    grader = Grader(recorder)
    impatient, patient = (asyncio.create_task(grader.prepare(gini)) for _ in "12")
    await asyncio.sleep(0)
    impatient.cancel()
    await patient
    assert len(recorder.jobs) == 2


async def test_a_fault_in_the_lesson_is_not_a_verdict(grade, make_lesson):
    with pytest.raises(GradingError, match="ZeroDivisionError"):
        await grade(make_lesson("f = lambda n: 1 / n", "cases = lambda rng: [(0,)]"), "f = abs")


@pytest.mark.parametrize(
    ("reported", "cause", "shown"),
    [
        (Outcome(0, "tick", stop=Stop.CPU, returns=(Returned(0.0),)), "limit:cpu", "gini([0, 1])"),
        (Outcome(0, "0.5 0.375", functions=("gini",)), "limit:crashed", "0.5 0.375"),
    ],
)
async def test_a_run_without_every_result_never_passes(recorder, gini, reported, cause, shown):
    grader = Grader(recorder)
    await grader.prepare(gini)
    recorder.outcomes.append(reported)
    verdict = await grader.grade(gini, [Program("x")], Words("en"))
    assert (verdict.passed, verdict.cause) == (False, cause)
    assert shown in verdict.message.plain


async def test_a_scored_model_is_told_its_score_and_the_pass_mark(grade, course):
    capstone = course.lesson("capstone", "en")
    guesser = """
    from sklearn.dummy import DummyClassifier
    def train(X, y):
        return DummyClassifier(strategy="uniform", random_state=0).fit(X, y)
    """
    failed, passed = (
        await grade(capstone, guesser),
        await grade(capstone, capstone.exercise.solution),
    )
    assert (failed.cause, passed.passed) == ("low-score", True)
    for verdict, digits in ((failed, "45"), (passed, "89")):
        assert re.search(
            rf"never seen: 0\.[{digits}]\d\d\. The pass mark is 0.75", verdict.message.plain
        )
