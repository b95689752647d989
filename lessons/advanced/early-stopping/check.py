import numpy as np

FUNCTION = "best_round"


def cases(rng):
    yield [0.7], 1
    yield [0.6, 0.3, 0.4, 0.2], 1
    yield [0.6, 0.4, 0.4, 0.5], 2
    yield [0.9, 0.7, 0.5], 2
    yield [2.3, 1.6, 1.8, 0.9], 1
    yield [0.5, 0.6, 0.4, 0.5, 0.3], 2
    yield [0.3, 0.6, 0.5, 0.4, 0.2], 3
    yield [0.5, 0.6, 0.7, 0.8, 0.9, 0.1], 2
    for patience in range(1, 7):
        rounds = np.arange(1, 21)
        losses = 0.6 / rounds + 0.008 * rounds + 0.1 + rng.normal(0, 0.03, 20)
        yield losses.round(3).tolist(), patience


def right_counter(losses, patience):
    lowest, best, misses = float("inf"), 0, 0
    for number, loss in enumerate(losses, start=1):
        if loss < lowest:
            lowest, best, misses = loss, number, 0
        else:
            misses += 1
        if misses == patience:
            break
    return best


def right_prefixes(losses, patience):
    for seen in range(1, len(losses) + 1):
        best = np.argmin(losses[:seen]) + 1
        if seen - best == patience:
            break
    return best


def wrong_never_stops(losses, patience):
    return np.argmin(losses) + 1


def wrong_index(losses, patience):
    return right_counter(losses, patience) - 1


def wrong_too_patient(losses, patience):
    return right_counter(losses, patience + 1)


def wrong_no_reset(losses, patience):
    best = 0
    for i in range(1, len(losses)):
        if losses[i] < losses[best]:
            best = i
        else:
            patience -= 1
        if patience == 0:
            break
    return best + 1


def wrong_tie(losses, patience):
    # A hair off each later loss makes an equal one count as a new best.
    return right_counter([loss - 1e-9 * i for i, loss in enumerate(losses)], patience)


def figure_curves(language):
    import matplotlib.pyplot as plt
    from sklearn.datasets import load_breast_cancer
    from sklearn.ensemble import HistGradientBoostingClassifier

    rate_name, across, up = {
        "tr": ("oran", "tur", "doğrulama kaybı"),
        "en": ("rate", "round", "validation loss"),
    }[language]
    model = HistGradientBoostingClassifier(
        max_iter=80,
        max_depth=2,
        max_bins=32,
        early_stopping=True,
        n_iter_no_change=80,
        validation_fraction=0.3,
        random_state=0,
    )
    plt.figure(figsize=(5, 3.6), layout="constrained")
    for rate, style in ((0.1, "-"), (0.8, "--")):
        model.set_params(learning_rate=rate).fit(*load_breast_cancer(return_X_y=True))
        plt.plot(-model.validation_score_, style, linewidth=2.5, label=f"{rate_name} {rate}")
    plt.legend(fontsize=13)
    plt.xlabel(across, fontsize=13)
    plt.ylabel(up, fontsize=13)
    plt.tick_params(labelsize=12)


def vary_last_round(rng):
    best, patience = int(rng.integers(12, 90)), int(rng.integers(3, 11))
    return {"best": best, "patience": patience, "stop": best + patience, "next": best + 1}
