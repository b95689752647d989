import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.tree import DecisionTreeRegressor

FUNCTION = "boost"
FORBIDDEN = ["GradientBoostingRegressor", "HistGradientBoostingRegressor"]


def cases(rng):
    rooms = np.array([[1.0], [2.0], [3.0], [4.0]])
    yield rooms, np.array([2.0, 4.0, 12.0, 22.0]), 1, 0.5
    yield rooms, np.array([30.0, 10.0, 6.0, 2.0]), 2, 0.5
    X, y = load_diabetes(return_X_y=True, scaled=False)
    for start, rounds, rate in ((0, 3, 1.0), (40, 5, 0.3), (90, 8, 0.1)):
        yield X[start : start + 20, 2:4], y[start : start + 20], rounds, rate


def stump(X, target):
    return DecisionTreeRegressor(max_depth=1, random_state=0).fit(X, target).predict(X)


def right_shrinking_residuals(X, y, rounds, rate):
    residual = y - y.mean()
    for _ in range(rounds):
        residual = residual - rate * stump(X, residual)
    return y - residual


def right_recursive(X, y, rounds, rate):
    if rounds == 0:
        return np.full(len(y), y.mean())
    before = right_recursive(X, y, rounds - 1, rate)
    return before + rate * stump(X, y - before)


def wrong_fits_target(X, y, rounds, rate):
    return y.mean() + rounds * rate * stump(X, y)


def wrong_stale(X, y, rounds, rate):
    return y.mean() + rounds * rate * stump(X, y - y.mean())


def wrong_no_rate(X, y, rounds, rate):
    return right_recursive(X, y, rounds, 1.0)


def wrong_from_zero(X, y, rounds, rate):
    prediction = np.zeros(len(y))
    for _ in range(rounds):
        prediction += rate * stump(X, y - prediction)
    return prediction


def figure_stairs(language):
    import matplotlib.pyplot as plt

    x = np.linspace(0, 6, 90)
    y = np.sin(x) + np.random.default_rng(0).normal(0, 0.12, 90)
    names = {"tr": ("1 kütük", "30 kütük"), "en": ("1 stump", "30 stumps")}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.scatter(x, y, s=14, color="0.65")
    for rounds, name, style in zip((1, 30), names, ("--", "-"), strict=True):
        fitted = right_recursive(x[:, None], y, rounds, 1.0)
        plt.step(x, fitted, style, where="mid", linewidth=2.5, label=name)
    plt.legend(fontsize=13)
    plt.xlabel("x", fontsize=13)
    plt.ylabel("y", fontsize=13)
    plt.tick_params(labelsize=12)


def vary_next_round(rng):
    old, tree = 20 * int(rng.integers(3, 9)), 10 * int(rng.integers(1, 6))
    values = {"old": old, "tree": tree, "new": old + tree // 10}
    return values | {"whole": old + tree, "mean": (old + tree) // 2}
