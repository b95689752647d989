import numpy as np
from sklearn.preprocessing import OrdinalEncoder

FUNCTION = "one_hot"
FORBIDDEN = ["OneHotEncoder", "get_dummies"]


def cases(rng):
    yield ["tea", "ayran"], ["ayran"]
    yield ["tea", "latte", "tea"], ["salep", "latte"]
    yield ["tea"], ["tea", "boza", "tea"]
    menu = ["ayran", "boza", "cola", "latte", "mocha", "salep", "tea"]
    for size in (4, 6, 9, 14):
        yield rng.choice(menu, size).tolist(), rng.choice(menu, 5).tolist()


def encode(columns, words):
    return [[int(word == column) for column in columns] for word in words]


def right_broadcast(train, new):
    return (np.array(new)[:, None] == np.unique(train)).astype(int)


def right_zeros(train, new):
    columns = sorted(set(train))
    table = np.zeros((len(new), len(columns)))
    for row, word in enumerate(new):
        if word in columns:
            table[row, columns.index(word)] = 1
    return table


def wrong_refit(train, new):
    return encode(sorted(set(new)), new)


def wrong_extra(train, new):
    return encode(sorted(set(train + new)), new)


def wrong_unsorted(train, new):
    return encode(list(dict.fromkeys(train)), new)


def wrong_repeats(train, new):
    return encode(sorted(train), new)


def figure_line(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    table = orders  # noqa: F821 (the lesson's table)
    codes = OrdinalEncoder().fit_transform(table[["drink"]])[:, 0]
    plt.scatter(codes, table["price"], color="#0072B2", alpha=0.5)
    ends = [-0.3, 2.3]
    plt.plot(ends, np.polyval(np.polyfit(codes, table["price"], 1), ends), color="#E69F00", lw=3)
    plt.text(1, 53, {"tr": "en iyi doğru", "en": "best line"}[language], ha="center")
    plt.xticks([0, 1, 2], ["ayran = 0", "latte = 1", "tea = 2"])
    plt.ylabel({"tr": "fiyat", "en": "price"}[language])


def vary_width(rng):
    a, b = int(rng.integers(4, 13)), int(rng.integers(3, 8))
    return {"a": a, "b": b, "total": a + b, "product": a * b}
