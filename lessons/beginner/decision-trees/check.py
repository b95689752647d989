import numpy as np
from sklearn.datasets import load_iris
from sklearn.tree import DecisionTreeClassifier

FUNCTION = "grow"


def cases(rng):
    yield np.array([[5, 1], [2, 2], [6, 7], [3, 8]]), np.array([0, 0, 1, 1]), 2
    yield np.array([[1], [2], [3], [6], [8]]), np.array([0, 0, 0, 1, 2]), 1
    X, y = load_iris(return_X_y=True)
    for depth, columns in [(2, [0, 1]), (3, [1, 0, 2]), (4, [1, 3])]:
        rows = rng.permutation(len(y))[:100]
        yield X[rows][:, columns], y[rows], depth


def _nodes(X, y, depth):
    return DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y).tree_


def right_plain_numbers(X, y, depth):
    nodes = _nodes(X, y, depth)
    return [int(nodes.feature[0]), float(nodes.threshold[0]), int(nodes.n_leaves)]


def right_count_leaves(X, y, depth):
    nodes = _nodes(X, y, depth)
    return nodes.feature[0], nodes.threshold[0], np.sum(nodes.children_left == -1)


def wrong_no_limit(X, y, depth):
    return right_count_leaves(X, y, None)


def wrong_fixed_depth(X, y, depth):
    return right_count_leaves(X, y, 2)


def wrong_full_tree(X, y, depth):
    nodes = _nodes(X, y, depth)
    return nodes.feature[0], nodes.threshold[0], 2**depth


def wrong_second_node(X, y, depth):
    nodes = _nodes(X, y, depth)
    return nodes.feature[1], nodes.threshold[1], nodes.n_leaves


def figure_tree(language):
    import matplotlib.pyplot as plt

    width, species, flowers, yes, no = {
        "tr": ("en", "tür", "çiçek", "evet", "hayır"),
        "en": ("width", "species", "flowers", "yes", "no"),
    }[language]
    nodes = _nodes(*load_iris(return_X_y=True), 2)
    places = [(0, 2), (-1, 1), (1, 1), (0, 0), (2, 0)]
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for node, (x, y) in enumerate(places):
        if nodes.children_left[node] == -1:
            text, colour = f"{species} {nodes.value[node].argmax()}", "#F5D58A"
        else:
            text, colour = f"{width} ≤ {nodes.threshold[node]:.3g}?", "#9AD0F0"
            for side, answer in [(-1, yes), (1, no)]:
                plt.plot([x, x + side], [y, y - 1], color="black")
                plt.text(x + 0.85 * side, y - 0.5, answer, ha="center")
        text += f"\n{nodes.n_node_samples[node]} {flowers}"
        box = {"boxstyle": "round,pad=0.4", "facecolor": colour}
        plt.text(x, y, text, ha="center", va="center", size=14, bbox=box)
    plt.axis((-1.8, 2.8, -0.4, 2.4))
    plt.axis("off")


def vary_follow(rng):
    a, b = int(rng.integers(1, 10)), int(rng.integers(12, 30))
    low, middle, high = rng.permutation(list("ABC")).tolist()
    x = b - int(rng.integers(0, 3))
    return {"a": a, "b": b, "x": x, "low": low, "middle": middle, "high": high}
