import numpy as np
from sklearn.datasets import make_blobs, make_circles

FUNCTION = "rbf"
FORBIDDEN = ["rbf_kernel", "pairwise_kernels", "RBF"]


def cases(rng):
    yield np.array([[0.0, 0.0]]), np.array([[0.0, 0.0], [1.0, 1.0]]), 0.5
    yield np.array([[1.0], [3.0]]), np.array([[0.0], [2.0]]), 0.25
    X = make_circles(40, noise=0.1, factor=0.4, random_state=0)[0].round(2)
    for size, gamma in ((3, 1.0), (5, 2.0)):
        yield rng.choice(X, size), rng.choice(X, 4), gamma
    yield rng.normal(size=(3, 4)).round(1), rng.normal(size=(2, 4)).round(1), 0.1


def right_broadcasting(A, B, gamma):
    return np.exp(-gamma * ((A[:, None] - B) ** 2).sum(axis=2))


def right_pair_by_pair(A, B, gamma):
    return [[np.exp(-gamma * np.linalg.norm(a - b) ** 2) for b in B] for a in A]


def wrong_root(A, B, gamma):
    return np.exp(-gamma * np.linalg.norm(A[:, None] - B, axis=2))


def wrong_growing(A, B, gamma):
    return right_broadcasting(A, B, -gamma)


def wrong_transposed(A, B, gamma):
    return right_broadcasting(B, A, gamma)


def wrong_sum_first(A, B, gamma):
    return np.exp(-gamma * (A[:, None] - B).sum(axis=2) ** 2)


def figure_street(language):
    import matplotlib.pyplot as plt
    from sklearn.svm import SVC

    X, y = make_blobs(60, centers=2, cluster_std=0.6, random_state=0)
    model = SVC(kernel="linear", C=100).fit(X, y)
    (across, up), grid = model.coef_[0], np.array([-1.5, 4.5])
    middle = -(across * grid + model.intercept_[0]) / up
    margin = {"tr": "marj", "en": "margin"}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.fill_between(grid, middle - 1 / up, middle + 1 / up, color="0.85", label=margin)
    plt.plot(grid, middle, color="black")
    plt.scatter(*X[y == 0].T, color="#0072B2")
    plt.scatter(*X[y == 1].T, color="#D55E00", marker="^")
    plt.scatter(*model.support_vectors_.T, s=220, facecolors="none", edgecolors="black")
    plt.legend(fontsize=13, loc="lower left")
    plt.xticks([])
    plt.yticks([])


def vary_exponent(rng):
    a, b, gamma = rng.integers([1, 1, 2], [5, 5, 6]).tolist()
    squared = a * a + b * b
    values = {"a": a, "b": b, "gamma": gamma, "squared": squared}
    return values | {"z": gamma * squared, "sum_first": gamma * (a + b) ** 2}
