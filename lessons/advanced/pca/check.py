import numpy as np
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA

FUNCTION = "main_axes"
COMPARE = "signs"


def cases(rng):
    yield np.array([[0.0, 0.0], [3.0, 1.0], [4.0, 5.0], [9.0, 4.0]]), 0.95
    yield np.array([[1.0, 2.0], [2.0, 5.0], [4.0, 8.0], [5.0, 12.0]]), 0.95
    middle_pixels = load_digits().data[:, [19, 20, 26, 27, 28, 35, 36, 43, 44]]
    for columns, share in ((4, 0.6), (6, 0.8), (9, 0.95)):
        yield rng.choice(middle_pixels[:, :columns], 5 * columns, replace=False), share


def right_share_as_setting(X, share):
    return PCA(n_components=share).fit(X).components_


def right_eigenvectors(X, share):
    variances, vectors = np.linalg.eigh(np.cov(X.T))
    count = np.searchsorted(variances[::-1].cumsum() / variances.sum(), share) + 1
    return vectors.T[::-1][:count]


def wrong_one_short(X, share):
    return right_share_as_setting(X, share)[:-1]


def wrong_positions(X, share):
    return PCA(n_components=share).fit_transform(X)


def wrong_columns(X, share):
    return PCA().fit(X).components_[:, : wrong_number(X, share)]


def wrong_number(X, share):
    return len(right_share_as_setting(X, share))


def figure_axes(language):
    import matplotlib.pyplot as plt

    rng = np.random.default_rng(0)
    height = rng.normal(170, 10, 100)
    X = np.column_stack([height, height + rng.normal(0, 3, 100)])
    pca = PCA().fit(X)
    across, up = {"tr": ("boy", "kulaç"), "en": ("height", "arm span")}[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.scatter(*X.T, s=14, color="0.65")
    for i, colour in enumerate(("#0072B2", "#D55E00")):
        reach = 2 * np.sqrt(pca.explained_variance_[i]) * pca.components_[i]
        ends = np.array([pca.mean_ - reach, pca.mean_ + reach])
        percent = round(100 * pca.explained_variance_ratio_[i])
        label = {"tr": f"%{percent}", "en": f"{percent}%"}[language]
        plt.plot(*ends.T, color=colour, linewidth=4, label=label)
    plt.axis("equal")
    plt.legend(fontsize=13)
    plt.xlabel(f"{across} (cm)", fontsize=13)
    plt.ylabel(f"{up} (cm)", fontsize=13)
    plt.tick_params(labelsize=12)


def vary_shape(rng):
    n, d, k = rng.integers([20, 6, 2], [60, 12, 5]).tolist()
    return {"n": n, "d": d, "k": k}
