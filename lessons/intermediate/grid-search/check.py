import numpy as np
from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

FUNCTION = "tune"


def cases(rng):
    X, y = load_wine(return_X_y=True)
    for each, ks in ((5, [1, 7]), (20, [30, 3]), (30, [1, 9, 45])):
        rows = np.concatenate(
            [rng.choice(np.flatnonzero(y == label), each, replace=False) for label in range(3)]
        )
        yield X[rows][:, [1, 3, 4, 12][: 2 if each == 5 else 4]], y[rows], ks


def scaled_knn(k=5):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k))


def judge(case, got, expected):
    X, y, ks = case["args"]
    k, score = got
    reached = cross_val_score(scaled_knn(int(k)), X, y, cv=3).mean()
    return k in ks and np.allclose([score, reached], expected[1])


def winner(model, key, X, y, ks, cv=3):
    search = GridSearchCV(model, {key: ks}, cv=cv).fit(X, y)
    return search.best_params_[key], search.best_score_


def right_long_name(X, y, ks):
    return winner(scaled_knn(), "kneighborsclassifier__n_neighbors", X, y, ks)


def right_loop(X, y, ks):
    return max((cross_val_score(scaled_knn(k), X, y, cv=3).mean(), k) for k in ks)[::-1]


def wrong_training(X, y, ks):
    k, _ = right_long_name(X, y, ks)
    return k, scaled_knn(k).fit(X, y).score(X, y)


def wrong_unscaled(X, y, ks):
    return winner(KNeighborsClassifier(), "n_neighbors", X, y, ks)


def wrong_leak(X, y, ks):
    return wrong_unscaled(StandardScaler().fit_transform(X), y, ks)


def wrong_folds(X, y, ks):
    return winner(scaled_knn(), "kneighborsclassifier__n_neighbors", X, y, ks, cv=5)


def wrong_params(X, y, ks):
    k, score = right_long_name(X, y, ks)
    return {"knn__n_neighbors": k}, score


def figure_grid(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    X, _, y, _ = train_test_split(*load_wine(return_X_y=True), random_state=0)
    ks, weights = [1, 5, 15, 75], ["uniform", "distance"]
    grid = {"kneighborsclassifier__n_neighbors": ks, "kneighborsclassifier__weights": weights}
    search = GridSearchCV(scaled_knn(), grid, cv=3).fit(X, y)
    means = search.cv_results_["mean_test_score"].reshape(4, 2)
    plt.imshow(means, cmap="Blues", vmin=0.9, vmax=1.05, aspect="auto")
    for (row, column), mean in np.ndenumerate(means):
        weight = "bold" if mean == means.max() else "normal"
        plt.text(column, row, f"{mean:.3f}", ha="center", va="center", size=16, weight=weight)
    plt.xticks([0, 1], weights)
    plt.yticks(range(4), ks)
    plt.xlabel({"tr": "oylar (weights)", "en": "votes (weights)"}[language])
    plt.ylabel({"tr": "komşu sayısı (k)", "en": "neighbours (k)"}[language])


def vary_fits(rng):
    a, b = int(rng.integers(3, 9)), int(rng.integers(2, 7))
    return {"a": a, "b": b, "pairs": a * b, "fits": 5 * a * b, "added": 5 * (a + b)}
