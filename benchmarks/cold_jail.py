"""The baseline: for every run, a new interpreter in a new bubblewrap jail."""

import itertools
import subprocess
import sys
import time

_serial = itertools.count()

_GINI = """
import numpy as np

def gini(labels):
    _, counts = np.unique(labels, return_counts=True)
    shares_{n} = counts / counts.sum()
    return 1 - np.sum(shares_{n} ** 2)

print(gini([0, 0, 1, 1]))
print(gini([0, 0, 0, 1]))
"""
_TREE = """
from sklearn.datasets import load_iris
from sklearn.tree import DecisionTreeClassifier

X, y = load_iris(return_X_y=True)
print(DecisionTreeClassifier(random_state={n}).fit(X, y).score(X, y))
"""


def gini_source() -> str:
    """Different every time, so that no cache can answer."""
    return _GINI.format(n=next(_serial))


def tree_source() -> str:
    return _TREE.format(n=next(_serial))


def run_cold(source: str) -> tuple[float, str]:
    """Seconds from start to exit, and what was printed. Raises if the program fails."""
    command = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--clearenv"]
    command += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
    for folder in ("/usr", "/lib", "/lib64", "/etc/ld.so.cache", sys.base_prefix, sys.prefix):
        command += ["--ro-bind-try", folder, folder]
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        command += ["--setenv", name, "1"]
    started = time.perf_counter()
    done = subprocess.run(
        [*command, sys.executable, "-I", "-"],
        input=source,
        capture_output=True,
        text=True,
        check=True,
    )
    return time.perf_counter() - started, done.stdout
