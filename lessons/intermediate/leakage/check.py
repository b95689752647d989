import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score, cross_validate
from sklearn.pipeline import Pipeline, make_pipeline

FUNCTION = "honest_score"


def cases(rng):
    for rows, columns, k in ((12, 5, 1), (30, 80, 3), (45, 200, 6), (60, 100, 4)):
        y = rng.permutation(np.arange(rows) % 2)
        yield rng.normal(size=(rows, columns)).round(3), y, k


def right_loop(X, y, k):
    scores = []
    for train, test in StratifiedKFold(3).split(X, y):
        keep = SelectKBest(k=k).fit(X[train], y[train]).get_support()
        model = LogisticRegression().fit(X[train][:, keep], y[train])
        scores.append(model.score(X[test][:, keep], y[test]))
    return sum(scores) / 3


def right_named(X, y, k):
    model = Pipeline([("select", SelectKBest(k=k)), ("classify", LogisticRegression())])
    return cross_validate(model, X, y, cv=3)["test_score"].mean()


def wrong_leak(X, y, k):
    return wrong_unselected(SelectKBest(k=k).fit_transform(X, y), y, k)


def wrong_unselected(X, y, k):
    return cross_val_score(LogisticRegression(), X, y, cv=3).mean()


def wrong_training(X, y, k):
    return make_pipeline(SelectKBest(k=k), LogisticRegression()).fit(X, y).score(X, y)


def wrong_folds(X, y, k):
    model = make_pipeline(SelectKBest(k=k), LogisticRegression())
    return cross_val_score(model, X, y, cv=5).mean()


def figure_illusion(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(100, 5000)), rng.integers(0, 2, 100)
    widths = [20, 100, 1000, 5000]
    leaky = [wrong_leak(X[:, :width], y, 20) for width in widths]
    honest = [right_loop(X[:, :width], y, 20) for width in widths]
    plt.semilogx(
        widths,
        leaky,
        "o-",
        color="#E69F00",
        label={"tr": "önceden seçim", "en": "selected beforehand"}[language],
    )
    plt.semilogx(
        widths,
        honest,
        "s-",
        color="#0072B2",
        label={"tr": "pipeline içinde seçim", "en": "selected in the pipeline"}[language],
    )
    plt.axhline(0.5, color="grey", ls=":")
    plt.xticks(widths, widths)
    plt.ylim(0.3, 1.1)
    plt.yticks([0.5, 0.75, 1])
    plt.xlabel({"tr": "gürültü sütunu sayısı", "en": "noise columns"}[language])
    plt.ylabel({"tr": "doğruluk (3 kat)", "en": "accuracy (3 folds)"}[language])
    plt.legend(loc="upper left")


def vary_copies(rng):
    copies = int(rng.choice([10, 20, 30, 60, 70, 80]))
    half = (100 - copies) // 2
    return {"copies": copies, "half": half, "score": (copies + half) / 100, "share": copies / 100}
