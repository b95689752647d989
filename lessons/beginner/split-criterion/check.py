from collections import Counter

import numpy as np

FUNCTION = "gini"


def cases(rng):
    yield ([0, 1],)
    yield ([0, 1, 2],)
    yield ([1],)
    yield ([1, 1, 1],)
    yield ([2, 2, 2, 2],)
    yield ([0, 0, 1, 1],)
    yield ([0, 0, 0, 1],)
    yield ([0, 1, 1, 0, 1],)
    yield ([1, 2, 2, 3],)
    yield ([0, 5, 0, 5, 5],)
    yield ([2, 43, 7, 7, 2, 7],)
    yield (list(range(12)),)
    yield ([0] * 400 + [256, 5000, 5000],)
    for size, classes in [(9, 3), (20, 4), (60, 7), (300, 2), (500, 25)]:
        # Starting with 0 makes "the first class" the same in sorted and in reading order.
        yield ([0, *rng.integers(0, classes, size).tolist()],)


def _shares(labels):
    return np.unique(labels, return_counts=True)[1] / len(labels)


def _two_class_gini(share):
    return 2 * share * (1 - share)


def right_counter(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def right_bincount(labels):
    shares = np.bincount(labels) / len(labels)
    return np.sum(shares * (1 - shares))


def right_loop(labels):
    impurity = 1
    for label in set(labels):
        impurity -= (labels.count(label) / len(labels)) ** 2
    return impurity


def wrong_two_classes(labels):
    return 1 - (labels.count(0) / len(labels)) ** 2 - (labels.count(1) / len(labels)) ** 2


def wrong_mean_as_share(labels):
    return _two_class_gini(np.mean(labels))


def wrong_zero_or_rest(labels):
    return _two_class_gini(labels.count(0) / len(labels))


def wrong_one_or_rest(labels):
    return _two_class_gini(labels.count(1) / len(labels))


def wrong_first_or_rest(labels):
    return _two_class_gini(_shares(labels)[0])


def wrong_fixed_length(labels):
    return 1 - sum((count / 4) ** 2 for count in Counter(labels).values())


def wrong_half(labels):
    return right_counter(labels) / 2


def wrong_no_one_minus(labels):
    return np.sum(_shares(labels) ** 2)


def wrong_minus_per_class(labels):
    return np.sum(1 - _shares(labels) ** 2)


def wrong_largest_share(labels):
    return 1 - _shares(labels).max()


def wrong_largest_squared(labels):
    return 1 - _shares(labels).max() ** 2


def wrong_as_counts(labels):
    return 1 - np.sum((np.array(labels) / sum(labels)) ** 2)


def wrong_as_shares(labels):
    return 1 - np.sum(np.array(labels) ** 2)


def wrong_early_return(labels):
    return 1 - _shares(labels)[0] ** 2


def wrong_economists(labels):
    return np.abs(np.subtract.outer(labels, labels)).mean() / (2 * np.mean(labels))


def figure_impurity(language):
    import matplotlib.pyplot as plt

    entropy, share, impurity = {
        "tr": ("Entropi", "1 sınıfının oranı", "safsızlık"),
        "en": ("Entropy", "share of class 1", "impurity"),
    }[language]
    p = np.linspace(0.0001, 0.9999, 200)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(p, -p * np.log2(p) - (1 - p) * np.log2(1 - p), "--", color="#D55E00", lw=3)
    plt.plot(p, _two_class_gini(p), color="#0072B2", lw=3)
    plt.text(0.5, 0.85, entropy, color="#D55E00", ha="center", fontsize=15)
    plt.text(0.5, 0.37, "Gini", color="#0072B2", ha="center", fontsize=15)
    plt.xlabel(share, fontsize=13)
    plt.ylabel(impurity, fontsize=13)
    plt.xticks([0, 0.25, 0.5, 0.75, 1], fontsize=12)
    plt.yticks([0, 0.5, 1], fontsize=12)
    plt.grid(alpha=0.3)


def vary_from_counts(rng):
    tenths, scale = int(rng.choice([1, 2, 3, 4, 6, 7, 8, 9])), int(rng.integers(2, 6))
    p = tenths / 10
    gini = _two_class_gini(p)
    return {
        "a": tenths * scale,
        "b": (10 - tenths) * scale,
        "p": p,
        "q": round(1 - p, 1),
        "gini": round(gini, 2),
        "squares": round(1 - gini, 2),
        "half": round(gini / 2, 2),
    }
