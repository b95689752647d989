import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_samples, silhouette_score

FUNCTION = "best_clusters"
COMPARE = "clusters"


def cases(rng):
    yield np.array([[0.0], [1.0], [10.0], [12.0], [25.0], [28.0]]), [2, 3, 4]
    yield np.array([[1.0], [20.0], [2.0], [23.0], [5.0], [24.0]]), [4, 2, 3]
    corners = [[0, 0], [9, 1], [2, 12], [13, 10], [24, 3]]
    for groups, ks in ((4, [6, 4, 2]), (5, [3, 5]), (3, [3, 5, 4])):
        X, _ = make_blobs(6 * groups, centers=corners[:groups], random_state=groups)
        yield X.round(2), ks


def fitted(X, k):
    return KMeans(k, n_init=3, random_state=0).fit(X)


def score(X, k):
    return silhouette_score(X, fitted(X, k).labels_)


def right_max_with_key(X, ks):
    return max((fitted(X, k).labels_ for k in ks), key=lambda labels: silhouette_score(X, labels))


def right_numbered_backwards(X, ks):
    scores = [silhouette_samples(X, fitted(X, k).labels_).mean() for k in ks]
    k = ks[np.argmax(scores)]
    return (k - 1 - fitted(X, k).predict(X)).tolist()


def wrong_inertia(X, ks):
    return min((fitted(X, k) for k in ks), key=lambda model: model.inertia_).labels_


def wrong_lowest(X, ks):
    return fitted(X, min(ks, key=lambda k: score(X, k))).labels_


def wrong_last(X, ks):
    return fitted(X, ks[-1]).labels_


def wrong_number(X, ks):
    return max(ks, key=lambda k: score(X, k))


def figure_moons(language):
    import matplotlib.pyplot as plt
    from sklearn.cluster import HDBSCAN
    from sklearn.datasets import make_moons

    X, _ = make_moons(200, noise=0.05, random_state=0)
    k_means, measure = {"tr": ("k-ortalamalar", "siluet"), "en": ("k-means", "silhouette")}[
        language
    ]
    models = {k_means: KMeans(2, random_state=0), "HDBSCAN": HDBSCAN(5, copy=True)}
    colours = np.array(["#0072B2", "#E69F00"])
    _, panels = plt.subplots(1, 2, figsize=(5, 3.2), layout="constrained")
    for panel, (name, model) in zip(panels, models.items(), strict=True):
        labels = model.fit_predict(X)
        panel.scatter(*X.T, c=colours[labels], s=14)
        panel.set_title(f"{name}\n{measure} {silhouette_score(X, labels):.2f}", fontsize=14)
        panel.set(xticks=[], yticks=[])


def vary_one_point(rng):
    a = int(rng.integers(1, 17))
    return {"a": a, "gap": 20 - a, "value": (20 - a) / 20}
