import numpy as np

FUNCTION = "oob"


def cases(rng):
    yield np.array([[0, 0], [1, 1], [1, 1]]), np.array([[1.0, 0.5], [0.2, 0.9], [0.6, 0.8]])
    for trees, rows in ((4, 3), (5, 5), (6, 8), (12, 7)):
        yield mixed_bags(rng, trees, rows), rng.random((trees, rows)).round(2)


def mixed_bags(rng, trees, rows):
    """Bags such that every row is inside some and outside others."""
    while True:
        bags = rng.integers(0, rows, (trees, rows))
        unseen = out_of_bag(bags)
        if unseen.any(axis=0).all() and not unseen.all(axis=0).any():
            return bags


def out_of_bag(bags):
    return np.array([np.bincount(bag, minlength=len(bag)) == 0 for bag in bags])


def right_row_by_row(bags, preds):
    return [preds[[i not in bag for bag in bags], i].mean() for i in range(preds.shape[1])]


def right_blanked(bags, preds):
    kept = preds.copy()
    for tree, bag in enumerate(bags):
        kept[tree, bag] = np.nan
    return np.nanmean(kept, axis=0)


def wrong_all_trees(bags, preds):
    return preds.mean(axis=0)


def wrong_in_bag(bags, preds):
    return preds.mean(axis=0, where=~out_of_bag(bags))


def wrong_divisor(bags, preds):
    return (preds * out_of_bag(bags)).mean(axis=0)


def figure_bags(language):
    import matplotlib.pyplot as plt
    from matplotlib.colors import ListedColormap

    bags = mixed_bags(np.random.default_rng(0), 5, 8)
    counts = np.array([np.bincount(bag, minlength=8) for bag in bags])
    row, tree = {"tr": ("satır", "ağaç"), "en": ("row", "tree")}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.imshow(counts == 0, cmap=ListedColormap(["#E3EEF6", "#E69F00"]))
    for (t, i), count in np.ndenumerate(counts):
        plt.text(i, t, count, ha="center", va="center", fontsize=15)
    plt.xticks(range(8), fontsize=12)
    plt.yticks(range(5), fontsize=12)
    plt.xlabel(row, fontsize=13)
    plt.ylabel(tree, fontsize=13)


def vary_examiners(rng):
    size = int(rng.integers(3, 10))
    return {"trees": 100 * size, "out": 37 * size, "inside": 63 * size, "slack": 4 * size}
