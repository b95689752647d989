"""Loads, once, all that a run would otherwise load for itself or could not load when confined."""

import importlib
import io
import os
import sys
import tempfile

_MODULES = """
    numpy.ma numpy.random numpy.testing scipy.stats scipy.cluster.hierarchy pandas pandas.plotting
    sklearn.calibration sklearn.cluster sklearn.compose sklearn.datasets sklearn.decomposition
    sklearn.dummy sklearn.ensemble sklearn.feature_extraction.text sklearn.feature_selection
    sklearn.impute sklearn.inspection sklearn.linear_model sklearn.manifold sklearn.metrics
    sklearn.mixture sklearn.model_selection sklearn.naive_bayes sklearn.neighbors
    sklearn.neural_network sklearn.pipeline sklearn.preprocessing sklearn.svm sklearn.tree
    collections dataclasses fractions heapq statistics
"""


def load_libraries() -> None:
    # Matplotlib insists on a folder for its list of fonts, and needs it only while it loads.
    with tempfile.TemporaryDirectory(prefix="fidan-") as folder:
        os.environ["MPLCONFIGDIR"] = folder
        _draw()
    del os.environ["MPLCONFIGDIR"]
    for name in _MODULES.split():
        importlib.import_module(name)
    _compute()
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(errors="backslashreplace")


def _draw() -> None:
    from matplotlib import pyplot

    pyplot.plot([0, 1], label="line")
    pyplot.savefig(io.BytesIO(), format="png")
    pyplot.close()


def _compute() -> None:
    import numpy as np
    import pandas as pd
    from scipy import linalg
    from sklearn.cluster import KMeans

    # numpy and scipy each bring a BLAS, which maps its buffer on first use.
    square = np.eye(200)
    linalg.lu(square @ square)
    linalg.blas.dgemm(1.0, square, square)
    # threadpoolctl, which KMeans calls, reads /proc the first time.
    KMeans(2, n_init=1).fit(square[:4, :4])
    repr(pd.DataFrame({"group": ["a"], "size": [1.0]}).groupby("group").mean())
