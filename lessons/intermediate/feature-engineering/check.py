import numpy as np
from sklearn.datasets import make_moons
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

FUNCTION = "curved"


def cases(rng):
    for rows, degree in ((8, 3), (30, 1), (60, 2), (80, 4)):
        X, y = make_moons(rows, noise=0.25, random_state=int(rng.integers(1000)))
        new = rng.uniform(-0.5, 1.5, (3, 2)).round(1)
        yield {"args": (X.round(2), y, degree), "ask": {"predict_proba": (new,)}}


def judge(case, got, expected):
    # The solver stops near the optimum, not on it, so equivalent pipelines can differ a little.
    return np.allclose(got["predict_proba"], expected["predict_proba"], atol=1e-3)


def right_with_ones(X, y, degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler(), LogisticRegression()).fit(
        X, y
    )


def right_named(X, y, degree):
    steps = [
        ("expand", PolynomialFeatures(degree=degree, include_bias=False)),
        ("scale", StandardScaler()),
        ("classify", LogisticRegression(max_iter=1000)),
    ]
    return Pipeline(steps).fit(X, y)


def wrong_order(X, y, degree):
    expand = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(StandardScaler(), expand, LogisticRegression()).fit(X, y)


def wrong_unscaled(X, y, degree):
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), LogisticRegression()).fit(
        X, y
    )


def wrong_square(X, y, degree):
    return right_named(X, y, 2)


def wrong_straight(X, y, degree):
    return right_named(X, y, 1)


def figure_moons(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    X, y = make_moons(200, noise=0.25, random_state=0)
    plt.scatter(*X[y == 0].T, s=16, color="#0072B2")
    plt.scatter(*X[y == 1].T, s=20, marker="^", color="#E69F00")
    a, b = np.meshgrid(np.linspace(-1.6, 2.6, 100), np.linspace(-1.2, 1.8, 100))
    for degree, style in ((1, "--"), (5, "-")):
        side = right_named(X, y, degree).decision_function(np.c_[a.ravel(), b.ravel()])
        plt.contour(a, b, side.reshape(a.shape), [0], colors="black", linestyles=style)
        plt.plot(
            [],
            [],
            style,
            color="black",
            label={"tr": "derece", "en": "degree"}[language] + f" {degree}",
        )
    plt.xticks([])
    plt.yticks([])
    plt.gcf().legend(loc="outside upper center", ncols=2)


def vary_expand(rng):
    a, b = rng.choice(np.arange(2, 10), 2, replace=False).tolist()
    return {"a": a, "b": b, "aa": a * a, "ab": a * b, "bb": b * b}
