import numpy as np
from sklearn.datasets import load_diabetes

FUNCTION = "fit_line"


def cases(rng):
    yield np.array([1, 2, 3]), np.array([5, 7, 9])
    yield np.array([0, 1, 2, 3]), np.array([9, 4, 5, 2])
    yield np.array([4, 2]), np.array([1, 2])
    X, y = load_diabetes(return_X_y=True, scaled=False)
    for column in (2, 3, 6):
        rows = rng.permutation(len(y))[:60]
        yield X[rows, column], y[rows]


def right_polyfit(x, y):
    return np.polyfit(x, y, 1)


def right_formula(x, y):
    slope = np.sum((x - x.mean()) * (y - y.mean())) / np.sum((x - x.mean()) ** 2)
    return slope, y.mean() - slope * x.mean()


def wrong_order(x, y):
    return right_formula(x, y)[::-1]


def wrong_backwards(x, y):
    return right_formula(y, x)


def wrong_end_points(x, y):
    slope = (y[-1] - y[0]) / (x[-1] - x[0])
    return slope, y[0] - slope * x[0]


def figure_line(language):
    import matplotlib.pyplot as plt

    bmi, progression, outside = {
        "tr": ("vücut kitle indeksi", "hastalığın ilerlemesi", "burada\nveri yok"),
        "en": ("body mass index", "disease progression", "no data\nhere"),
    }[language]
    X, y = load_diabetes(return_X_y=True, scaled=False)
    x = X[:, 2]
    line = np.poly1d(right_polyfit(x, y))
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.scatter(x, y, s=14, alpha=0.45, color="#0072B2")
    for ends, style in [([x.min(), x.max()], "-"), ([6, x.min()], ":")]:
        plt.plot(ends, line(ends), style, color="#D55E00", lw=3)
    plt.axhline(0, color="black", lw=1)
    plt.text(11, 80, outside, ha="center")
    plt.xlabel(bmi)
    plt.ylabel(progression)


def vary_predict(rng):
    slope, x = rng.integers(2, 10, 2).tolist()
    intercept = int(rng.integers(1, 6)) * 10
    return {
        "slope": slope,
        "intercept": intercept,
        "x": x,
        "right": slope * x + intercept,
        "swapped": intercept * x + slope,
        "product": slope * x,
    }
