import numpy as np
from sklearn.datasets import load_iris

FUNCTION = "best_split"
FORBIDDEN = ["DecisionTreeClassifier"]


def cases(rng):
    yield np.array([1, 2, 6, 8]), np.array([0, 0, 1, 1])
    yield np.array([9, 1, 5, 1, 7]), np.array([2, 0, 0, 0, 0])
    yield np.array([1, 2, 3, 4]), np.array([0, 1, 1, 0])
    yield np.arange(1, 9), np.array([0, 1, 0, 0, 1, 1, 1, 0])
    yield np.arange(1, 9), np.array([0, 1, 0, 0, 0, 1, 0, 1])
    X, y = load_iris(return_X_y=True)
    for column in range(4):
        rows = rng.permutation(len(y))[:40]
        yield X[rows, column], y[rows]


def _gini(y):
    return 1 - np.sum((np.bincount(y) / len(y)) ** 2)


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _cost(x, y, cut):
    return sum(len(child) * _gini(child) for child in (y[x <= cut], y[x > cut])) / len(y)


def judge(case, got, expected):
    x, y = map(np.asarray, case["args"])
    is_midpoint = np.isclose(_midpoints(x), float(got)).any()
    return bool(is_midpoint and np.isclose(_cost(x, y, got), _cost(x, y, expected)))


def right_last_of_ties(x, y):
    return min(_midpoints(x)[::-1], key=lambda cut: _cost(x, y, cut))


def right_largest_gain(x, y):
    gains = {cut: _gini(y) - _cost(x, y, cut) for cut in _midpoints(x)}
    return max(gains, key=gains.get)


def wrong_unweighted(x, y):
    return min(_midpoints(x), key=lambda cut: _gini(y[x <= cut]) + _gini(y[x > cut]))


def wrong_highest(x, y):
    return max(_midpoints(x), key=lambda cut: _cost(x, y, cut))


def wrong_cost(x, y):
    return min(_cost(x, y, cut) for cut in _midpoints(x))


def wrong_data_value(x, y):
    return min(np.unique(x)[:-1], key=lambda cut: _cost(x, y, cut))


def figure_search(language):
    import matplotlib.pyplot as plt

    threshold, weighted = {
        "tr": ("taç yaprak boyu için eşik (cm)", "ağırlıklı Gini"),
        "en": ("threshold on petal length (cm)", "weighted Gini"),
    }[language]
    X, y = load_iris(return_X_y=True)
    cuts = _midpoints(X[:, 2])
    costs = [_cost(X[:, 2], y, cut) for cut in cuts]
    best = np.argmin(costs)
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(cuts, costs, "o-", color="#0072B2", ms=4)
    plt.plot(cuts[best], costs[best], "*", color="#D55E00", ms=22)
    plt.text(cuts[best], costs[best] - 0.055, f"{cuts[best]:.2f}", ha="center", size=15)
    plt.ylim(0.25, 0.7)
    plt.xlabel(threshold)
    plt.ylabel(weighted)
    plt.grid(alpha=0.3)


def vary_weigh(rng):
    mixed = int(rng.choice([2, 4, 6, 8, 12, 14, 16, 18]))
    return {"pure": 20 - mixed, "mixed": mixed, "right": mixed / 40}
