FUNCTION = "describe"


def cases(rng):
    yield [[70, 5], [200, 8], [90, 6], [150, 7]], [0, 1, 0, 2]
    yield [[1, 2, 3], [4, 5, 6]], [1, 1]
    yield [[3], [5], [8]], [2, 7, 2]
    for samples, features, classes in [(6, 4, 2), (12, 3, 5), (30, 6, 4)]:
        X = rng.integers(0, 10, (samples, features))
        yield X.tolist(), rng.integers(0, classes, samples).tolist()


def right_numpy(X, y):
    import numpy as np

    return (*np.shape(X), np.unique(y).size)


def right_loop(X, y):
    seen = []
    for label in y:
        if label not in seen:
            seen.append(label)
    return [len(y), len(X[-1]), len(seen)]


def wrong_all_labels(X, y):
    return len(X), len(X[0]), len(y)


def wrong_swapped(X, y):
    return len(X[0]), len(X), len(set(y))


def wrong_largest_label(X, y):
    return len(X), len(X[0]), max(y) + 1


def wrong_rows_twice(X, y):
    return len(X), len(X), len(set(y))


def figure_fruit(language):
    import matplotlib.pyplot as plt

    mandarins, oranges, limit, weight = {
        "tr": ("mandalinalar", "portakallar", "öğrenilen sınır: 140", "ağırlık (g)"),
        "en": ("mandarins", "oranges", "learned limit: 140", "weight (g)"),
    }[language]
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.scatter([70, 80, 90], [0, 0, 0], s=220, color="#E69F00", edgecolor="white")
    plt.scatter([170, 200, 230], [0, 0, 0], s=950, color="#D55E00")
    plt.vlines(140, -0.6, 0.7, color="#0072B2", linestyle="--", lw=3)
    plt.text(80, 0.3, mandarins, ha="center")
    plt.text(200, 0.3, oranges, ha="center")
    plt.text(140, 0.78, limit, ha="center", color="#0072B2", fontsize=15)
    plt.axis((35, 255, -0.6, 1.05))
    plt.yticks([])
    plt.xlabel(weight)


def vary_count_features(rng):
    columns = int(rng.integers(4, 20))
    return {"rows": int(rng.integers(5, 90)) * 10, "columns": columns, "features": columns - 1}
