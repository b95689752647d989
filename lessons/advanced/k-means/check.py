import numpy as np
from sklearn.datasets import make_blobs

FUNCTION = "kmeans_step"
FORBIDDEN = ["KMeans", "MiniBatchKMeans", "k_means"]


def cases(rng):
    X = np.array([[0.0, 1.0], [1.0, 2.0], [2.0, 6.0], [9.0, 8.0]])
    yield X, np.array([[0.0, 0.0], [9.0, 9.0]])
    # The first point is nearer to (3, 3) in a straight line, but to (5, 0) along the axes.
    yield np.array([[0.0, 0.0], [6.0, 0.0], [2.0, 4.0]]), np.array([[5.0, 0.0], [3.0, 3.0]])
    for k, columns in ((1, 2), (3, 2), (2, 3), (4, 3)):
        X = make_blobs(6 * k, columns, centers=k, cluster_std=3, random_state=k)[0].round(3)
        yield X, rng.choice(X, k, replace=False)


def assign(X, centres, norm=2):
    return np.linalg.norm(X[:, None] - centres, ord=norm, axis=2).argmin(axis=1)


def members(X, centres, norm=2):
    nearest = assign(X, centres, norm)
    return [X[nearest == j] for j in range(len(centres))]


def right_broadcasting(X, centres):
    return np.array([points.mean(axis=0) for points in members(X, centres)])


def right_point_by_point(X, centres):
    clusters = [[] for _ in centres]
    for point in X:
        clusters[np.argmin(((centres - point) ** 2).sum(axis=1))].append(point)
    return [sum(points) / len(points) for points in clusters]


def wrong_labels(X, centres):
    return assign(X, centres)


def wrong_no_axis(X, centres):
    return [points.mean() for points in members(X, centres)]


def wrong_manhattan(X, centres):
    return [points.mean(axis=0) for points in members(X, centres, norm=1)]


def wrong_median(X, centres):
    return [np.median(points, axis=0) for points in members(X, centres)]


def figure_stuck(language):
    import matplotlib.pyplot as plt
    from sklearn.cluster import KMeans

    X, _ = make_blobs(200, centers=4, cluster_std=0.6, random_state=0)
    names = {"tr": ("iyi", "takılmış"), "en": ("good", "stuck")}[language]
    colours = np.array(["#0072B2", "#E69F00", "#009E73", "#CC79A7"])
    _, panels = plt.subplots(1, 2, figsize=(5, 3.6), layout="constrained")
    for panel, name, seed in zip(panels, names, (4, 5), strict=True):
        model = KMeans(4, init="random", n_init=1, random_state=seed).fit(X)
        panel.scatter(*X.T, c=colours[model.labels_], s=14)
        panel.scatter(*model.cluster_centers_.T, c="black", marker="X", s=130)
        panel.set_title(f"{name}: {model.inertia_:.0f}", fontsize=14)
        panel.set(xticks=[], yticks=[])


def vary_move(rng):
    quarter = int(rng.integers(2, 5))
    mean, a = 4 * quarter, int(rng.integers(1, 4))
    b = 3 * quarter - 1
    return {"a": a, "b": b, "c": 3 * mean - a - b, "mean": mean, "with_old": 3 * quarter}
