import numpy as np
from sklearn.datasets import load_diabetes

FUNCTION = "importance"


def cases(rng):
    X = np.array([[1.0, 4.0], [3.0, 1.0]])
    yield X, np.array([3.0, 6.0]), np.array([2.0, 0.0]), np.array([1, 0])
    X = np.array([[1.0, 2.0], [2.0, 0.0], [4.0, 1.0]])
    yield X, np.array([6.0, 2.0, 9.0]), np.array([1.0, 3.0]), np.array([1, 2, 0])
    X, y = load_diabetes(return_X_y=True)
    for columns in (3, 4, 6):
        rows = rng.choice(len(y), 4 * columns, replace=False)
        table, target = (20 * X[rows, :columns]).round(2), y[rows] - 152
        w = np.linalg.lstsq(table, target)[0].round(1)
        yield table, target, w, rng.permutation(len(rows))


def error(X, y, w):
    return np.mean((X @ w - y) ** 2)


def errors_with(replacement, X, y, w):
    return np.array([error(np.where(only, replacement, X), y, w) for only in np.eye(len(w))])


def right_masks(X, y, w, order):
    return errors_with(X[order], X, y, w) - error(X, y, w)


def right_all_at_once(X, y, w, order):
    gaps = (X @ w - y)[:, None]
    return ((gaps + (X[order] - X) * w) ** 2 - gaps**2).mean(axis=0)


def wrong_no_copy(X, y, w, order):
    mixed, rises = X.copy(), []
    for j in range(len(w)):
        mixed[:, j] = mixed[order, j]
        rises.append(error(mixed, y, w) - error(X, y, w))
    return rises


def wrong_no_base(X, y, w, order):
    return errors_with(X[order], X, y, w)


def wrong_sign(X, y, w, order):
    return -right_masks(X, y, w, order)


def wrong_zeroed(X, y, w, order):
    return errors_with(0, X, y, w) - error(X, y, w)


def figure_rankings(language):
    import matplotlib.pyplot as plt
    from sklearn.ensemble import RandomForestRegressor
    from sklearn.inspection import permutation_importance

    X, y = load_diabetes(return_X_y=True, as_frame=True)
    X = (X - X.mean()) / X.std()
    X = X[["bmi", "s5", "sex"]].assign(noise=np.random.default_rng(0).random(len(X)))
    forest = RandomForestRegressor(20, random_state=0).fit(X[:300], y[:300])
    drops = permutation_importance(forest, X[300:], y[300:], n_repeats=5, random_state=0)
    titles = {
        "tr": ("safsızlık (eğitim)", "karıştırma (test)"),
        "en": ("impurity (training)", "shuffling (test)"),
    }[language]
    _, panels = plt.subplots(1, 2, figsize=(5, 3.6), sharey=True, layout="constrained")
    measures = (forest.feature_importances_, drops.importances_mean)
    for panel, title, values in zip(panels, titles, measures, strict=True):
        panel.barh(X.columns, values, color=["#0072B2"] * 3 + ["#D55E00"])
        panel.axvline(0, color="black", linewidth=1)
        panel.set_title(title, fontsize=13)
        panel.tick_params(labelsize=12)
    panels[0].invert_yaxis()


def vary_drop(rng):
    before, drop = int(rng.integers(80, 97)), int(rng.integers(5, 30))
    return {"before": before / 100, "after": (before - drop) / 100, "drop": drop / 100}
