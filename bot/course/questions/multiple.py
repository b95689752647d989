from dataclasses import dataclass, replace
from typing import Self

from bot.course.questions.base import Board, Judgement, Picks, Poll
from bot.course.questions.draft import Draft
from bot.course.questions.listed import Listed
from bot.course.questions.polls import near_misses, shuffled_poll, with_legend
from bot.text import Text, join


@dataclass(frozen=True, kw_only=True)
class Multiple(Listed):
    """Tick every right answer."""

    kind = "multiple"
    needs_check = True

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        items = draft.items()
        draft.distinct(item.label for item in items)
        return cls(**draft.common, items=items)

    @property
    def answer(self) -> Text:
        return self._bullets(self.right_picks)

    def board(self, picks: Picks, seed: int) -> Board:
        options = (replace(option, ticked=option.index in picks) for option in self._options(seed))
        return Board(self.prompt, tuple(options))

    def pick(self, picks: Picks, index: int) -> Picks:
        if index in picks:
            return tuple(picked for picked in picks if picked != index)
        return super().pick(picks, index)

    def is_complete(self, picks: Picks) -> bool:
        return False

    def judge(self, picks: Picks) -> Judgement:
        why_not = join("\n", (self.items[index].why_not for index in picks))
        return Judgement(set(picks) == set(self.right_picks), self._bullets(picks), why_not or None)

    def poll(self, seed: int) -> Poll:
        random = self._random(seed)
        options = self._options(seed)
        prompt, names = with_legend(self.prompt, [option.label for option in options])

        def toggled(places: frozenset[int]) -> frozenset[int]:
            return places ^ {random.randrange(len(options))} or places

        right = frozenset(n for n, option in enumerate(options) if self.items[option.index].right)
        answers = [
            join(" · ", (names[place] for place in sorted(places)))
            for places in near_misses(right, toggled, random)
        ]
        return shuffled_poll(prompt, answers, random)

    def _bullets(self, picks: Picks) -> Text:
        return join("\n", ("• " + self.items[index].label for index in picks))
