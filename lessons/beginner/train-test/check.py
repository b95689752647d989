import numpy as np
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

FUNCTION = "holdout"


def cases(rng):
    X, y = load_wine(return_X_y=True)
    for size, seed in [(45, 1), (80, 4), (120, 7), (178, 12)]:
        rows = rng.permutation(len(y))[:size]
        yield X[rows], y[rows], seed


def _score(X, y, seed, test_size=0.3, k=3):
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=test_size, random_state=seed
    )
    return KNeighborsClassifier(k).fit(X_train, y_train).score(X_test, y_test)


def right_chained(X, y, seed):
    return _score(X, y, seed)


def right_row_numbers(X, y, seed):
    train, test = train_test_split(np.arange(len(y)), test_size=0.3, random_state=seed)
    return np.mean(KNeighborsClassifier(3).fit(X[train], y[train]).predict(X[test]) == y[test])


def wrong_training_score(X, y, seed):
    X_train, _, y_train, _ = train_test_split(X, y, test_size=0.3, random_state=seed)
    return KNeighborsClassifier(3).fit(X_train, y_train).score(X_train, y_train)


def wrong_fit_on_all(X, y, seed):
    _, X_test, _, y_test = train_test_split(X, y, test_size=0.3, random_state=seed)
    return KNeighborsClassifier(3).fit(X, y).score(X_test, y_test)


def wrong_fixed_seed(X, y, seed):
    return _score(X, y, 0)


def wrong_quarter(X, y, seed):
    return _score(X, y, seed, test_size=0.25)


def wrong_five_neighbours(X, y, seed):
    return _score(X, y, seed, k=5)


def figure_seeds(language):
    import matplotlib.pyplot as plt

    training, score = {"tr": ("eğitim", "skor"), "en": ("training", "score")}[language]
    X, y = load_wine(return_X_y=True)
    scores = []
    for seed in range(10):
        X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=seed)
        model = KNeighborsClassifier(1).fit(X_train, y_train)
        scores.append((model.score(X_train, y_train), model.score(X_test, y_test)))
    on_training, on_test = zip(*scores, strict=True)
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(on_training, "s", color="#0072B2", ms=9, label=training)
    plt.plot(on_test, "o", color="#D55E00", ms=10, label="test")
    plt.xticks(range(10))
    plt.ylim(0.5, 1.05)
    plt.xlabel("random_state")
    plt.ylabel(score)
    plt.legend(loc="lower left", ncols=2)
    plt.grid(alpha=0.3)


def vary_training_rows(rng):
    rows, tenths = int(rng.integers(2, 10)) * 100, int(rng.integers(1, 5))
    test = rows * tenths // 10
    return {"rows": rows, "share": tenths / 10, "train": rows - test, "test": test}
