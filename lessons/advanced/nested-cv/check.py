import numpy as np
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score, cross_validate
from sklearn.svm import SVC

FUNCTION = "nested"


def cases(rng):
    # Fixed rows, since random ones can give two known mistakes the same scores.
    X, y = load_iris(return_X_y=True)
    settings = ((3, 8, [0.1, 100]), (0, 6, [300, 2]), (1, 5, [1, 1000]))
    for start, step, values in settings:
        yield X[start::step, :2], y[start::step], values


def search(values, folds=2):
    return GridSearchCV(SVC(), {"C": values}, cv=folds)


def right_outer_loop(X, y, values):
    scores = [
        search(values).fit(X[train], y[train]).score(X[test], y[test])
        for train, test in StratifiedKFold(3).split(X, y)
    ]
    return sum(scores) / 3


def right_cross_validate(X, y, values):
    return np.mean(cross_validate(search(values), X, y, cv=3)["test_score"])


def wrong_best_score(X, y, values):
    return search(values).fit(X, y).best_score_


def wrong_winner_only(X, y, values):
    return cross_val_score(search(values).fit(X, y).best_estimator_, X, y, cv=3).mean()


def wrong_best_fold(X, y, values):
    return cross_val_score(search(values), X, y, cv=3).max()


def wrong_swapped(X, y, values):
    return cross_val_score(search(values, 3), X, y, cv=2).mean()


def figure_luck(language):
    import matplotlib.pyplot as plt

    scores = np.random.default_rng(0).binomial(30, 0.5, (500, 200)) / 30
    best = np.maximum.accumulate(scores, axis=1).mean(axis=0)
    winner, truth, across, up = {
        "tr": ("kazananın skoru", "gerçek başarısı", "aday sayısı", "doğruluk"),
        "en": ("winner's score", "its true accuracy", "candidates tried", "accuracy"),
    }[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(range(1, 201), best, color="#D55E00", linewidth=2.5, label=winner)
    plt.axhline(0.5, color="#0072B2", linestyle="--", linewidth=2.5, label=truth)
    plt.legend(fontsize=13, loc="center right")
    plt.xlabel(across, fontsize=13)
    plt.ylabel(up, fontsize=13)
    plt.tick_params(labelsize=12)


def vary_fits(rng):
    outer, inner, size = rng.integers([3, 2, 3], [6, 6, 9]).tolist()
    one = size * inner + 1
    values = {"outer": outer, "inner": inner, "size": size, "one": one}
    return values | {"total": outer * one, "no_refit": outer * size * inner}
