from dataclasses import dataclass
from string import ascii_lowercase
from typing import Self

from bot.course.questions.arranged import Arranged
from bot.course.questions.base import Picks, Poll
from bot.course.questions.draft import Draft
from bot.course.questions.polls import near_misses, numbered, shuffled_poll, swapped
from bot.text import Text, bold, join, lines, paragraphs


@dataclass(frozen=True, kw_only=True)
class Matching(Arranged):
    """For each of `lefts` in turn, tap its partner among the `items`."""

    kind = "matching"

    lefts: tuple[Text, ...]

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        lefts, items = draft.columns()
        if len(items) > len(ascii_lowercase):
            raise draft.error(f"a question has at most {len(ascii_lowercase)} pairs")
        return cls(**draft.common, lefts=lefts, items=items)

    def poll(self, seed: int) -> Poll:
        random = self._random(seed)
        letters = dict(zip(self._scrambled(seed), ascii_lowercase, strict=False))
        partners = (bold(f"{letter})") + " " + self.items[i] for i, letter in letters.items())
        answers = [
            Text(" ".join(f"{number}{letters[index]}" for number, index in enumerate(order, 1)))
            for order in near_misses(self.right_picks, lambda o: swapped(o, random), random)
        ]
        prompt = paragraphs(self.prompt, numbered(self.lefts), lines(*partners))
        return shuffled_poll(prompt, answers, random)

    def _shown(self, picks: Picks) -> Text:
        made = (left + " → " + self.items[i] for left, i in zip(self.lefts, picks, strict=False))
        asked = (bold(left + " → ?") for left in self.lefts[len(picks) : len(picks) + 1])
        return join("\n", (*made, *asked))
