import numpy as np
from sklearn.datasets import load_iris

FUNCTION = "select"


def cases(rng):
    yield np.array([[5, 1], [2, 9], [7, 4]]), np.array([0, 0, 1]), 0, 3
    yield np.array([[4, 8], [6, 2], [9, 5], [1, 7]]), np.array([1, 1, 1, 0]), 1, 4
    X, y = load_iris(return_X_y=True)
    for label, limit in [(0, 5.0), (1, 6.0), (2, 6.5)]:
        rows = rng.permutation(len(X))[:90]
        yield X[rows], y[rows], label, limit


def right_two_steps(X, y, label, limit):
    rows = X[y == label]
    return rows[rows[:, 0] > limit]


def right_loop(X, y, label, limit):
    return [X[i] for i in range(len(X)) if y[i] == label and X[i][0] > limit]


def wrong_either(X, y, label, limit):
    return X[(y == label) | (X[:, 0] > limit)]


def wrong_inclusive(X, y, label, limit):
    return X[(y == label) & (X[:, 0] >= limit)]


def wrong_parentheses(X, y, label, limit):
    return X[y == label & (X[:, 0] > limit)]


def wrong_mask_only(X, y, label, limit):
    return (y == label) & (X[:, 0] > limit)


def wrong_second_column(X, y, label, limit):
    return X[(y == label) & (X[:, 1] > limit)]


def figure_mask(language):
    import matplotlib.pyplot as plt

    name = {"tr": "maske", "en": "mask"}[language]
    rows = np.array([[4, 1], [7, 3], [2, 9], [8, 5]])
    mask = rows[:, 0] > 5
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")

    def draw_row(left, line, values, colour):
        for column, value in enumerate(values):
            box = {"boxstyle": "square,pad=0.6", "facecolor": colour}
            plt.text(left + column, -line, value, ha="center", va="center", size=16, bbox=box)

    for line, (row, keep) in enumerate(zip(rows, mask, strict=True)):
        draw_row(0, line, row, "#9AD0F0" if keep else "white")
        plt.text(3.2, -line, keep, ha="center", va="center", weight="bold" if keep else None)
    for line, row in enumerate(rows[mask]):
        draw_row(6, line + 1, row, "#9AD0F0")
        arrow = {"arrowstyle": "->", "lw": 2}
        plt.annotate("", (5.4, -line - 1), (4, -np.flatnonzero(mask)[line]), arrowprops=arrow)
    for left, title in [(0.5, "X"), (3.2, f"{name} =\nX[:, 0] > 5"), (6.5, f"X[{name}]")]:
        plt.text(left, 0.65, title, ha="center", size=14)
    plt.axis((-0.8, 7.8, -3.6, 1.5))
    plt.axis("off")


def vary_times_two(rng):
    a, b = int(rng.integers(3, 7)), int(rng.integers(7, 15))
    return {"a": a, "b": b, "product": str([2 * a, 2 * b])}
