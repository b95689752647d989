from dataclasses import dataclass
from typing import Self

from bot.course.questions.base import Board, Judgement, Picks
from bot.course.questions.draft import Draft
from bot.course.questions.listed import OneRight
from bot.course.questions.typed import find


@dataclass(frozen=True, kw_only=True)
class Choice(OneRight):
    """Tap the one right answer."""

    kind = "choice"

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        return cls(**draft.common, items=cls._items(draft))

    def board(self, picks: Picks, seed: int) -> Board:
        return Board(self.prompt, tuple(self._options(seed)))

    def judge_typed(self, typed: str) -> Judgement | None:
        index = find(typed, [item.label.plain for item in self.items])
        return None if index is None else self.judge((index,))
