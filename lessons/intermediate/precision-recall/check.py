import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split

FUNCTION = "prf"
FORBIDDEN = ["sklearn"]


def cases(rng):
    yield np.array([1, 1, 1, 0, 0]), np.array([1, 0, 0, 1, 0])
    yield np.array([1, 0, 0, 0]), np.array([1, 1, 1, 1])
    yield np.array([0, 1, 1]), np.array([0, 1, 1])
    malignant = 1 - load_breast_cancer().target
    for size in (12, 25, 60, 140):
        truth = np.append(rng.choice(malignant, size), 1)
        flipped = np.append(rng.random(size) < 0.25, False)
        yield truth, np.where(flipped, 1 - truth, truth)


def right_products(y_true, y_pred):
    hits = y_true @ y_pred
    return hits / y_pred.sum(), hits / y_true.sum(), 2 * hits / (y_true.sum() + y_pred.sum())


def right_masks(y_true, y_pred):
    precision, recall = y_true[y_pred == 1].mean(), y_pred[y_true == 1].mean()
    return [precision, recall, 2 / (1 / precision + 1 / recall)]


def wrong_swapped(y_true, y_pred):
    return right_products(y_pred, y_true)


def wrong_average(y_true, y_pred):
    precision, recall, _ = right_products(y_true, y_pred)
    return precision, recall, (precision + recall) / 2


def wrong_matches(y_true, y_pred):
    hits = (y_true == y_pred).sum()
    precision = hits / (hits + (y_pred > y_true).sum())
    recall = hits / (hits + (y_pred < y_true).sum())
    return precision, recall, 2 * precision * recall / (precision + recall)


def wrong_half(y_true, y_pred):
    precision, recall, f1 = right_products(y_true, y_pred)
    return precision, recall, f1 / 2


def wrong_brackets(y_true, y_pred):
    precision, recall, _ = right_products(y_true, y_pred)
    return precision, recall, 2 * precision * recall / precision + recall


def figure_matrix(language):
    import matplotlib.pyplot as plt

    plt.rcParams["font.size"] = 12
    plt.figure(figsize=(5, 3.6), layout="constrained")
    X, y = load_breast_cancer(return_X_y=True)
    X_train, X_test, y_train, y_test = train_test_split(X[:, [12, 13]], 1 - y, random_state=0)
    counts = confusion_matrix(y_test, LogisticRegression().fit(X_train, y_train).predict(X_test))
    names = {
        "tr": "TN: temiz,FP: yanlış alarm,FN: kaçtı,TP: yakalandı",
        "en": "TN: cleared,FP: false alarm,FN: missed,TP: caught",
    }[language].split(",")
    plt.imshow(
        np.eye(2), cmap=plt.matplotlib.colors.ListedColormap(["#F8C967", "#CFE6F5"]), aspect="auto"
    )
    for ((row, column), count), name in zip(np.ndenumerate(counts), names, strict=True):
        plt.text(column, row, f"{count}\n{name}", ha="center", va="center", size=14)
    classes = {"tr": "iyi huylu,kötü huylu", "en": "benign,malignant"}[language].split(",")
    plt.xticks([0, 1], classes)
    plt.yticks([0, 1], classes, rotation=90, va="center")
    plt.xlabel({"tr": "tahmin", "en": "prediction"}[language])
    plt.ylabel({"tr": "gerçek", "en": "truth"}[language])


def vary_recall(rng):
    fn, fp = rng.choice([3, 4, 8, 18], 2, replace=False).tolist()
    scale = int(rng.integers(1, 5))
    if fn + fp == 26:
        fp = 3  # With 8 and 18, the precision would equal the missed share.
    return {
        "tp": 12 * scale,
        "fn": fn * scale,
        "fp": fp * scale,
        "recall": 12 / (12 + fn),
        "precision": 12 / (12 + fp),
        "missed": fn / (12 + fn),
    }
