import numpy as np
from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

FUNCTION = "compare"


def cases(rng):
    X, y = load_wine(return_X_y=True)
    for size, columns, trees in [(20, 3, 3), (40, 5, 5), (60, 13, 2), (70, 6, 12)]:
        train, test = np.split(rng.permutation(len(y))[: 2 * size], 2)
        yield X[train, :columns], y[train], X[test, :columns], y[test], trees


def _models(X, y, n):
    tree = DecisionTreeClassifier(random_state=0)
    return tree.fit(X, y), RandomForestClassifier(n, random_state=0).fit(X, y)


def right_list(X, y, X_test, y_test, n):
    return [model.score(X_test, y_test) for model in _models(X, y, n)]


def right_predictions(X, y, X_test, y_test, n):
    return tuple(np.mean(model.predict(X_test) == y_test) for model in _models(X, y, n))


def wrong_order(X, y, X_test, y_test, n):
    return right_list(X, y, X_test, y_test, n)[::-1]


def wrong_training_score(X, y, X_test, y_test, n):
    return right_list(X, y, X, y, n)


def wrong_mean_of_trees(X, y, X_test, y_test, n):
    tree, forest = _models(X, y, n)
    members = [member.score(X_test, y_test) for member in forest.estimators_]
    return tree.score(X_test, y_test), np.mean(members)


def wrong_fixed_size(X, y, X_test, y_test, n):
    return right_list(X, y, X_test, y_test, 25)


def figure_crowd(language):
    import matplotlib.pyplot as plt

    alone, together, trees, accuracy = {
        "tr": ("tek ağaç", "orman", "ağaç sayısı", "test doğruluğu"),
        "en": ("one tree", "forest", "number of trees", "test accuracy"),
    }[language]
    X, y = load_wine(return_X_y=True)
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
    _, forest = _models(X_train, y_train, 25)
    votes = np.array([tree.predict_proba(X_test) for tree in forest.estimators_])
    each, so_far = ((v.argmax(axis=2) == y_test).mean(axis=1) for v in (votes, votes.cumsum(0)))
    plt.rc("font", size=13)
    plt.figure(figsize=(5, 3.6), layout="constrained")
    plt.plot(range(1, 26), so_far, color="#0072B2", lw=3, label=together)
    plt.plot(range(1, 26), each, "o", color="#D55E00", label=alone)
    plt.ylim(0.62, 1.02)
    plt.xlabel(trees)
    plt.ylabel(accuracy)
    plt.legend(loc="lower center", ncols=2)


def vary_vote_share(rng):
    trees = int(rng.choice([10, 20, 25, 50]))
    yes = int(rng.integers(trees // 2 + 1, trees - 1))
    no = trees - yes
    return {"trees": trees, "yes": yes, "no": no, "share": yes / trees, "rest": no / trees}
