import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

FUNCTION = "build"


def cases(rng):
    X = pd.DataFrame({"area": [50, 62, 71, 85, 98, 120], "heating": ["gas", "stove"] * 3})
    new = pd.DataFrame({"area": [64, 100], "heating": ["gas", "solar"]})
    yield {"args": (X, np.array([20, 14, 27, 19, 35, 26])), "ask": {"predict": (new,)}}
    for names in (["view", "size"], ["age", "street", "area"], ["door", "area", "view", "floor"]):
        X = pd.DataFrame({name: draw_column(name, rng) for name in names})
        yield {"args": (X[:20], rng.integers(10, 60, 20)), "ask": {"predict": (X[20:],)}}


def draw_column(name, rng):
    if name == "floor":
        return rng.integers(0, 12, 25)
    if name in ("size", "age", "area"):
        return rng.uniform(20, 150, 25).round(3)
    return [*rng.choice(["east", "north", "west"], 24).tolist(), "south"]


def fitted(X, y, numeric, text, k=3):
    prep = ColumnTransformer(
        [("text", text, make_column_selector(dtype_exclude="number"))], remainder=numeric
    )
    return make_pipeline(prep, KNeighborsRegressor(k)).fit(X, y)


def right_remainder(X, y):
    return fitted(X, y, StandardScaler(), OneHotEncoder(handle_unknown="ignore"))


def right_dense(X, y):
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    prep = make_column_transformer(
        (StandardScaler(), X.select_dtypes("number").columns), remainder=encoder
    )
    return Pipeline([("prep", prep), ("knn", KNeighborsRegressor(n_neighbors=3))]).fit(X, y)


def wrong_dropped(X, y):
    return fitted(X, y, StandardScaler(), "drop")


def wrong_unscaled(X, y):
    return fitted(X, y, "passthrough", OneHotEncoder(handle_unknown="ignore"))


def wrong_five(X, y):
    return fitted(X, y, StandardScaler(), OneHotEncoder(handle_unknown="ignore"), k=5)


def figure_routes(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    boxes = [
        (0, 0, "area, zone", "#CFE6F5"),
        (1, 0, "heating", "#F8DFA6"),
        (0, 1, "StandardScaler", "#CFE6F5"),
        (1, 1, "OneHotEncoder", "#F8DFA6"),
        (0.5, 2, "area | zone | gas | stove", "#EEEEEE"),
    ]
    for x, y, text, colour in boxes:
        box = {"boxstyle": "round,pad=0.5", "facecolor": colour}
        plt.text(x, y, text, ha="center", va="center", size=14, bbox=box)
    for x, end in ((0, 0.25), (1, 0.75)):
        plt.annotate("", (x, 0.78), (x, 0.22), arrowprops={"arrowstyle": "->"})
        plt.annotate("", (end, 1.78), (x, 1.22), arrowprops={"arrowstyle": "->"})
    plt.text(
        0.5,
        2.45,
        {"tr": "modele giden 4 sütun", "en": "4 columns for the model"}[language],
        ha="center",
    )
    plt.axis([-0.5, 1.5, 2.6, -0.3])
    plt.axis("off")


def vary_width(rng):
    scaled, values, rest = int(rng.integers(2, 7)), int(rng.integers(3, 9)), int(rng.integers(2, 5))
    return {
        "scaled": scaled,
        "values": values,
        "rest": rest,
        "width": scaled + values,
        "kept": scaled + values + rest,
        "listed": scaled + 1,
    }
