import numpy as np
from sklearn.datasets import load_wine

FUNCTION = "scale"
FORBIDDEN = ["StandardScaler"]


def cases(rng):
    yield np.array([[1, 10], [5, 30]]), np.array([[3, 40], [7, 10]])
    yield np.array([[2.0], [4.0], [9.0]]), np.array([[0.0], [5.0]])
    X = load_wine().data
    for size, columns in [(6, 3), (30, 5), (100, 13)]:
        rows = rng.permutation(X)[:, -columns:]
        yield rows[:size], rows[size : size + 8]


def right_from_gaps(X_train, X_test):
    mean = np.mean(X_train, axis=0)
    return (X_test - mean) / np.sqrt(np.mean((X_train - mean) ** 2, axis=0))


def right_by_column(X_train, X_test):
    pairs = zip(X_train.T, X_test.T, strict=True)
    return np.column_stack([(new - old.mean()) / old.std() for old, new in pairs])


def wrong_test_ruler(X_train, X_test):
    return right_from_gaps(X_test, X_test)


def wrong_test_std(X_train, X_test):
    return (X_test - X_train.mean(axis=0)) / X_test.std(axis=0)


def wrong_no_axis(X_train, X_test):
    return (X_test - X_train.mean()) / X_train.std()


def wrong_brackets(X_train, X_test):
    return X_test - X_train.mean(axis=0) / X_train.std(axis=0)


def wrong_variance(X_train, X_test):
    return (X_test - X_train.mean(axis=0)) / X_train.var(axis=0)


def wrong_sample_std(X_train, X_test):
    return (X_test - X_train.mean(axis=0)) / X_train.std(axis=0, ddof=1)


def figure_rulers(language):
    import matplotlib.pyplot as plt

    *titles, proline, hue = {
        "tr": ("ham", "ölçeklenmiş", "prolin", "renk tonu"),
        "en": ("raw", "standardised", "proline", "hue"),
    }[language]
    X, y = load_wine(return_X_y=True)
    raw = X[:, [12, 10]]
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for panel, points in enumerate([raw, right_from_gaps(raw, raw)]):
        plt.subplot(1, 2, panel + 1)
        for label, colour in enumerate(["#0072B2", "#E69F00", "#444444"]):
            plt.scatter(*points[y == label].T, s=14, color=colour, marker="os^"[label])
        plt.axis("equal")
        plt.title(titles[panel], size=14)
        plt.xlabel(proline)
    plt.gcf().supylabel(hue, size=13)


def vary_z_by_hand(rng):
    mean, std = int(rng.integers(4, 10)) * 10, int(rng.integers(2, 9))
    z = int(rng.choice([-3, -2, -1, 2, 3]))
    return {"mean": mean, "std": std, "x": mean + z * std, "z": z, "gap": z * std, "flipped": -z}
