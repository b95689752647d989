import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Lasso
from sklearn.preprocessing import StandardScaler

FUNCTION = "survivors"


def cases(rng):
    X = np.array([[0.1, 100, 5], [0.2, 100, 3], [0.1, 300, 3], [0.2, 300, 5]])
    yield X, np.array([30, 10, 36, 16]), 2
    X, y = load_diabetes(return_X_y=True, scaled=False)
    for alpha in (3, 8, 18, 30, 90):
        rows = rng.choice(len(y), 150, replace=False)
        yield X[rows], y[rows], alpha


def coefficients(X, y, alpha):
    return Lasso(alpha=alpha).fit(StandardScaler().fit_transform(X), y).coef_


def right_count(X, y, alpha):
    return np.count_nonzero(coefficients(X, y, alpha))


def right_by_hand(X, y, alpha):
    model = Lasso(alpha).fit((X - X.mean(axis=0)) / X.std(axis=0), y)
    return sum(1 for value in model.coef_ if abs(value) > 1e-10)


def wrong_unscaled(X, y, alpha):
    return np.count_nonzero(Lasso(alpha=alpha).fit(X, y).coef_)


def wrong_positive(X, y, alpha):
    return (coefficients(X, y, alpha) > 0).sum()


def wrong_zeros(X, y, alpha):
    return (coefficients(X, y, alpha) == 0).sum()


def wrong_default(X, y, alpha):
    return right_count(X, y, 1)


def figure_path(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    X, y = load_diabetes(return_X_y=True)
    alphas = np.geomspace(0.5, 60, 40)
    plt.semilogx(alphas, [coefficients(X, y, alpha) for alpha in alphas], color="#0072B2")
    plt.axhline(0, color="black")
    plt.xticks([1, 5, 20, 50], [1, 5, 20, 50])
    plt.xlabel("alpha")
    plt.ylabel({"tr": "Lasso katsayısı", "en": "Lasso coefficient"}[language])


def vary_penalty(rng):
    a, b, alpha = int(rng.integers(2, 6)), int(rng.integers(3, 7)), int(rng.choice([2, 10]))
    squares = a * a + b * b
    return {
        "a": a,
        "b": b,
        "alpha": alpha,
        "ridge": alpha * squares,
        "lasso": alpha * (a + b),
        "squares": squares,
    }
