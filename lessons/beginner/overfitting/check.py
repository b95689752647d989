import numpy as np
from sklearn.datasets import load_breast_cancer, make_moons
from sklearn.tree import DecisionTreeClassifier

FUNCTION = "best_depth"


def cases(rng):
    X = np.arange(1, 9).reshape(-1, 1)
    X_val = np.array([[2], [4], [7]])
    yield X, np.array([0, 0, 0, 0, 1, 1, 0, 1]), X_val, np.array([0, 0, 1]), [1, 3]
    yield X, np.array([0, 0, 1, 1, 1, 2, 2, 2]), X_val, np.array([0, 1, 2]), [1, 2, 5]
    X, y = load_breast_cancer(return_X_y=True)
    for depths in ([1, 3, 9], [2, 4, 6, 12], [1, 2, 4, 8]):
        train, val = np.split(rng.permutation(len(y))[:240], 2)
        yield X[train, :5], y[train], X[val, :5], y[val], depths


def _tree(X, y, depth):
    return DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)


def right_max(X, y, X_val, y_val, depths):
    return max(depths, key=lambda depth: _tree(X, y, depth).score(X_val, y_val))


def right_fewest_errors(X, y, X_val, y_val, depths):
    return min((np.sum(_tree(X, y, depth).predict(X_val) != y_val), depth) for depth in depths)[1]


def wrong_training_score(X, y, X_val, y_val, depths):
    return right_max(X, y, X, y, depths)


def wrong_position(X, y, X_val, y_val, depths):
    return depths.index(right_max(X, y, X_val, y_val, depths))


def wrong_last_of_ties(X, y, X_val, y_val, depths):
    return right_max(X, y, X_val, y_val, depths[::-1])


def wrong_score(X, y, X_val, y_val, depths):
    return max(_tree(X, y, depth).score(X_val, y_val) for depth in depths)


def wrong_fit_on_val(X, y, X_val, y_val, depths):
    return right_max(X_val, y_val, X_val, y_val, depths)


def figure_boundaries(language):
    import matplotlib.pyplot as plt

    name = {"tr": "derinlik", "en": "depth"}[language]
    X, y = (part[:200] for part in make_moons(1200, noise=0.35, random_state=3))
    across, up = np.meshgrid(np.linspace(-1.8, 2.8, 200), np.linspace(-1.4, 1.9, 200))
    grid = np.column_stack([across.ravel(), up.ravel()])
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for panel, depth in enumerate([2, 20], 1):
        plt.subplot(1, 2, panel)
        regions = _tree(X, y, depth).predict(grid).reshape(across.shape)
        plt.contourf(across, up, regions, [-1, 0.5, 2], colors=["#BFE0F5", "#F9DFA8"])
        plt.scatter(*X[y == 0].T, s=12, color="#0072B2")
        plt.scatter(*X[y == 1].T, s=14, color="#B34700", marker="^")
        plt.title(f"{name} {depth}")
        plt.axis((-1.8, 2.8, -1.4, 1.9))
        plt.axis("off")


def vary_pick_depth(rng):
    best = int(rng.integers(86, 92))
    return {
        "a": int(rng.integers(1, 4)),
        "b": int(rng.integers(4, 9)),
        "c": int(rng.integers(10, 20)),
        "low": int(rng.integers(78, 80)) / 100,
        "best": best / 100,
        "deep": (best - int(rng.integers(3, 9))) / 100,
    }
