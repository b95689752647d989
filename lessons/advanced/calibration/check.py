import numpy as np

FUNCTION = "brier"
FORBIDDEN = ["brier_score_loss", "mean_squared_error"]


def cases(rng):
    yield np.array([1]), np.array([[0.2, 0.8]])
    yield np.array([0, 1, 1]), np.array([[0.9, 0.1], [0.6, 0.4], [0.0, 1.0]])
    yield np.array([0, 0]), np.array([[0.3, 0.7], [0.8, 0.2]])
    for size in (5, 8, 20):
        chance = rng.random(size).round(2)
        yield (rng.random(size) < chance).astype(int), np.column_stack([1 - chance, chance])


def right_loop(y, proba):
    return sum((row[1] - label) ** 2 for label, row in zip(y, proba, strict=True)) / len(y)


def right_share_given_to_the_other_class(y, proba):
    return np.square(proba[np.arange(len(y)), 1 - y]).mean()


def wrong_column(y, proba):
    return np.mean((proba[:, 0] - y) ** 2)


def wrong_absolute(y, proba):
    return np.mean(np.abs(proba[:, 1] - y))


def wrong_rounded(y, proba):
    return np.mean(proba.argmax(axis=1) != y)


def wrong_summed(y, proba):
    return np.sum((proba[:, 1] - y) ** 2)


def figure_reliability(language):
    import matplotlib.pyplot as plt
    from sklearn.calibration import CalibratedClassifierCV, calibration_curve
    from sklearn.datasets import load_breast_cancer
    from sklearn.ensemble import AdaBoostClassifier
    from sklearn.model_selection import train_test_split

    before, after, across, up = {
        "tr": ("önce", "sonra", "modelin verdiği olasılık", "gerçekleşen oran"),
        "en": ("before", "after", "predicted probability", "real share of class 1"),
    }[language]
    X, X_test, y, y_test = train_test_split(*load_breast_cancer(return_X_y=True), random_state=0)
    model = AdaBoostClassifier(n_estimators=20, random_state=0)
    fixed = CalibratedClassifierCV(model, cv=3, ensemble=False)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot([0, 1], [0, 1], ":", color="0.4")
    for estimator, name, style in ((model, before, "s--"), (fixed, after, "o-")):
        chance = estimator.fit(X, y).predict_proba(X_test)[:, 1]
        real, said = calibration_curve(y_test, chance, n_bins=4, strategy="quantile")
        plt.plot(said, real, style, linewidth=2, label=name)
    plt.legend(fontsize=13)
    plt.xlabel(across, fontsize=13)
    plt.ylabel(up, fontsize=13)
    plt.tick_params(labelsize=12)


def vary_penalty(rng):
    tenths = int(rng.choice([2, 3, 4, 6, 7, 9]))
    return {"p": tenths / 10, "penalty": tenths**2 / 100, "flipped": (10 - tenths) ** 2 / 100}
