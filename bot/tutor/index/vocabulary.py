"""The words of a course: which of them a typed word resembles, and where they occur."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from io import BytesIO
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.tutor.index.grams import grams_of

Scores: TypeAlias = NDArray[np.floating[Any]]
Positions: TypeAlias = NDArray[np.intp]

_SAME_WORD = 0.7
# From the cosine of two spellings to their likeness: a suffix or a typo should cost little.
_COSINES, _LIKENESSES = (0.3, _SAME_WORD, 1), (0, 0.9, 1)
_MOST_FORMS = 40
_SHORTEST_TYPO = 5
_TYPO_RATIO = 0.85


@dataclass(frozen=True)
class Match:
    """A typed word, with its inflections and near spellings."""

    forms: dict[str, float]  # the course's words that it resembles, and how much: up to 1
    counts: Scores  # of those in each text, weighted by resemblance
    presence: Scores  # the closest resemblance in each text


class _Columns:
    """A sparse matrix, stored by column."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]], name: str) -> None:
        self._starts = arrays[f"{name}.indptr"]
        self._rows = arrays[f"{name}.indices"]
        self._values = arrays[f"{name}.data"]

    def cells(self, columns: Positions, factors: Scores) -> tuple[Positions, Scores, Scores]:
        """For each filled cell of these columns: its row, its value and its column's factor."""
        starts = self._starts[columns]
        sizes = self._starts[columns + 1] - starts
        places = np.arange(sizes.sum()) + np.repeat(starts - sizes.cumsum() + sizes, sizes)
        return self._rows[places], self._values[places], np.repeat(factors, sizes)


class Vocabulary:
    def __init__(self, fitted: bytes) -> None:
        with np.load(BytesIO(fitted)) as arrays:
            self._words = arrays["words"]
            self._grams = arrays["grams"]  # sorted
            self._rarity = arrays["rarity"]
            self._spellings = _Columns(arrays, "spellings")  # words by n-grams
            self._counts = _Columns(arrays, "counts")  # texts by words
            self.lengths: Scores = arrays["lengths"].clip(min=1)  # of each text, in distinct words
        self._usual_rarity = self._rarity.mean()

    def match(self, word: str) -> Match:
        cosines = self._cosines(word)
        if meant := self._meant(word, cosines):
            cosines = np.maximum(cosines, _TYPO_RATIO * self._cosines(meant))
        likeness = np.interp(cosines, _COSINES, _LIKENESSES)
        forms = _greatest(likeness)
        texts, counts, alike = self._counts.cells(forms, likeness[forms])
        presence = np.zeros(len(self.lengths))
        np.maximum.at(presence, texts, alike)
        return Match(
            dict(zip(self._words[forms].tolist(), likeness[forms].tolist(), strict=True)),
            np.bincount(texts, counts * alike, len(self.lengths)).astype(float),
            presence,
        )

    def _meant(self, word: str, cosines: Scores) -> str | None:
        """One wrong letter in the middle of a word spoils most of its n-grams."""
        if len(word) < _SHORTEST_TYPO or cosines.max() >= _SAME_WORD:
            return None
        near: list[str] = self._words[_greatest(cosines)].tolist()
        return next(iter(get_close_matches(word, near, 1, _TYPO_RATIO)), None)

    def _cosines(self, word: str) -> Scores:
        grams = np.array(grams_of(word))
        columns = np.searchsorted(self._grams, grams).clip(max=len(self._grams) - 1)
        known = self._grams[columns] == grams
        vector = np.where(known, self._rarity[columns], self._usual_rarity)
        vector /= np.linalg.norm(vector)
        words, theirs, ours = self._spellings.cells(columns[known], vector[known])
        return np.bincount(words, theirs * ours, len(self._words)).astype(float)


def _greatest(scores: Scores) -> Positions:
    above_zero = np.flatnonzero(scores)
    if len(above_zero) <= _MOST_FORMS:
        return above_zero
    return above_zero[np.argpartition(-scores[above_zero], _MOST_FORMS)[:_MOST_FORMS]]
