"""A program that reads a JSON list of texts and writes what `Vocabulary` needs, as an `.npz` file.

It runs apart from the bot, which would otherwise keep scikit-learn in memory for good.
"""

import json
import sys
from io import BytesIO

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from bot.tutor.index.grams import grams_of, telling_words


def fit(texts: list[str]) -> bytes:
    counter = CountVectorizer(analyzer=telling_words, dtype=np.float32)
    counts = counter.fit_transform(texts).tocsc()
    words = counter.get_feature_names_out()
    speller = TfidfVectorizer(analyzer=grams_of, dtype=np.float32)
    spellings = speller.fit_transform(words).tocsc()
    arrays = {
        "words": words.astype(str),
        "grams": speller.get_feature_names_out().astype(str),
        "rarity": speller.idf_,
        "lengths": counts.getnnz(axis=1),
    }
    for name, matrix in (("counts", counts), ("spellings", spellings)):
        arrays |= {
            f"{name}.{part}": getattr(matrix, part) for part in ("indptr", "indices", "data")
        }
    file = BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(fit(json.load(sys.stdin)))
