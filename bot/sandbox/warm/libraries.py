"""Loads, once, all that a run would otherwise load for itself or could not load when confined."""

import importlib
import io
import os
import sys
import tempfile

import numpy as np

from bot.sandbox.kits import Kit

_BLAS_SIZE = 200
_BASICS = "collections dataclasses fractions heapq statistics numpy.ma numpy.random numpy.typing"
_SCIENCE = """
    numpy.testing scipy.stats scipy.cluster.hierarchy pandas pandas.plotting
    sklearn.calibration sklearn.cluster sklearn.compose sklearn.datasets sklearn.decomposition
    sklearn.dummy sklearn.ensemble sklearn.feature_extraction.text sklearn.feature_selection
    sklearn.impute sklearn.inspection sklearn.linear_model sklearn.manifold sklearn.metrics
    sklearn.mixture sklearn.model_selection sklearn.naive_bayes sklearn.neighbors
    sklearn.neural_network sklearn.pipeline sklearn.preprocessing sklearn.svm sklearn.tree
"""


def load_libraries(kit: Kit) -> None:
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(errors="backslashreplace")
    _import_all(_BASICS)
    # A BLAS maps its buffer on first use, and aborts if the memory limit is in the way.
    np.eye(_BLAS_SIZE) @ np.eye(_BLAS_SIZE)
    if kit is Kit.FULL:
        _load_matplotlib()
        _import_all(_SCIENCE)
        _compute()


def _import_all(names: str) -> None:
    for name in names.split():
        importlib.import_module(name)


def _load_matplotlib() -> None:
    # Matplotlib insists on a folder for its list of fonts, and needs it only while it loads.
    with tempfile.TemporaryDirectory(prefix="fidan-") as folder:
        os.environ["MPLCONFIGDIR"] = folder
        from matplotlib import pyplot
    del os.environ["MPLCONFIGDIR"]
    pyplot.plot([0, 1], label="line")
    pyplot.savefig(io.BytesIO(), format="png")
    pyplot.close()


def _compute() -> None:
    import pandas as pd
    from scipy import linalg
    from sklearn.cluster import KMeans

    square = np.eye(_BLAS_SIZE)
    linalg.blas.dgemm(1.0, square, square)  # scipy brings a BLAS of its own
    # threadpoolctl, which KMeans calls, reads /proc the first time.
    KMeans(2, n_init=1).fit(square[:4, :4])
    repr(pd.DataFrame({"group": ["a"], "size": [1.0]}).groupby("group").mean())
