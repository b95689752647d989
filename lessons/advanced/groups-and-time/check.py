import numpy as np

FUNCTION = "group_folds"
FORBIDDEN = ["GroupKFold", "StratifiedGroupKFold"]


def cases(rng):
    yield ["ada", "ada", "can", "ada"], 2
    yield ["efe", "can", "ada", "can", "efe"], 2
    yield ["su", "su", "su", "su", "su", "ali", "naz"], 3
    yield ["ada", "can", "efe", "ada", "can", "efe"], 2
    for k in (2, 3, 4, 5):
        names = [f"p{number}" for number in rng.choice(90, k + 3, replace=False)]
        yield rng.permutation(np.repeat(names, rng.integers(1, 4, k + 3))).tolist(), k


def judge(case, got, expected):
    groups, k = case["args"]
    memberships = set(zip(groups, got, strict=True))
    return set(got) == set(range(k)) and len(memberships) == len(set(groups))


def right_numpy(groups, k):
    return np.unique(groups, return_inverse=True)[1] % k


def right_smallest_fold_first(groups, k):
    sizes, fold_of = [0] * k, {}
    for name in dict.fromkeys(groups):
        fold_of[name] = sizes.index(min(sizes))
        sizes[fold_of[name]] += groups.count(name)
    return [fold_of[name] for name in groups]


def wrong_by_row(groups, k):
    return [row % k for row in range(len(groups))]


def wrong_blocks(groups, k):
    return [row * k // len(groups) for row in range(len(groups))]


def wrong_too_many(groups, k):
    return np.unique(groups, return_inverse=True)[1]


def wrong_first_row(groups, k):
    return [groups.index(name) % k for name in groups]


def wrong_per_group(groups, k):
    return [number % k for number in range(len(set(groups)))]


def figure_forward(language):
    import matplotlib.pyplot as plt
    from sklearn.model_selection import TimeSeriesSplit

    name, across, up = {
        "tr": ("eğitim", "gün", "ayrım"),
        "en": ("train", "day", "split"),
    }[language]
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for split, (train, test) in enumerate(TimeSeriesSplit(5).split(range(300)), start=1):
        earlier = plt.barh(split, len(train), color="#0072B2")
        later = plt.barh(split, len(test), left=test[0], color="#E69F00")
    plt.gca().invert_yaxis()
    plt.legend([earlier, later], [name, "test"], fontsize=13)
    plt.xlabel(across, fontsize=13)
    plt.ylabel(up, fontsize=13)
    plt.tick_params(labelsize=12)
