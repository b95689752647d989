import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import KFold, cross_validate, learning_curve, validation_curve
from sklearn.tree import DecisionTreeClassifier

FUNCTION = "gaps"


def cases(rng):
    yield np.arange(12).reshape(-1, 1), np.array([0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]), [1, 4]
    X, y = load_digits(return_X_y=True)
    for depths in ([3], [6, 2], [1, 3, 8]):
        rows = rng.choice(np.flatnonzero(y < 5), 100, replace=False)
        yield X[rows], y[rows], depths


def differences(X, y, depths, cv=3):
    train, validation = validation_curve(
        DecisionTreeClassifier(random_state=0),
        X,
        y,
        param_name="max_depth",
        param_range=depths,
        cv=cv,
    )
    return train - validation


def right_lists(X, y, depths):
    return [sum(row) / 3 for row in differences(X, y, depths)]


def right_cross_validate(X, y, depths):
    found = []
    for depth in depths:
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0)
        scores = cross_validate(tree, X, y, cv=3, return_train_score=True)
        found.append(scores["train_score"].mean() - scores["test_score"].mean())
    return found


def wrong_axis(X, y, depths):
    return differences(X, y, depths).mean(axis=0)


def wrong_sign(X, y, depths):
    return -differences(X, y, depths).mean(axis=1)


def wrong_folds(X, y, depths):
    return differences(X, y, depths, cv=5).mean(axis=1)


def wrong_shuffled(X, y, depths):
    return differences(X, y, depths, cv=KFold(3, shuffle=True, random_state=0)).mean(axis=1)


def draw_scores(axis, values, train, validation, language):
    axis.plot(
        values,
        train.mean(axis=1),
        "s--",
        color="#E69F00",
        label={"tr": "eğitim", "en": "training"}[language],
    )
    axis.plot(
        values,
        validation.mean(axis=1),
        "o-",
        color="#0072B2",
        label={"tr": "doğrulama", "en": "validation"}[language],
    )
    axis.set_xticks(values)


def figure_depth(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    depths = [2, 5, 10, 20]
    scores = validation_curve(
        DecisionTreeClassifier(random_state=0),
        *load_digits(return_X_y=True),
        param_name="max_depth",
        param_range=depths,
        cv=KFold(3, shuffle=True, random_state=0),
    )
    draw_scores(plt.gca(), depths, *scores, language)
    plt.xlabel("max_depth")
    plt.ylabel({"tr": "doğruluk", "en": "accuracy"}[language])
    plt.legend()


def figure_rows(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    _, axes = plt.subplots(1, 2, sharey=True, figsize=(5, 3.6), layout="constrained")
    X, y = load_digits(return_X_y=True)
    for axis, depth in zip(axes, (3, 20), strict=True):
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0)
        curve = learning_curve(
            tree, X, y, train_sizes=[50, 600, 1100], cv=KFold(3, shuffle=True, random_state=0)
        )
        draw_scores(axis, *curve, language)
        axis.set(
            title=f"max_depth={depth}",
            xlabel={"tr": "eğitim satırı", "en": "training rows"}[language],
        )
    axes[0].set_ylabel({"tr": "doğruluk", "en": "accuracy"}[language])
    axes[0].legend()


def vary_fits(rng):
    depths, folds = int(rng.integers(3, 10)), int(rng.choice([3, 4, 5, 10]))
    return {"depths": depths, "folds": folds, "fits": depths * folds, "double": 2 * depths * folds}
