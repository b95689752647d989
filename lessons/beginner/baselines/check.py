from collections import Counter

import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

FUNCTION = "baseline"


def cases(rng):
    yield np.array([0, 0, 1]), np.array([0, 1, 1, 1])
    yield np.array([1, 1, 1, 0]), np.array([1, 0, 1, 1, 1])
    yield np.array([2, 5, 5, 8]), np.array([5, 5, 8, 2, 5])
    yield np.array([3, 3, 4]), np.array([4, 4])
    y = load_breast_cancer().target
    for size in (200, 450):
        shuffled = rng.permutation(y)
        yield shuffled[:size], shuffled[size:]


def right_counter(y_train, y_test):
    return list(y_test).count(Counter(y_train).most_common(1)[0][0]) / len(y_test)


def right_dummy(y_train, y_test):
    model = DummyClassifier().fit(np.zeros((len(y_train), 1)), y_train)
    return model.score(np.zeros((len(y_test), 1)), y_test)


def wrong_peeking(y_train, y_test):
    return right_counter(y_test, y_test)


def wrong_training_share(y_train, y_test):
    return right_counter(y_train, y_train)


def wrong_position(y_train, y_test):
    return np.mean(y_test == np.unique(y_train, return_counts=True)[1].argmax())


def wrong_count(y_train, y_test):
    return np.sum(y_test == np.bincount(y_train).argmax())


def wrong_largest_label(y_train, y_test):
    return np.mean(y_test == y_train.max())


def figure_race(language):
    import matplotlib.pyplot as plt

    *names, accuracy = {
        "tr": ("taban\nmodel", "k-NN,\n30 özellik", "k-NN,\n1 özellik", "test doğruluğu"),
        "en": ("baseline", "k-NN,\n30 features", "k-NN,\n1 feature", "test accuracy"),
    }[language]
    X, y = load_breast_cancer(return_X_y=True)
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    scores = [right_counter(y_train, y_test)]
    for columns in (slice(None), [11]):
        model = KNeighborsClassifier().fit(X_train[:, columns], y_train)
        scores.append(model.score(X_test[:, columns], y_test))
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    bars = plt.bar(names, scores, color=["#666666", "#0072B2", "#D55E00"])
    plt.bar_label(bars, fmt="%.2f", padding=-24, color="white", size=16)
    plt.axhline(scores[0], color="black", linestyle="--")
    plt.ylim(0, 1)
    plt.ylabel(accuracy)


def vary_from_training(rng):
    many, cats = int(rng.choice([65, 75, 85, 95])), int(rng.integers(1, 5))
    return {
        "many": many,
        "few": 100 - many,
        "cats": cats,
        "dogs": 10 - cats,
        "right": cats / 10,
        "peek": (10 - cats) / 10,
        "train": many / 100,
    }
