from collections import Counter

import numpy as np
from sklearn.datasets import load_wine

FUNCTION = "class_shares"


def cases(rng):
    yield (np.array([0, 1, 1, 1, 0]),)
    yield (np.array([5, 2, 5, 5]),)
    yield (np.array([3]),)
    yield (np.array([9, 9, 9, 0, 4, 0]),)
    yield (load_wine().target,)
    for size, classes in [(11, 4), (70, 8)]:
        yield (rng.integers(1, classes + 1, size),)


def right_masks(y):
    return [np.mean(y == label) for label in sorted(set(y))]


def right_bincount(y):
    counts = np.bincount(y)
    return counts[counts > 0] / counts.sum()


def wrong_counts(y):
    return np.unique(y, return_counts=True)[1]


def wrong_per_class(y):
    classes, counts = np.unique(y, return_counts=True)
    return counts / len(classes)


def wrong_absent_labels(y):
    return np.bincount(y) / len(y)


def wrong_first_seen(y):
    return [count / len(y) for count in Counter(y).values()]


def wrong_set_order(y):
    return [np.mean(y == label) for label in set(y)]


def wrong_percent(y):
    return 100 * right_bincount(y)


def figure_overlap(language):
    import matplotlib.pyplot as plt

    ash, flavanoids, wines, name = {
        "tr": ("kül", "flavanoidler", "şarap", "sınıf"),
        "en": ("ash", "flavanoids", "wines", "class"),
    }[language]
    X, y = load_wine(return_X_y=True)
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for panel, (column, title) in enumerate([(2, ash), (6, flavanoids)], 1):
        plt.subplot(2, 1, panel)
        edges = np.histogram_bin_edges(X[:, column], 16)
        for label, colour in enumerate(["#0072B2", "#E69F00", "#444444"]):
            counts, _ = np.histogram(X[y == label, column], edges)
            plt.stairs(counts, edges, fill=True, alpha=0.6, color=colour, label=f"{name} {label}")
        plt.xlabel(title)
        plt.ylabel(wines)
    plt.figlegend(*plt.gca().get_legend_handles_labels(), loc="outside upper center", ncols=3)


def vary_median(rng):
    small = sorted(rng.choice(np.arange(1, 15), 4, replace=False).tolist())
    mean = int(rng.integers(20, 40))
    outlier = 5 * mean - sum(small)
    return {
        "values": ", ".join(map(str, [small[1], outlier, small[0], small[3], small[2]])),
        "ordered": ", ".join(map(str, [*small, outlier])),
        "median": small[2],
        "mean": mean,
        "middle": small[0],
    }
