import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve, precision_score, recall_score, roc_curve
from sklearn.model_selection import train_test_split

FUNCTION = "threshold"


def cases(rng):
    yield np.array([1, 0, 1, 0]), np.array([0.9, 0.6, 0.4, 0.1]), 1.0
    yield np.array([0, 1, 0, 1, 0]), np.array([0.2, 0.7, 0.8, 0.3, 0.5]), 0.5
    yield np.array([1, 1, 0, 1, 0]), np.array([0.6, 0.6, 0.4, 0.3, 0.1]), 0.3
    X, benign = load_breast_cancer(return_X_y=True)
    for target in (0.61, 0.75, 0.87, 0.99):
        rows = rng.choice(len(X), 40, replace=False)
        yield 1 - benign[rows], (X[rows, 0] / 30).round(3), target


def right_rank(y, scores, target):
    positives = np.sort(scores[y == 1])[::-1]
    return positives[int(np.ceil(target * len(positives))) - 1]


def right_curve(y, scores, target):
    _, recalls, cuts = precision_recall_curve(y, scores)
    return cuts[recalls[:-1] >= target].max()


def wrong_lowest(y, scores, target):
    return scores.min()


def wrong_everyone(y, scores, target):
    return max(t for t in scores if (scores >= t).mean() >= target)


def wrong_strict(y, scores, target):
    return max((t for t in scores if (scores[y == 1] > t).mean() >= target), default=None)


def wrong_exceed(y, scores, target):
    return max((t for t in scores if (scores[y == 1] >= t).mean() > target), default=None)


def wrong_unsorted(y, scores, target):
    return next(t for t in scores if (scores[y == 1] >= t).mean() >= target)


def validation_scores():
    X, y = load_breast_cancer(return_X_y=True)
    X_train, X_val, y_train, y_val = train_test_split(X[:, :2], 1 - y, random_state=0)
    return y_val, LogisticRegression().fit(X_train, y_train).predict_proba(X_val)[:, 1]


def figure_tradeoff(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    y, scores = validation_scores()
    precision, recall, _ = precision_recall_curve(y, scores)
    plt.plot(recall, precision, color="#0072B2", lw=2)
    for t in (0.8, 0.5, 0.2):
        point = recall_score(y, scores >= t), precision_score(y, scores >= t)
        plt.plot(*point, "o", color="#E69F00", ms=10)
        plt.annotate(f"t = {t}", point, (-58, -18), textcoords="offset points")
    plt.xlabel({"tr": "duyarlılık", "en": "recall"}[language])
    plt.ylabel({"tr": "kesinlik", "en": "precision"}[language])


def figure_roc(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    false_rate, recall, _ = roc_curve(*validation_scores())
    plt.plot(false_rate, recall, color="#0072B2", lw=2, label="model")
    plt.fill_between(false_rate, recall, color="#0072B2", alpha=0.12)
    plt.plot(
        [0, 1],
        [0, 1],
        "--",
        color="grey",
        label={"tr": "rastgele tahmin", "en": "guessing"}[language],
    )
    plt.xlabel({"tr": "yanlış pozitif oranı", "en": "false positive rate"}[language])
    plt.ylabel({"tr": "duyarlılık", "en": "recall"}[language])
    plt.legend(loc="lower right")


def vary_pick(rng):
    scores = np.sort(rng.choice(np.arange(1, 20), 4, replace=False)) / 20
    return dict(zip("abcd", scores.tolist(), strict=True))
