from collections import Counter

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

FUNCTION = "balanced"
FORBIDDEN = ["sklearn"]


def cases(rng):
    yield np.array([0, 0, 0, 0, 1]), np.array([0, 0, 0, 1, 1])
    yield np.array([0, 0, 0, 1]), np.array([0, 0, 0, 0])
    yield np.array([0, 0, 0, 1, 1, 2]), np.array([0, 0, 1, 1, 2, 2])
    for labels in ([0, 1], [0, 1, 2], [0, 1, 5, 9]):
        truth = rng.permutation(np.repeat(labels, [30, 8, 5, 4][: len(labels)]))
        guesses = rng.choice(labels, len(truth))
        yield truth, np.where(rng.random(len(truth)) < 0.5, truth, guesses)


def recalls(y_true, y_pred, labels):
    return [np.mean(y_pred[y_true == label] == label) for label in labels]


def right_counters(y_true, y_pred):
    sizes, hits = Counter(y_true), Counter(y_true[y_true == y_pred])
    return sum(hits[label] / size for label, size in sizes.items()) / len(sizes)


def right_weights(y_true, y_pred):
    return np.average(y_true == y_pred, weights=1 / np.bincount(y_true)[y_true])


def wrong_accuracy(y_true, y_pred):
    return np.mean(y_true == y_pred)


def wrong_precision(y_true, y_pred):
    return np.mean(recalls(y_pred, y_true, np.unique(y_pred)))


def wrong_binary(y_true, y_pred):
    return np.mean(recalls(y_true, y_pred, [0, 1]))


def wrong_halved(y_true, y_pred):
    return sum(recalls(y_true, y_pred, np.unique(y_true))) / 2


def figure_boundary(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    y = np.repeat([0, 1], [1940, 60])
    X = np.random.default_rng(0).normal(size=(2000, 2)) + y[:, None]
    X, _, y, _ = train_test_split(X, y, stratify=y, random_state=0)
    plt.scatter(*X[y == 0].T, s=6, color="#9CC7E4", label={"tr": "sağlam", "en": "good"}[language])
    plt.scatter(
        *X[y == 1].T,
        s=30,
        marker="^",
        color="#D55E00",
        label={"tr": "kusurlu", "en": "faulty"}[language],
    )
    ends = np.array([-4, 4])
    for weight, style, label in (
        (None, "--", {"tr": "ağırlıksız", "en": "plain"}[language]),
        ("balanced", "-", {"tr": "ağırlıklı", "en": "weighted"}[language]),
    ):
        model = LogisticRegression(class_weight=weight).fit(X, y)
        a, b = model.coef_[0]
        plt.plot(ends, -(a * ends + model.intercept_) / b, style, color="black", label=label)
    plt.axis([-4, 4, -4, 4])
    plt.xlabel({"tr": "sensör 1", "en": "sensor 1"}[language])
    plt.ylabel({"tr": "sensör 2", "en": "sensor 2"}[language])
    plt.legend(loc="lower left", labelspacing=0.2)


def vary_mean(rng):
    found = int(rng.integers(1, 8))
    return {
        "found": found,
        "recall": found / 10,
        "balanced": (10 + found) / 20,
        "accuracy": (90 + found) / 100,
    }
