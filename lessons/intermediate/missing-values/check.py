import numpy as np
from sklearn.datasets import load_diabetes

FUNCTION = "fill"
FORBIDDEN = ["SimpleImputer"]


def cases(rng):
    yield np.array([[1.0, 10], [2, 20], [9, 90]]), np.array([[np.nan, 5], [7, np.nan]])
    yield np.array([[4.0], [np.nan], [6], [20], [2]]), np.array([[np.nan], [0]])
    yield np.array([[1.0, 2], [3, 4]]), np.array([[5.0, 6]])
    X, _ = load_diabetes(return_X_y=True, scaled=False)
    for columns in (3, 4, 10):
        rows = rng.permutation(X)[:30, :columns]
        rows[rng.random(rows.shape) < 0.2] = np.nan
        yield rows[:20], rows[20:]


def right_columns(train, test):
    filled = test.copy()
    for column in range(train.shape[1]):
        known = train[~np.isnan(train[:, column]), column]
        filled[np.isnan(test[:, column]), column] = np.median(known)
    return filled


def right_lists(train, test):
    medians = np.nanmedian(train, axis=0)
    return [[medians[j] if np.isnan(v) else v for j, v in enumerate(row)] for row in test]


def wrong_peek(train, test):
    return np.where(np.isnan(test), np.nanmedian(test, axis=0), test)


def wrong_mean(train, test):
    return np.where(np.isnan(test), np.nanmean(train, axis=0), test)


def wrong_axis(train, test):
    return np.where(np.isnan(test), np.nanmedian(train), test)


def wrong_equals(train, test):
    return test


def wrong_plain(train, test):
    return np.where(np.isnan(test), np.median(train, axis=0), test)


def figure_holes(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    holes = np.random.default_rng(0).random((15, 10)) < 0.1
    cells = holes.any(axis=1, keepdims=True).astype(int) + holes
    colours = plt.matplotlib.colors.ListedColormap(["#CFE6F5", "#E69F00", "black"])
    plt.pcolormesh(cells[::-1], cmap=colours, edgecolors="white")
    plt.xticks([])
    plt.yticks([])
    plt.xlabel({"tr": "10 özellik", "en": "10 features"}[language])
    plt.ylabel({"tr": "hastalar", "en": "patients"}[language])


def vary_median(rng):
    a, b, c = int(rng.integers(2, 6)) * 2, int(rng.integers(6, 10)) * 2, int(rng.integers(70, 99))
    return {"a": a, "b": b, "c": c, "mean": round((a + b + c) / 3, 1), "zero": (a + b) // 2}
