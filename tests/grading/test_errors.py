"""Every explanation, reached by really making its mistake in the sandbox."""

import pytest

from bot.grading import Program, report_run
from bot.grading.known_errors import KNOWN, identify
from bot.locales import LANGUAGES, Words
from bot.sandbox import Job

PRELUDE = """
import numpy as np, pandas
from sklearn.linear_model import LogisticRegression as Model
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import OneHotEncoder, StandardScaler
X, y = np.arange(8.0).reshape(4, 2), np.array([0, 1, 0, 1])
"""
MISTAKES = [
    ("letter-case", "Def f(x):\n    return x"),
    ("letter-case", "İmport math"),
    ("letter-case", "ımport math"),
    ("letter-case", "for x İn y: pass"),
    ("letter-case", "Print(1)"),
    ("letter-case", "x = true"),
    ("tabs", "if y[0]:\n\tx = 1\n        x = 2"),
    ("indent-missing", "def f():\nreturn 1"),
    ("indent-unexpected", "x = 1\n  x = 2"),
    ("indent-uneven", "if 1:\n    x = 1\n  x = 2"),
    ("character", "print(“hi”)"),
    ("long-dash", "import matplotlib.pyplot as plt\nplt.plot(y, 'r—')"),
    ("long-dash", "import matplotlib.pyplot as plt\nplt.axhline(1, linestyle='—')"),
    ("colon", "for x in y\n    print('If')"),
    ("bracket", "print((1)"),
    ("quote", "print('hi)"),
    ("print-brackets", "print 'hi'"),
    ("equals", "if x = 1:\n    pass"),
    ("comma", "[1 2]"),
    ("return-outside", "return 1"),
    ("syntax", "x = 1 +"),
    ("import", "pd.Series()"),
    ("class-import", "KNeighborsClassifier()"),
    ("name", "print(total)"),
    ("unassigned", "def f():\n    n += 1\nf()"),
    ("import-name", "from sklearn.tree import DecisionTree"),
    ("none", "[2, 1].sort()[0]"),
    ("placeholder", "x = ...\nx + 1"),
    ("caret", "0.5 ^ 2"),
    ("caret", "X ^ 2"),
    ("list-maths", "[1, 2] / 2"),
    ("list-index", "rows = [[1]]\nrows[:, 0]"),
    ("list-attribute", "[1, 2].mean()"),
    ("method-brackets", "y.sum / 2"),
    ("operands", "'n = ' + 1"),
    ("whole-number", "y[4 / 2]"),
    ("whole-number", "range(4 / 2)"),
    ("not-callable", "X.shape()"),
    ("not-a-collection", "for n in len(y): pass"),
    ("unhashable", "{y}"),
    ("keyword-argument", "Model(depth=2)"),
    ("arguments", "Model().fit(X)"),
    ("attribute", "y.count(0)"),
    ("unpack", "a, b = np.unique([1, 2, 3])"),
    ("empty", "max([])"),
    ("index", "y[4]"),
    ("key", "{}['a']"),
    ("zero-division", "1 / 0"),
    ("logarithm", "import math\nmath.log2(0)"),
    ("recursion", "def f():\n    f()\nf()"),
    ("exit", "raise SystemExit(2)"),
    ("ambiguous", "y > 0 and y < 2"),
    ("ambiguous", "if pandas.Series(y): pass"),
    ("mask-brackets", "X > 1 & X < 5"),
    ("broadcast", "X - y"),
    ("matmul", "X @ X"),
    ("reshape", "X.reshape(3, 3)"),
    ("ragged", "np.array([[1], [2, 3]])"),
    ("axis", "y.sum(axis=1)"),
    ("too-many-indices", "y[:, 0]"),
    ("mask-length", "X[y[:2] == 0]"),
    ("frame-index", "pandas.DataFrame(X)[:, 0]"),
    ("text-as-number", "Model().fit([['a'], ['b']], [0, 1])"),
    ("not-fitted", "Model().predict(X)"),
    ("fitted-attribute", "Model().coef_"),
    ("no-instance", "StandardScaler.fit(X)"),
    ("one-dimensional", "Model().fit(X[:, 0], y)"),
    ("three-dimensional", "Model().fit([X], [0])"),
    ("nan", "Model().fit(X * np.nan, y)"),
    ("sample-counts", "Model().fit(X, y[:3])"),
    ("feature-count", "StandardScaler().fit(X).transform([[1]])"),
    ("continuous-target", "Model().fit(X, y + 0.5)"),
    ("unknown-category", "OneHotEncoder().fit([['a']]).transform([['b']])"),
    ("parameter-value", "Model(C=-1).fit(X, y)"),
    ("pipeline-parameter", "Model().set_params(model_C=1)"),
    ("too-few-samples", "cross_val_score(Model(), X, y)"),
    ("fits-failed", "cross_val_score(Model(), X * np.nan, y, cv=2)"),
]


@pytest.mark.parametrize(("name", "source"), MISTAKES)
async def test_an_error_is_explained_in_two_lines(runner, name, source):
    outcome = await runner.run(Job((source,), PRELUDE))
    assert identify(outcome.error)[0] == name
    explanations = set()
    for language in LANGUAGES:
        report = report_run(outcome, [Program(source)], runner.limits, Words(language))
        place, _, explanation = report.message.plain.partition("💡 ")
        assert any(f"| {line.strip()}\n" in place for line in source.splitlines())
        assert len(explanation.splitlines()) == 2
        explanations.add(explanation)
    assert len(explanations) == len(LANGUAGES)


def test_no_explanation_goes_untested():
    assert {known.name for known in KNOWN} <= {name for name, _ in MISTAKES}


async def test_a_phone_keyboards_spelling_is_corrected(play):
    assert "Doğrusu: import" in (await play("İmport numpy"))["tr"].message.plain


async def test_the_cause_of_failed_folds_is_dug_out(play):
    reports = await play(f"{PRELUDE}cross_val_score(Model(), X * np.nan, y, cv=2)")
    assert Words("en").plain("error-nan") in reports["en"].message.plain
