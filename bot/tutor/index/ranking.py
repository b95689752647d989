"""Which lessons answer a question, and how sure that is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from bot.course.glossary import Term
from bot.tutor.index.entries import Entry
from bot.tutor.index.grams import telling_words
from bot.tutor.index.vocabulary import Match, Scores, Vocabulary

LONGEST_QUESTION = 300
_MOST_WORDS = 16
_MOST_LESSONS = 3

_HALF_ABOUT = 15  # a lesson that uses a word this often is half-way to being about it
_TOGETHER = 0.4  # the bonus for words that stand in one name, and again for one passage
_SAME_NAME = 0.8  # of the words of a name and of a question, for one to be the other
_NAMING = 0.4  # how much more sure we are for a question that holds a name
_SURE = 0.54
_POSSIBLE = 0.15
_ON_TOPIC = 0.35  # of the words of a question, standing in any name, for a weak fit to be offered


@dataclass(frozen=True)
class Hit:
    lesson_id: str
    section_id: str


@dataclass(frozen=True)
class Finding:
    hits: tuple[Hit, ...] = ()  # best first; none if nothing fits
    sure: bool = False  # enough to quote the first one
    term: Term | None = None  # set if the question is just this term
    words: Mapping[str, float] = field(default_factory=dict)  # of the course, by relevance


class Index:
    def __init__(self, entries: list[Entry], fitted: bytes) -> None:
        self._entries = entries
        self._vocabulary = Vocabulary(fitted)
        numbers: dict[str, int] = {}
        self._lessons = np.array([numbers.setdefault(e.lesson_id, len(numbers)) for e in entries])
        self._lesson_count = len(numbers)
        self._weights = np.array([entry.weight for entry in entries])
        self._names = np.array([entry.is_name for entry in entries])
        self._terms = np.array([entry.term is not None for entry in entries])
        self._sections = np.array([entry.section_id is not None for entry in entries])

    def find(self, question: str) -> Finding:
        words = list(dict.fromkeys(telling_words(question[:LONGEST_QUESTION])))[:_MOST_WORDS]
        matches = [match for match in map(self._vocabulary.match, words) if match.forms]
        if not matches:
            return Finding()
        about, rarity = self._weigh(matches)
        presence = np.array([match.presence for match in matches])  # words by entries
        # For each entry: the worth and the number of the question's words that it holds.
        held, shared = rarity @ presence, presence.sum(axis=0)
        spelt = self._names * (shared / self._vocabulary.lengths).clip(max=1)  # of each name
        together = self._best_by_lesson(held * spelt) + self._best_by_lesson(held * ~self._names)
        scores = rarity @ about + _TOGETHER * together

        sameness = np.minimum(spelt, shared / len(words))
        named = (sameness * self._terms).argmax()
        term = self._entries[named].term if sameness[named] >= _SAME_NAME else None
        if term:
            scores[self._lessons[named]] += scores.max()
        ranked = np.argsort(-scores, kind="stable")[:_MOST_LESSONS]

        # Off-topic text may share a telling word with a lesson, but seldom all its words.
        first = self._lessons == ranked[0]
        cover = presence[:, first].max(axis=1).sum() / len(words)
        fit = cover * scores.max() / np.sqrt(len(words)) + _NAMING * (held * spelt**2)[first].max()
        # A lone word that names nothing, such as "time", is covered by any lesson that uses it.
        sure = bool(sameness.max() >= _SAME_NAME or (fit >= _SURE and len(words) > 1))
        on_topic = presence[:, self._names].max(axis=1).sum() / len(words) >= _ON_TOPIC
        if not (sure or (on_topic and fit >= _POSSIBLE)):
            return Finding()
        relevance = held + rarity @ np.array([m.counts / (m.counts + 1) for m in matches])
        hits = tuple(self._hit(lesson, relevance) for lesson in ranked if scores[lesson])
        return Finding(hits, sure, term, _forms(matches, rarity))

    def _weigh(self, matches: list[Match]) -> tuple[Scores, Scores]:
        """How much each lesson is about each word, and how few lessons are: both up to 1."""
        counts = np.array([np.bincount(self._lessons, m.counts * self._weights) for m in matches])
        about = counts / (counts + _HALF_ABOUT)
        spread = about.sum(axis=1) / about.max(axis=1)
        return about, np.log1p(self._lesson_count / spread) / np.log1p(self._lesson_count)

    def _best_by_lesson(self, scores: Scores) -> Scores:
        best = np.zeros(self._lesson_count)
        np.maximum.at(best, self._lessons, scores)
        return best

    def _hit(self, lesson: int, relevance: Scores) -> Hit:
        sections = np.flatnonzero(self._sections & (self._lessons == lesson))
        entry = self._entries[sections[relevance[sections].argmax()]]
        assert entry.section_id is not None
        return Hit(entry.lesson_id, entry.section_id)


def _forms(matches: list[Match], rarity: Scores) -> dict[str, float]:
    return {
        form: likeness * weight
        for match, weight in zip(matches, rarity.tolist(), strict=True)
        for form, likeness in match.forms.items()
    }
