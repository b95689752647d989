import math

import numpy as np

FUNCTION = "decide"


def cases(rng):
    yield np.array([-1.0, 2.0]), 0.5
    yield np.array([0.0, 0.3]), 0.5
    yield np.array([1.0, 3.0]), 0.9
    yield np.array([-3.0, -1.0, 0.0]), 0.2
    for size, threshold in [(8, 0.35), (40, 0.75)]:
        yield rng.normal(0, 3, size).round(2), threshold


def _sigmoid(z):
    return 1 / (1 + np.exp(-z))


def right_where(z, threshold):
    p = np.exp(z) / (np.exp(z) + 1)
    return p, np.where(p > threshold, 1, 0)


def right_lists(z, threshold):
    probabilities = [1 / (1 + math.e**-score) for score in z]
    return probabilities, [int(p > threshold) for p in probabilities]


def wrong_sign(z, threshold):
    return right_where(-z, threshold)


def wrong_raw_score(z, threshold):
    return _sigmoid(z), (z > threshold).astype(int)


def wrong_always_half(z, threshold):
    return right_where(z, 0.5)


def wrong_inclusive(z, threshold):
    return _sigmoid(z), (_sigmoid(z) >= threshold).astype(int)


def wrong_brackets(z, threshold):
    p = 1 + np.exp(-z)
    return p, (p > threshold).astype(int)


def figure_sigmoid(language):
    import matplotlib.pyplot as plt

    study, passing, label = {
        "tr": ("çalışma saati", "geçme olasılığı", "etiket"),
        "en": ("hours of study", "probability of passing", "label"),
    }[language]
    hours = np.linspace(0, 10, 100)
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(hours, _sigmoid(hours - 4), color="#0072B2", lw=3)
    plt.axvspan(4, 10, color="#E69F00", alpha=0.2)
    plt.axhline(0.5, color="black", linestyle="--", lw=1)
    plt.plot(4, 0.5, "o", color="black", ms=9)
    plt.text(2, 0.8, f"{label} 0", ha="center", size=15)
    plt.text(7, 0.15, f"{label} 1", ha="center", size=15)
    plt.xlim(0, 10)
    plt.yticks([0, 0.5, 1])
    plt.xlabel(study)
    plt.ylabel(passing)


def vary_boundary(rng):
    slope, x = rng.integers(2, 10, 2).tolist()
    return {"slope": slope, "offset": slope * x, "x": x}
