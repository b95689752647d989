import numpy as np
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier

FUNCTION = "classify"


def cases(rng):
    X, y = np.array([[1], [2], [4], [7], [8], [9]]), np.array([0, 1, 1, 0, 0, 0])
    yield X, y, np.array([[0], [10]]), 3
    yield X, y, np.array([[0], [4], [8]]), 1
    X, y = load_iris(return_X_y=True)
    # Two species, odd k and jitter leave no tie in votes or in distances.
    X, y = X[50:] + rng.normal(0, 0.2, (100, 4)), y[50:]
    for k in (1, 5, 9):
        rows = rng.permutation(100)
        yield X[rows[:60]], y[rows[:60]], X[rows[60:]], k


def right_chained(X, y, X_new, k):
    return KNeighborsClassifier(k).fit(X, y).predict(X_new)


def right_numpy(X, y, X_new, k):
    nearest = [np.linalg.norm(X - row, axis=1).argsort()[:k] for row in X_new]
    return [np.bincount(y[rows]).argmax() for rows in nearest]


def wrong_default_k(X, y, X_new, k):
    return right_chained(X, y, X_new, 5)


def wrong_one_neighbour(X, y, X_new, k):
    return right_chained(X, y, X_new, 1)


def wrong_old_rows(X, y, X_new, k):
    return right_chained(X, y, X, k)


def wrong_first_only(X, y, X_new, k):
    return right_chained(X, y, X_new, k)[0]


def figure_vote(language):
    import matplotlib.pyplot as plt

    circles = np.array([[-0.55, 0.2], [-2.4, 0.8], [-2.2, -1], [-3, -0.1], [-1.7, 1.7]])
    squares = np.array([[1.2, 0.3], [0.9, -0.9], [-0.1, -1.3], [1.1, 0.95], [2.5, -0.6], [2.3, 1]])
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.scatter(*circles.T, s=170, color="#0072B2")
    plt.scatter(*squares.T, s=170, color="#E69F00", marker="s")
    plt.scatter(0, 0, s=380, color="black", marker="*")
    plt.text(0, -0.55, {"tr": "yeni", "en": "new"}[language], ha="center")
    for k, radius in [(1, 0.85), (5, 1.75)]:
        plt.gca().add_patch(plt.Circle((0, 0), radius, fill=False, linestyle="--"))
        plt.text(0, radius + 0.1, f"k = {k}", ha="center", size=15)
    plt.axis((-3.4, 3, -2, 2.3))
    plt.gca().set_aspect("equal")
    plt.axis("off")


def vary_count_votes(rng):
    return dict(zip("abc", rng.permutation(10)[:3].tolist(), strict=True))
