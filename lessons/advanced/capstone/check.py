import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, StandardScaler
from sklearn.svm import SVC

FUNCTION = "train"
PASS_MARK = 0.75
NUMBERS = ["height", "water", "altitude"]
CATEGORIES = ["species", "soil"]
SPECIES = {"oak": 1.5, "pine": 0.6, "birch": -0.6, "fir": -1.5}
SOILS = {"loam": 1.0, "sand": 0.0, "clay": -1.0}


def plant(seed, size):
    """Saplings a year after planting. saplings.csv is plant(0, 400)."""
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(
        {
            "species": rng.choice(list(SPECIES), size),
            "soil": rng.choice(list(SOILS), size),
            "height": rng.normal(60, 15, size).round(),
            "water": rng.normal(20, 5, size).round(1),
            "altitude": rng.integers(100, 1900, size),
        }
    )
    vigour = (
        table["species"].map(SPECIES)
        + table["soil"].map(SOILS)
        + (table["height"] - 60) / 22
        + (table["water"] - 20) / 7
        - (table["altitude"] - 1000) / 1700
        + rng.normal(0.15, 0.3, size)
    )
    table["height"] = table["height"].mask(rng.random(size) < 0.1)
    table["visits"] = np.where(vigour > 0, 12, rng.integers(0, 6, size))
    table["survived"] = (vigour > 0).astype(int)
    return table


def cases(rng):
    for known, seed in ((saplings, 101), (plant(1, 400), 102)):  # noqa: F821
        hidden = plant(seed, 1000).assign(visits=0)
        yield {
            "args": (known.drop(columns="survived"), known["survived"]),
            "ask": {"predict": (hidden.drop(columns="survived"),)},
            "secret": hidden["survived"].to_numpy(),
        }


def score(case, got):
    predicted, truth = np.asarray(got["predict"]), np.asarray(case["secret"])
    return float(np.mean(predicted == truth)) if predicted.shape == truth.shape else None


def judge(case, got, expected):
    return score(case, got) >= PASS_MARK


def pipeline(model, numbers=NUMBERS, categories=CATEGORIES, scale=True):
    numeric = make_pipeline(SimpleImputer(), StandardScaler() if scale else "passthrough")
    routes = [("numbers", numeric, numbers), ("categories", OneHotEncoder(), categories)]
    return make_pipeline(ColumnTransformer(routes), model)


def right_svm(X, y):
    return pipeline(SVC()).fit(X, y)


def right_neighbours(X, y):
    return pipeline(KNeighborsClassifier()).fit(X, y)


def right_forest(X, y):
    routes = [("categories", OrdinalEncoder(), CATEGORIES), ("leak", "drop", ["visits"])]
    prepare = ColumnTransformer(routes, remainder=SimpleImputer(strategy="median"))
    return make_pipeline(prepare, RandomForestClassifier(25, random_state=0)).fit(X, y)


def wrong_leak(X, y):
    return pipeline(LogisticRegression(), numbers=[*NUMBERS, "visits"]).fit(X, y)


def wrong_numbers_only(X, y):
    return pipeline(LogisticRegression(), categories=[]).fit(X, y)


def wrong_unscaled(X, y):
    return pipeline(KNeighborsClassifier(), scale=False).fit(X, y)


def wrong_baseline(X, y):
    return DummyClassifier().fit(X, y)


def figure_visits(language):
    import matplotlib.pyplot as plt

    died, lived, across, up = {
        "tr": ("kurudu", "tuttu", "yıl sonunda bakım sayısı", "fidan sayısı"),
        "en": ("died", "survived", "visits by the end of the year", "saplings"),
    }[language]
    table = plant(0, 400)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for survived, name, colour in ((0, died, "#E69F00"), (1, lived, "#0072B2")):
        visits = table.loc[table["survived"] == survived, "visits"]
        plt.bar(*np.unique(visits, return_counts=True), color=colour, label=name)
    plt.legend(fontsize=13)
    plt.xlabel(across, fontsize=13)
    plt.ylabel(up, fontsize=13)
    plt.tick_params(labelsize=12)


def vary_bar(rng):
    percent = int(rng.integers(56, 95))
    return {"alive": 2 * percent, "larger": percent / 100, "smaller": (100 - percent) / 100}
