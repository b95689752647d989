import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score, validation_curve
from sklearn.tree import DecisionTreeRegressor

FUNCTION = "best_leaf"


def cases(rng):
    X = np.array([[1], [7], [4], [10], [2], [8], [5], [11], [3], [9], [6], [12]])
    yield X, np.array([12, 33, 6, 27, 7, 26, 14, 35, 13, 34, 8, 28]), [1, 3, 5]
    # The target is unrelated to X, so every size has a negative R².
    yield X, np.array([9, 31, 24, 5, 30, 8, 3, 27, 6, 22, 35, 14]), [1, 4, 2]
    X, y = load_diabetes(return_X_y=True)
    for sizes in ([1, 12, 45], [50, 2, 15], [8, 3]):
        rows = rng.choice(len(y), 120, replace=False)
        yield X[rows][:, [2, 3, 8]], y[rows], sizes


def mean_score(X, y, **settings):
    return cross_val_score(DecisionTreeRegressor(random_state=0, **settings), X, y, cv=3).mean()


def right_pairs(X, y, sizes):
    return max((mean_score(X, y, min_samples_leaf=size), size) for size in sizes)[::-1]


def right_curve(X, y, sizes):
    _, scores = validation_curve(
        DecisionTreeRegressor(random_state=0),
        X,
        y,
        param_name="min_samples_leaf",
        param_range=sizes,
        cv=3,
    )
    means = scores.mean(axis=1)
    return sizes[means.argmax()], means.max()


def wrong_training(X, y, sizes):
    trees = [DecisionTreeRegressor(min_samples_leaf=size, random_state=0) for size in sizes]
    return max((tree.fit(X, y).score(X, y), tree.min_samples_leaf) for tree in trees)[::-1]


def wrong_lowest(X, y, sizes):
    return min((mean_score(X, y, min_samples_leaf=size), size) for size in sizes)[::-1]


def wrong_depth(X, y, sizes):
    return max(
        ((size, mean_score(X, y, max_depth=size)) for size in sizes), key=lambda pair: pair[1]
    )


def wrong_largest(X, y, sizes):
    return max(sizes), mean_score(X, y, min_samples_leaf=max(sizes))


def wrong_zero(X, y, sizes):
    size, score = right_pairs(X, y, sizes)
    return (size, score) if score > 0 else (None, 0)


def figure_stairs(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    X, y = [[1], [2], [3], [4]], [10, 20, 30, 40]
    ages = np.linspace(0.5, 7, 400)[:, None]
    plt.plot(
        ages,
        LinearRegression().fit(X, y).predict(ages),
        "--",
        color="#E69F00",
        lw=2,
        label={"tr": "doğrusal model", "en": "linear model"}[language],
    )
    plt.plot(
        ages,
        DecisionTreeRegressor().fit(X, y).predict(ages),
        color="#0072B2",
        lw=3,
        label={"tr": "tam ağaç", "en": "full tree"}[language],
    )
    plt.plot(X, y, "o", color="black")
    plt.xlabel({"tr": "yaş", "en": "age"}[language])
    plt.ylabel({"tr": "boy", "en": "height"}[language])
    plt.legend()


def vary_most(rng):
    size, leaves = int(rng.choice([20, 25, 30, 40, 50])), int(rng.integers(3, 13))
    return {"size": size, "leaves": leaves, "rows": size * leaves}
