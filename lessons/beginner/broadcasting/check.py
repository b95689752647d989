import math

import numpy as np
from sklearn.datasets import load_iris

FUNCTION = "distances"


def cases(rng):
    yield np.array([[3, 4], [0, 2], [6, 8]]), np.array([0, 0])
    yield np.array([[4, 1], [1, 5]]), np.array([1, 5])
    yield np.array([[3, -1, 9]]), np.array([1, 2, 3])
    yield np.array([[2.5], [-1.0], [4.0]]), np.array([1.0])
    X, _ = load_iris(return_X_y=True)
    for size in (4, 10, 60):
        yield rng.permutation(X)[:size], rng.uniform(1, 6, 4).round(1)


def right_norm(X, point):
    return np.linalg.norm(X - point, axis=1)


def right_loop(X, point):
    return [math.dist(row, point) for row in X]


def wrong_axis_zero(X, point):
    return np.linalg.norm(X - point, axis=0)


def wrong_no_axis(X, point):
    return np.linalg.norm(X - point)


def wrong_no_root(X, point):
    return ((X - point) ** 2).sum(axis=1)


def wrong_sum_first(X, point):
    return np.sqrt((X - point).sum(axis=1) ** 2)


def wrong_city_blocks(X, point):
    return np.abs(X - point).sum(axis=1)


def figure_distance(language):
    import matplotlib.pyplot as plt

    you, row = {"tr": ("sen", "satır"), "en": ("you", "row")}[language]
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for index, (x, y) in enumerate([(4, 5), (1, 3), (7, 1)]):
        plt.plot([1, x], [1, y], "o-", color="#0072B2", lw=2, ms=9)
        plt.text(x, y + 0.3, f"{row} {index}", ha="center")
        length = f"{math.dist((1, 1), (x, y)):.0f}"
        box = {"facecolor": "white", "edgecolor": "#0072B2", "boxstyle": "round"}
        plt.text((1 + x) / 2, (1 + y) / 2, length, ha="center", va="center", bbox=box)
    plt.plot(1, 1, "*", color="#D55E00", ms=22)
    plt.text(1, 0.3, you, ha="center")
    plt.axis((0, 8, 0, 6))
    plt.gca().set_aspect("equal")
    plt.xticks(range(9))
    plt.grid(alpha=0.3)


def vary_axis_sum(rng):
    a, b, c, d = rng.permutation(np.arange(1, 10))[:4].tolist()
    sums = {"columns": str([a + c, b + d]), "rows": str([a + b, c + d]), "total": a + b + c + d}
    return {"a": a, "b": b, "c": c, "d": d, **sums}
