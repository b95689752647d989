import math

import numpy as np
from sklearn.datasets import load_diabetes

FUNCTION = "errors"
FORBIDDEN = ["mean_absolute_error", "mean_squared_error", "root_mean_squared_error", "r2_score"]


def cases(rng):
    yield np.array([2, 6]), np.array([3, 5])
    yield np.array([1, 3, 5, 7]), np.array([1, 3, 5, 3])
    yield np.array([1, 2, 3]), np.array([4, 2, 0])
    yield np.array([4, 9]), np.array([4, 9])
    y = load_diabetes().target
    for size in (7, 40, 120):
        actual = rng.choice(y, size)
        yield actual, (actual + rng.normal(5, 40, size)).round(1)


def right_variance(actual, guess):
    mse = np.mean((guess - actual) ** 2)
    return np.mean(abs(guess - actual)), mse**0.5, 1 - mse / np.var(actual)


def right_plain_python(actual, guess):
    misses = [a - g for a, g in zip(actual, guess, strict=True)]
    n, mean = len(actual), sum(actual) / len(actual)
    squares = sum(miss**2 for miss in misses)
    total = sum((a - mean) ** 2 for a in actual)
    return [sum(map(abs, misses)) / n, math.sqrt(squares / n), 1 - squares / total]


def wrong_cancelling(actual, guess):
    _, rmse, r2 = right_variance(actual, guess)
    return abs(np.mean(actual - guess)), rmse, r2


def wrong_no_root(actual, guess):
    mae, rmse, r2 = right_variance(actual, guess)
    return mae, rmse**2, r2


def wrong_guess_spread(actual, guess):
    return right_variance(guess, actual)


def wrong_guess_mean(actual, guess):
    mae, rmse, _ = right_variance(actual, guess)
    return mae, rmse, 1 - rmse**2 / np.mean((actual - guess.mean()) ** 2)


def wrong_no_one_minus(actual, guess):
    mae, rmse, r2 = right_variance(actual, guess)
    return mae, rmse, 1 - r2


def wrong_mean_over_sum(actual, guess):
    mae, rmse, r2 = right_variance(actual, guess)
    return mae, rmse, 1 - (1 - r2) / len(actual)


def figure_couriers(language):
    import matplotlib.pyplot as plt

    *names, miss, delivery = {
        "tr": ("Ayşe", "Can", "hata (dakika)", "teslimat"),
        "en": ("Ann", "Ben", "miss (minutes)", "delivery"),
    }[language]
    actual = np.array([20, 30, 40, 50])
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for index, guess in enumerate([[23, 27, 43, 47], [20, 30, 40, 42]]):
        mae, rmse, _ = right_variance(actual, guess)
        plt.subplot(1, 2, index + 1)
        bars = plt.bar(list("1234"), abs(actual - guess), color=["#0072B2", "#E69F00"][index])
        plt.bar_label(bars)
        plt.title(f"{names[index]}\nMAE {mae:.0f}, RMSE {rmse:.0f}", size=14)
        plt.ylim(0, 9)
        plt.yticks([])
        plt.xlabel(delivery)
    plt.gcf().supylabel(miss, size=13)


def vary_mae_by_hand(rng):
    a, b, mae = int(rng.integers(1, 6)), int(rng.choice([3, 6])), int(rng.integers(5, 12))
    total = 3 * mae
    signed = (total - 2 * b) // 3
    return {"a": a, "b": b, "c": total - a - b, "mae": mae, "signed": signed, "total": total}
