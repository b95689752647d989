import numpy as np
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.svm import SVC

FUNCTION = "select_score"


def cases(rng):
    for rows, columns, k in ((12, 12, 2), (24, 30, 3), (36, 60, 5), (48, 80, 14)):
        X, y = rng.normal(size=(rows, columns)), np.arange(rows) % 2
        X[:, -1] += y
        yield X.round(3), y, k


def pipeline(k):
    return Pipeline([("select", SelectKBest(f_classif, k=k)), ("classify", SVC())])


def right_named_steps(X, y, k):
    return np.mean(cross_val_score(pipeline(k), X, y, cv=3))


def right_fold_by_fold(X, y, k):
    total = 0
    for train, test in StratifiedKFold(3).split(X, y):
        kept = X[:, SelectKBest(k=k).fit(X[train], y[train]).get_support()]
        total += SVC().fit(kept[train], y[train]).score(kept[test], y[test])
    return total / 3


def wrong_leak(X, y, k):
    return cross_val_score(SVC(), SelectKBest(k=k).fit_transform(X, y), y, cv=3).mean()


def wrong_all_columns(X, y, k):
    return cross_val_score(SVC(), X, y, cv=3).mean()


def wrong_default_k(X, y, k):
    return right_named_steps(X, y, 10)


def wrong_training(X, y, k):
    return pipeline(k).fit(X, y).score(X, y)


def figure_pair(language):
    import matplotlib.pyplot as plt

    X = np.random.default_rng(0).normal(size=(200, 100))[:, :2]
    same = X[:, 0] * X[:, 1] > 0
    column = {"tr": "sütun", "en": "column"}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.scatter(*X[same].T, color="#0072B2", s=22)
    plt.scatter(*X[~same].T, color="#D55E00", s=26, marker="^")
    plt.axhline(0, color="0.5")
    plt.axvline(0, color="0.5")
    plt.xlabel(f"{column} 0", fontsize=13)
    plt.ylabel(f"{column} 1", fontsize=13)
    plt.tick_params(labelsize=12)


def vary_refits(rng):
    k, folds = 5 * int(rng.integers(3, 8)), int(rng.integers(3, 11))
    return {"k": k, "folds": folds, "product": k * folds}
