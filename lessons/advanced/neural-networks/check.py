from itertools import pairwise

import numpy as np

FUNCTION = "forward"


def cases(rng):
    yield np.array([[2.0]]), [np.array([[-3.0]])], [np.array([1.0])]
    weights = [np.array([[1.0, -1.0]]), np.array([[2.0], [3.0]])]
    yield np.array([[2.0], [-4.0]]), weights, [np.array([1.0, -1.0]), np.array([-7.0])]
    for sizes in ((2, 3, 2), (3, 3, 3, 3), (4, 6, 5, 4, 2), (64, 8, 10)):
        weights = [rng.normal(size=shape).round(1) for shape in pairwise(sizes)]
        biases = [rng.normal(size=size).round(1) for size in sizes[1:]]
        yield rng.random((3, sizes[0])).round(1), weights, biases


def right_last_layer_apart(X, weights, biases):
    for i in range(len(weights) - 1):
        X = (X.dot(weights[i]) + biases[i]).clip(min=0)
    return X.dot(weights[-1]) + biases[-1]


def right_recursive(X, weights, biases):
    scores = X @ weights[0] + biases[0]
    if len(weights) == 1:
        return scores
    return right_recursive(np.where(scores > 0, scores, 0), weights[1:], biases[1:])


def wrong_no_relu(X, weights, biases):
    for W, b in zip(weights, biases, strict=True):
        X = X @ W + b
    return X


def wrong_last_relu(X, weights, biases):
    return np.maximum(0, right_recursive(X, weights, biases))


def wrong_no_bias(X, weights, biases):
    return right_recursive(X, weights, [0] * len(biases))


def wrong_late_bias(X, weights, biases):
    for W, b in zip(weights[:-1], biases[:-1], strict=True):
        X = np.maximum(0, X @ W) + b
    return X @ weights[-1] + biases[-1]


def figure_lamp(language):
    import matplotlib.pyplot as plt

    switch, lamp = {"tr": ("anahtar", "lamba"), "en": ("switch", "lamp")}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    links = [((0, start), (1, end), "1") for start in (0, 1) for end in (0, 1)]
    for start, end, weight in [*links, ((1, 1), (2, 0.5), "1"), ((1, 0), (2, 0.5), "−2")]:
        plt.plot(*zip(start, end, strict=True), color="0.4", zorder=1)
        spot = 0.64 * np.array(start) + 0.36 * np.array(end)
        plt.text(*spot, weight, fontsize=14, ha="center", va="center", backgroundcolor="white")
    for x, y, name, colour in (
        (0, 1, f"{switch}\n1", "#DDDDDD"),
        (0, 0, f"{switch}\n2", "#DDDDDD"),
        (1, 1, "ReLU\nb = 0", "#9AD0F0"),
        (1, 0, "ReLU\nb = −1", "#9AD0F0"),
        (2, 0.5, lamp, "#F5C55E"),
    ):
        plt.scatter(x, y, s=3600, color=colour, zorder=2)
        plt.text(x, y, name, fontsize=13, ha="center", va="center")
    plt.axis((-0.3, 2.3, -0.3, 1.3))
    plt.axis("off")


def vary_parameters(rng):
    inputs, neurons = int(rng.integers(5, 13)), int(rng.integers(2, 7))
    links = inputs * neurons
    values = {"inputs": inputs, "neurons": neurons, "links": links}
    return values | {"total": links + neurons, "one_bias": links + 1}
