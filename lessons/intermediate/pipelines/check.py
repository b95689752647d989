import numpy as np
from sklearn.datasets import load_wine
from sklearn.impute import SimpleImputer
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

FUNCTION = "build"


def cases(rng):
    X = np.array([[11, 400], [12, np.nan], [11.5, 450], [14, 500], [14.5, 1200]])
    new = np.array([[14, 410], [11, 600], [12.8, np.nan]])
    yield {"args": (X, np.array([0, 0, 0, 1, 1]), 1), "ask": {"predict": (new,)}}
    wines, labels = load_wine(return_X_y=True)
    for k in (1, 3, 7, 9):
        order = rng.permutation(len(labels))
        X, y = wines[order], labels[order]
        X[rng.random(X.shape) < 0.35] = np.nan
        yield {"args": (X[:50], y[:50], k), "ask": {"predict": (X[50:],)}}


def right_named(X, y, k):
    steps = [
        ("fill", SimpleImputer(strategy="median")),
        ("scale", StandardScaler()),
        ("vote", KNeighborsClassifier(k)),
    ]
    return Pipeline(steps).fit(X, y)


def right_nested(X, y, k):
    prepare = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    model = make_pipeline(prepare, KNeighborsClassifier(k))
    model.fit(X, y)
    return model


def wrong_unscaled(X, y, k):
    return make_pipeline(SimpleImputer(strategy="median"), KNeighborsClassifier(k)).fit(X, y)


def wrong_mean(X, y, k):
    return make_pipeline(SimpleImputer(), StandardScaler(), KNeighborsClassifier(k)).fit(X, y)


def wrong_five(X, y, k):
    return right_nested(X, y, 5)


def wrong_order(X, y, k):
    steps = StandardScaler(), SimpleImputer(strategy="median"), KNeighborsClassifier(k)
    return make_pipeline(*steps).fit(X, y)


def figure_flow(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    steps = {"tr": "doldurucu,ölçekleyici,k-NN", "en": "imputer,scaler,k-NN"}[language].split(",")
    lanes = [
        ("fit(X_train, y_train)", ["fit_transform", "fit_transform", "fit"], "#F8DFA6"),
        ("predict(X_test)", ["transform", "transform", "predict"], "#CFE6F5"),
    ]
    for x, (title, calls, colour) in enumerate(lanes):
        plt.text(x, 0, title, ha="center", va="center", weight="bold")
        for y, (step, call) in enumerate(zip(steps, calls, strict=True), 1):
            box = {"boxstyle": "round", "facecolor": colour}
            plt.text(x, y, f"{step}\n{call}", ha="center", va="center", bbox=box)
            plt.annotate("", (x, y - 0.3), (x, y - 0.7), arrowprops={"arrowstyle": "->"})
    plt.axis([-0.55, 1.5, 3.4, -0.3])
    plt.axis("off")


def vary_centre(rng):
    mean, spread, z = int(rng.integers(10, 21)), int(rng.integers(2, 6)), int(rng.integers(2, 6))
    return {"mean": mean, "spread": spread, "new": mean + z * spread, "z": z}
