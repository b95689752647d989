"""What the kinds share that are answered by tapping every item in turn."""

from abc import abstractmethod
from dataclasses import dataclass

from bot.course.questions.base import Board, Judgement, Option, Picks, Question
from bot.text import Text, paragraphs


@dataclass(frozen=True, kw_only=True)
class Arranged(Question):
    items: tuple[Text, ...]  # in the right order

    @abstractmethod
    def _shown(self, picks: Picks) -> Text:
        """The answer as far as it has been given."""

    @property
    def right_picks(self) -> Picks:
        return tuple(range(len(self.items)))

    @property
    def key(self) -> str:
        return f"{len(self.items)} items"

    @property
    def answer(self) -> Text:
        return self._shown(self.right_picks)

    def board(self, picks: Picks, seed: int) -> Board:
        left = (index for index in self._scrambled(seed) if index not in picks)
        options = tuple(Option(index, self.items[index]) for index in left)
        return Board(paragraphs(self.prompt, self._shown(picks)), options)

    def is_complete(self, picks: Picks) -> bool:
        return len(picks) >= len(self.items)

    def judge(self, picks: Picks) -> Judgement:
        return Judgement(picks == self.right_picks, self._shown(picks))

    def _scrambled(self, seed: int) -> list[int]:
        """Any order but the right one."""
        random = self._random(seed)
        order = list(self.right_picks)
        while tuple(order) == self.right_picks:
            random.shuffle(order)
        return order
