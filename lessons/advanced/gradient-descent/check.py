import numpy as np
from sklearn.datasets import load_diabetes

FUNCTION = "step"


def cases(rng):
    yield np.array([[1.0], [3.0]]), np.array([4.0, 8.0]), np.array([1.0]), 0.0, 0.1
    yield np.array([[1.0, 2.0], [0.0, 3.0]]), np.array([1.0, 5.0]), np.array([2.0, -1.0]), 1.0, 0.5
    X, y = load_diabetes(return_X_y=True)
    for columns in (2, 3, 5):
        rows = rng.choice(len(y), 4 * columns, replace=False)
        w = rng.normal(0, 50, columns).round()
        yield (20 * X[rows, :columns]).round(2), y[rows], w, 100.0, 0.01 * columns


def right_column_by_column(X, y, w, b, rate):
    error = X.dot(w) + b - y
    moved = [w[j] - rate * 2 * np.mean(X[:, j] * error) for j in range(len(w))]
    return moved, b - rate * 2 * np.mean(error)


def right_column_of_ones(X, y, w, b, rate):
    table, weights = np.column_stack([X, np.ones(len(y))]), np.append(w, b)
    weights -= 2 * rate / len(y) * (table @ weights - y) @ table
    return weights[:-1], weights[-1]


def wrong_uphill(X, y, w, b, rate):
    return right_column_of_ones(X, y, w, b, -rate)


def wrong_summed(X, y, w, b, rate):
    return right_column_of_ones(X, y, w, b, rate * len(y))


def wrong_half(X, y, w, b, rate):
    return right_column_of_ones(X, y, w, b, rate / 2)


def wrong_one_slope(X, y, w, b, rate):
    error = X @ w + b - y
    return w - rate * 2 * np.mean(X.T * error), b - rate * 2 * np.mean(error)


def wrong_in_turn(X, y, w, b, rate):
    w = w - rate * 2 * X.T @ (X @ w + b - y) / len(y)
    return w, b - rate * 2 * np.mean(X @ w + b - y)


def figure_valley(language):
    import matplotlib.pyplot as plt

    path = [1.0]
    for _ in range(5):
        path.append(path[-1] - 0.05 * 4 * (2 * path[-1] - 6))
    path, grid = np.array(path), np.linspace(0.8, 4.5)
    loss, start = {"tr": ("kayıp", "başlangıç"), "en": ("loss", "start")}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(grid, (2 * grid - 6) ** 2, color="#0072B2")
    plt.plot(path, (2 * path - 6) ** 2, "o--", color="#D55E00", markersize=9)
    plt.text(1.15, 16, start, fontsize=13)
    plt.xlabel("w", fontsize=13)
    plt.ylabel(loss, fontsize=13)
    plt.tick_params(labelsize=12)


def vary_one_step(rng):
    w, slope = int(rng.integers(1, 10)), int(rng.choice([-16, -12, -8, -4, 4, 12, 16]))
    move = slope // 4
    return {"w": w, "slope": slope, "new": w - move, "uphill": w + move, "whole": w - slope}
