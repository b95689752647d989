import numpy as np
import pandas as pd
from scipy.stats import loguniform
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import RandomizedSearchCV

FUNCTION = "simplest"


def cases(rng):
    X, y = load_breast_cancer(return_X_y=True)
    logs = np.log(X[:, [0, 1, 3]])
    logs = (logs - logs.mean(axis=0)).round(2)
    benign, malignant = np.flatnonzero(y == 1), np.flatnonzero(y == 0)
    for size, margin in ((5, 0.05), (35, 0.1), (100, 0.0), (100, 0.1)):
        rows = [*benign[: 2 * size], *malignant[:size]]
        yield logs[rows], y[rows], margin


def tries(X, y):
    space = {"alpha": loguniform(0.01, 10000)}
    search = RandomizedSearchCV(
        RidgeClassifier(), space, n_iter=5, cv=2, random_state=0, refit=False
    )
    return search.fit(X, y).cv_results_


def near_best(X, y, margin):
    results = tries(X, y)
    means = results["mean_test_score"]
    return [
        params["alpha"]
        for params, mean in zip(results["params"], means, strict=True)
        if max(means) - mean <= margin
    ]


def right_lists(X, y, margin):
    return max(near_best(X, y, margin))


def right_table(X, y, margin):
    table = pd.DataFrame(tries(X, y)).sort_values("param_alpha")
    means = table["mean_test_score"]
    return table.loc[means >= means.max() - margin, "param_alpha"].iloc[-1]


def wrong_winner(X, y, margin):
    return near_best(X, y, 0)[0]


def wrong_first(X, y, margin):
    return near_best(X, y, margin)[0]


def wrong_unfiltered(X, y, margin):
    return loguniform(0.01, 10000).rvs(5, random_state=0).max()


def figure_tries(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    _, axes = plt.subplots(1, 2, sharey=True, figsize=(5, 3.6), layout="constrained")
    steps = [0.1, 0.5, 0.9]
    layouts = [np.meshgrid(steps, steps), np.random.default_rng(0).random((2, 9))]
    for axis, points, title in zip(
        axes,
        layouts,
        {"tr": "ızgara,rastgele", "en": "grid,random"}[language].split(","),
        strict=True,
    ):
        axis.axvspan(0.58, 0.78, color="#E69F00", alpha=0.4)
        axis.scatter(*points, color="#0072B2", s=60)
        axis.set(title=title, xlim=(-0.05, 1.05), ylim=(-0.05, 1.05), xticks=[], yticks=[])
        axis.set_xlabel({"tr": "önemli ayar", "en": "setting that matters"}[language])
    axes[0].set_ylabel({"tr": "önemsiz ayar", "en": "setting that doesn't"}[language])


def vary_fits(rng):
    settings, budget, folds = (
        int(rng.integers(2, 7)),
        int(rng.integers(2, 7)) * 10,
        int(rng.integers(3, 6)),
    )
    return {
        "settings": settings,
        "tries": budget,
        "folds": folds,
        "fits": budget * folds,
        "inflated": settings * budget * folds,
    }
