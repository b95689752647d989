from dataclasses import dataclass
from typing import Self

from bot.course.questions.arranged import Arranged
from bot.course.questions.base import Picks, Poll
from bot.course.questions.draft import Draft
from bot.course.questions.polls import near_misses, numbered, shuffled_poll, swapped, with_legend
from bot.text import Text, join


@dataclass(frozen=True, kw_only=True)
class Ordering(Arranged):
    """Tap the steps from first to last."""

    kind = "ordering"

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        return cls(**draft.common, items=draft.steps())

    def poll(self, seed: int) -> Poll:
        random = self._random(seed)
        listed = self._scrambled(seed)
        prompt, names = with_legend(self.prompt, [self.items[index] for index in listed])
        answers = [
            join(" → ", (names[listed.index(index)] for index in order))
            for order in near_misses(self.right_picks, lambda o: swapped(o, random), random)
        ]
        return shuffled_poll(prompt, answers, random)

    def _shown(self, picks: Picks) -> Text:
        return numbered([self.items[index] for index in picks])
