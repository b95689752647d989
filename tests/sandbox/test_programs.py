import io

import pytest
from PIL import Image

from bot.sandbox import Ask, Call, Frame, Job, Opaque, Raised, Returned, Stop


async def test_stdout_stderr_and_raw_writes_keep_their_order(run):
    outcome = await run(
        "import os, sys\nprint('a')\nprint('b', file=sys.stderr)\nos.write(2, b'c')\nprint('ğ')"
    )
    assert outcome.output == "a\nb\ncğ\n"


async def test_unprintable_output_arrives_as_valid_text(run):
    outcome = await run("import os\nos.write(1, b'\\xff!')\nprint('\\ud800')")
    assert outcome.output == "\ufffd!\\ud800\n"


async def test_each_call_has_its_own_output_and_its_own_arguments(run):
    shared = [1]
    source = "print('top')\ndef f(items):\n    items.append(2)\n    print(items)\n    return items"
    outcome = await run(source, calls=(Call("f", (shared,)),) * 2)
    assert outcome.output == "top\n"
    assert outcome.returns == (Returned([1, 2], output="[1, 2]\n"),) * 2


async def test_the_first_source_that_compiles_runs_as_main(runner):
    outcome = await runner.run(Job(("return 1", "print(__name__)", "print('no')")))
    assert (outcome.source_index, outcome.output) == (1, "__main__\n")


async def test_when_nothing_compiles_the_first_error_is_quoted(runner):
    outcome = await runner.run(Job(("x = 1\r\nif x\r\n    pass", "("), calls=(Call("f"),)))
    assert (outcome.source_index, outcome.stop, outcome.returns) == (None, None, ())
    assert outcome.error == Raised("SyntaxError", "expected ':'", (Frame(2, "<module>", "if x"),))


@pytest.mark.parametrize(
    "source", ["x = 1\0", "x = \ud800", "(" * 5000, "-" * 60000 + "1"], ids=len
)
async def test_text_that_python_cannot_read_is_an_error_and_no_crash(run, source):
    outcome = await run(source)
    assert (outcome.source_index, outcome.stop) == (None, None)
    assert outcome.error


async def test_a_traceback_holds_only_the_programs_lines(run):
    outcome = await run("import numpy as np\ndef f():\n    np.stack([])\nf()")
    assert outcome.error.type_name == "ValueError"
    assert outcome.error.frames == (Frame(4, "<module>", "f()"), Frame(3, "f", "np.stack([])"))


async def test_deep_recursion_gives_a_short_traceback(run):
    outcome = await run("def f(): f()\nf()")
    assert outcome.error.type_name == "RecursionError"
    assert len(outcome.error.frames) < 20


@pytest.mark.parametrize(
    ("last_line", "error"), [("1 / 0", "ZeroDivisionError"), ("sys.exit()", "SystemExit")]
)
async def test_calls_are_made_even_if_the_top_level_fails(run, last_line, error):
    outcome = await run(f"import sys\ndef f(): return 7\n{last_line}", calls=(Call("f"),))
    assert (outcome.error.type_name, outcome.stop) == (error, None)
    assert outcome.returns == (Returned(7),)


async def test_a_missing_function_is_a_name_error_and_the_others_are_listed(run):
    source = "from functools import cache\n@cache\ndef g(): pass\nh = lambda: 1"
    outcome = await run(source, prelude="def given(): pass", calls=(Call("f"), Call("h")))
    assert outcome.functions == ("g", "h")
    assert outcome.returns[0].error.type_name == "NameError"
    assert outcome.returns[1].value == 1


async def test_the_prelude_and_the_data_are_there_but_leave_no_trace(run):
    prelude = "import matplotlib.pyplot as plt\nplt.plot([1])\nprint('hidden')\ny = x + 1"
    outcome = await run("y", prelude=prelude, data={"x": 1}, notebook=True)
    assert (outcome.last_value, outcome.output, outcome.figures) == ("2", "", ())


async def test_a_model_is_judged_by_asking_it(run):
    source = """
from sklearn.tree import DecisionTreeClassifier
def fit(X, y): return DecisionTreeClassifier().fit(X, y), 'extra'
"""
    asks = Ask("0.predict", ([[0], [9]],)), Ask("0.tree_.max_depth"), Ask("0.nothing")
    outcome = await run(source, calls=(Call("fit", ([[1], [2]], [0, 1]), asks),))
    [returned] = outcome.returns
    assert returned.value[0] == Opaque("DecisionTreeClassifier", "DecisionTreeClassifier()")
    assert (returned.answers[0].tolist(), returned.answers[1]) == ([0, 1], 1)
    assert returned.error.type_name == "AttributeError"


async def test_a_warning_is_printed_or_when_strict_raised(run):
    source = "import numpy as np\nnp.log(0)"
    assert (await run(source)).output == "RuntimeWarning: divide by zero encountered in log\n"
    assert (await run(source, strict=True)).error.type_name == "RuntimeWarning"


@pytest.mark.parametrize(
    ("source", "used"),
    [
        ("import numpy.linalg", ("linalg",)),
        ("from numpy import mean as m", ("mean", "numpy.mean")),
        ("import numpy as xp\ndef mean(x): return xp.mean(x)", ("mean", "numpy.mean")),
        ("from numpy import *\nmean([1])", ("mean", "numpy.mean")),
        ("def mean(x): return x.mean()", ("mean",)),
        ("print(sorted([1]))\nwhile 1 / 0: pass", ("sorted",)),
        ("def mean(sorted): return sorted\nmean(1)", ()),
        ("class A:\n    def fit(self): self.mean = 1; return self.mean", ()),
        ("# mean\nmeaning = 'sorted'", ()),
    ],
)
async def test_forbidden_names_are_found_unless_they_are_the_programs_own(run, source, used):
    outcome = await run(source, forbidden=("mean", "numpy.mean", "linalg", "sorted"))
    assert outcome.forbidden_used == used


@pytest.mark.parametrize(
    ("source", "value"), [("x = 'a'\nx * 2", "'aa'"), ("1;", None), ("print()", None), ("", None)]
)
async def test_a_notebook_shows_its_last_expression(run, source, value):
    assert (await run(source, notebook=True)).last_value == value


async def test_figures_come_back_as_pictures_of_bounded_size(run):
    source = """
import matplotlib.pyplot as plt
plt.figure(figsize=(200, 2)).text(0, 0, 'çğ $x^2$')
plt.plot([1, 2])
plt.show()
plt.hist([1, 2])
"""
    outcome = await run(source, notebook=True)
    sizes = [Image.open(io.BytesIO(figure)).size for figure in outcome.figures]
    assert (len(sizes), outcome.error, outcome.last_value, outcome.output) == (2, None, None, "")
    assert max(sizes[0]) <= 2100
    quiet = await run(source)
    assert (quiet.figures, quiet.error, quiet.output) == ((), None, "")


async def test_figures_past_the_tenth_are_dropped(run):
    source = "import pylab\nfor _ in range(12): pylab.figure(figsize=(1, 1)).text(0, 0, 'x')"
    assert len((await run(source, notebook=True)).figures) == 10


async def test_estimators_that_like_threads_and_modules_not_yet_loaded_work(run):
    source = """
import sqlite3, scipy.signal, pandas as pd
from sklearn import cluster, datasets, ensemble, model_selection, neighbors
X, y = datasets.load_iris(return_X_y=True, as_frame=True)
forest = ensemble.RandomForestClassifier(2, n_jobs=2)
model_selection.GridSearchCV(forest, {'max_depth': [1]}, cv=2, n_jobs=-1).fit(X, y)
ensemble.HistGradientBoostingClassifier(max_iter=2).fit(X, y)
cluster.KMeans(3, n_init=1).fit(X)
neighbors.KNeighborsClassifier(n_jobs=-1).fit(X, y).predict(X)
print(pd.Timestamp('2024-01-01', tz='UTC').tz_convert('Europe/Istanbul').hour)
"""
    outcome = await run(source, strict=True)
    assert (outcome.error, outcome.stop, outcome.output) == (None, None, "3\n")


async def test_a_package_imported_under_a_computed_name_is_found(run):
    assert (await run("print(__import__('pan' + 'das').Series([2]).sum())")).output == "2\n"


async def test_nothing_is_left_for_the_next_run(run):
    source = (
        "import numpy as np, random\nprint(hasattr(np, 'x'), np.random.rand(), random.random())"
    )
    first, second = [(await run(f"{source}\nnp.x = 1")).output.split() for _ in range(2)]
    assert first[0] == second[0] == "False"
    assert first[1] != second[1]
    assert first[2] != second[2]


@pytest.mark.parametrize(
    ("statement", "stop"),
    [
        ("input()", Stop.INPUT),
        ("import sys; sys.stdin.readline()", Stop.INPUT),
        ("open({path!r}, 'w')", Stop.FILE_WRITE),
        ("import numpy; numpy.save({path!r}, 1)", Stop.FILE_WRITE),
        ("import tempfile; tempfile.mkstemp(dir={folder!r})", Stop.FILE_WRITE),
        ("open({path!r})", Stop.FILE_READ),
        ("import pandas; pandas.read_csv({path!r} + '.csv')", Stop.FILE_READ),
        ("import socket; socket.create_connection(('127.0.0.1', {port}))", Stop.NETWORK),
        ("import pandas; pandas.read_csv({url!r})", Stop.NETWORK),
        ("from sklearn.datasets import fetch_file; fetch_file({url!r})", Stop.DOWNLOAD),
        ("import aiohttp", Stop.PACKAGE),
        ("import bot.sandbox", Stop.PACKAGE),
        ("import numpy.nothing", None),
        ("import os; os.system('true')", Stop.PROCESS),
        ("import subprocess; subprocess.run('true')", Stop.PROCESS),
        ("import threading; threading.Thread().start()", Stop.PROCESS),
    ],
)
async def test_a_refusal_is_named_with_its_line(run, canary, port, statement, stop):
    url = f"http://127.0.0.1:{port}/data.csv"
    line = statement.format(path=str(canary), folder=str(canary.parent), port=port, url=url)
    at_top = await run(line)
    in_call = await run(f"def f():\n    {line}", calls=(Call("f"),))
    assert (at_top.stop, at_top.error.frames) == (stop, (Frame(1, "<module>", line),))
    assert (in_call.stop, in_call.returns[0].error.frames) == (stop, (Frame(2, "f", line),))
