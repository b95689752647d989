from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer, TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

FUNCTION = "mood"


def cases(rng):
    yield ["super", "not super"], [1, 0], ["not super", "super pizza"]
    yield ["taze", "bayat", "taze değil"], [1, 0, 0], ["çay taze", "taze değil"]
    for language, size in (("en", 12), ("tr", 12), ("en", 40), ("tr", 40)):
        rows = reviews.iloc[rng.permutation(len(reviews))]  # noqa: F821
        known = rows.iloc[3:].groupby("liked").head(size // 2)
        yield known[language].tolist(), known["liked"].tolist(), rows[language].tolist()[:3]


def chances(vectoriser, texts, labels, new):
    return make_pipeline(vectoriser, MultinomialNB()).fit(texts, labels).predict_proba(new)[:, 1]


def right_no_pipeline(texts, labels, new):
    vectoriser = TfidfVectorizer(ngram_range=(1, 2))
    model = MultinomialNB().fit(vectoriser.fit_transform(texts), labels)
    return [row[1] for row in model.predict_proba(vectoriser.transform(new))]


def right_count_then_weigh(texts, labels, new):
    vectoriser = make_pipeline(CountVectorizer(ngram_range=(1, 2)), TfidfTransformer())
    return chances(vectoriser, texts, labels, new)


def wrong_single_words(texts, labels, new):
    return chances(TfidfVectorizer(), texts, labels, new)


def wrong_pairs_only(texts, labels, new):
    return chances(TfidfVectorizer(ngram_range=(2, 2)), texts, labels, new)


def wrong_counts(texts, labels, new):
    return chances(CountVectorizer(ngram_range=(1, 2)), texts, labels, new)


def wrong_labels(texts, labels, new):
    model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), MultinomialNB())
    return model.fit(texts, labels).predict(new)


def wrong_peeked(texts, labels, new):
    rows = TfidfVectorizer(ngram_range=(1, 2)).fit_transform(texts + new)
    return MultinomialNB().fit(rows[: len(texts)], labels).predict_proba(rows[len(texts) :])[:, 1]


def vary_odds(rng):
    a, b = int(rng.integers(5, 10)), int(rng.integers(2, 5))
    return {"a": a, "b": b, "product": a * b, "total": a + b}
