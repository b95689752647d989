import numpy as np
from sklearn.datasets import load_wine
from sklearn.model_selection import KFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

FUNCTION = "cv_summary"


def cases(rng):
    yield (
        np.array([[1], [2], [3], [4], [9], [6], [7], [8], [12]]),
        np.array([0, 0, 0, 0, 0, 1, 1, 1, 1]),
        3,
    )
    X, y = load_wine(return_X_y=True)
    for k in (2, 4, 6):
        rows = np.sort(rng.choice(len(y), 90, replace=False))
        yield X[rows, :4], y[rows], k


def fold_scores(X, y, cv):
    return cross_val_score(DecisionTreeClassifier(random_state=0), X, y, cv=cv)


def summary(scores):
    return np.mean(scores), np.std(scores)


def right_loop(X, y, k):
    scores = []
    for train, test in KFold(k, shuffle=True, random_state=0).split(X):
        tree = DecisionTreeClassifier(random_state=0).fit(X[train], y[train])
        scores.append(tree.score(X[test], y[test]))
    return summary(scores)


def right_formula(X, y, k):
    scores = fold_scores(X, y, KFold(k, shuffle=True, random_state=0))
    mean = sum(scores) / k
    return [mean, (sum((scores - mean) ** 2) / k) ** 0.5]


def wrong_unshuffled(X, y, k):
    return summary(fold_scores(X, y, KFold(k)))


def wrong_number(X, y, k):
    return summary(fold_scores(X, y, k))


def wrong_variance(X, y, k):
    mean, spread = right_loop(X, y, k)
    return mean, spread**2


def wrong_five(X, y, k):
    return right_loop(X, y, 5)


def figure_folds(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    scores = fold_scores(*load_wine(return_X_y=True), KFold(5, shuffle=True, random_state=0))
    for turn, score in enumerate(scores):
        for fold in range(5):
            held = fold == turn
            plt.barh(turn + 1, 0.95, left=fold, color="#E69F00" if held else "#CFE6F5")
            text = f"{score:.2f}" if held else {"tr": "eğitim", "en": "train"}[language]
            plt.text(fold + 0.475, turn + 1, text, ha="center", va="center")
    plt.gca().invert_yaxis()
    plt.xticks(np.arange(5) + 0.475, range(1, 6))
    plt.xlabel({"tr": "kat", "en": "fold"}[language])
    plt.ylabel({"tr": "tur", "en": "round"}[language])
    plt.box(False)


def vary_rows(rng):
    k, fold = int(rng.choice([3, 4, 5, 10])), int(rng.integers(2, 10)) * 10
    return {"k": k, "fold": fold, "rows": k * fold, "train": (k - 1) * fold}
