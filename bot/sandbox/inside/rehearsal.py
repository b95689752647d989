"""Typical jobs, run ahead of time.

In the warm process they fill caches. In a waiting child they take the page faults that a forked
process owes on its first touch of each page, which are most of what a short job costs.
"""

from collections.abc import Callable

import numpy as np

from bot.sandbox.inside.objects import REVIVE
from bot.sandbox.inside.program import Program
from bot.sandbox.job import Call, Job
from bot.sandbox.kits import Kit
from bot.sandbox.wire.decode import decode
from bot.sandbox.wire.encode import encode

_ARRAYS = """
import numpy as np

def spread(labels):
    _, counts = np.unique(np.asarray(labels), return_counts=True)
    shares = counts / counts.sum()
    return 1 - np.sum(shares ** 2) + np.log2(shares).mean(), shares @ shares, np.argsort(shares)
"""
_MODEL = """
from sklearn.datasets import load_iris
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

X, _, y, _ = train_test_split(*load_iris(return_X_y=True), random_state=0)
DecisionTreeClassifier(random_state=0).fit(X, y).score(X, y)
"""


def rehearse(kit: Kit, until: Callable[[], bool] = bool) -> None:
    inputs = [["a"], np.arange(3), *([0, 1, 1] * size for size in range(1, 9))]
    calls = tuple(Call("spread", (labels,)) for labels in inputs)
    jobs = [Job((_ARRAYS,), calls=calls, forbidden=("mean",))]
    if kit is Kit.FULL:
        jobs.append(Job((_MODEL,), notebook=True))
    for job in jobs:
        if until():
            return
        Program(decode(encode(job), REVIVE), send=lambda _: None).run()
