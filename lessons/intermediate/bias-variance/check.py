import numpy as np
from sklearn.neighbors import KNeighborsRegressor

FUNCTION = "decompose"


def cases(rng):
    yield np.array([[1.0, 4], [3, 8]]), np.array([1.0, 9])
    yield np.array([[2.0, 5, 7], [2, 5, 7]]), np.array([1.0, 5, 9])
    for models, points in ((3, 1), (4, 4), (5, 8), (30, 12)):
        truth = np.sin(rng.uniform(0, 6, points)).round(2)
        yield (0.5 * truth + rng.normal(0, 0.3, (models, points))).round(2), truth


def right_residuals(preds, truth):
    misses = preds - truth
    bias, error = np.mean(misses.mean(axis=0) ** 2), np.mean(misses**2)
    return bias, np.mean((misses - misses.mean(axis=0)) ** 2), error


def right_points(preds, truth):
    parts = [
        ((column.mean() - value) ** 2, column.var(), np.mean((column - value) ** 2))
        for column, value in zip(preds.T, truth, strict=True)
    ]
    return np.mean(parts, axis=0)


def with_sum(bias, variance):
    return bias, variance, bias + variance


def wrong_cancel(preds, truth):
    return with_sum((preds - truth).mean() ** 2, preds.var(axis=0).mean())


def wrong_pooled(preds, truth):
    return with_sum(right_residuals(preds, truth)[0], preds.var())


def wrong_total(preds, truth):
    return with_sum(((preds - truth) ** 2).mean(), preds.var(axis=0).mean())


def wrong_axis(preds, truth):
    return with_sum(right_residuals(preds, truth)[0], preds.var(axis=1).mean())


def figure_refits(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    _, axes = plt.subplots(1, 2, sharey=True, figsize=(5, 3.6), layout="constrained")
    grid = np.linspace(0, 6, 50)
    for axis, k in zip(axes, (1, 30), strict=True):
        rng = np.random.default_rng(0)
        for _ in range(8):
            x = rng.uniform(0, 6, 40)
            model = KNeighborsRegressor(k).fit(x[:, None], np.sin(x) + rng.normal(0, 0.4, 40))
            axis.plot(grid, model.predict(grid[:, None]), color="#0072B2", lw=0.8, alpha=0.6)
        axis.plot(
            grid,
            np.sin(grid),
            color="#E69F00",
            lw=3.5,
            label={"tr": "gerçek", "en": "truth"}[language],
        )
        axis.set(title=f"k = {k}", xlabel="x")
    axes[1].legend()


def vary_total(rng):
    bias, variance = int(rng.integers(2, 7)), int(rng.integers(2, 10))
    return {
        "bias": bias,
        "variance": variance,
        "error": bias**2 + variance,
        "plain": bias + variance,
        "squares": bias**2 + variance**2,
    }
