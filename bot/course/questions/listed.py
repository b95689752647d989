"""What the kinds share whose answers are a task list."""

from dataclasses import dataclass

from bot.course.questions.base import Judgement, Option, Picks, Poll, Question
from bot.course.questions.draft import Draft, Item
from bot.course.questions.polls import MOST_ANSWERS, shuffled_poll
from bot.text import Text


@dataclass(frozen=True, kw_only=True)
class Listed(Question):
    items: tuple[Item, ...]

    @property
    def key(self) -> str:
        return "".join("[x]" if item.right else "[ ]" for item in self.items)

    @property
    def right_picks(self) -> Picks:
        return tuple(index for index, item in enumerate(self.items) if item.right)

    def _options(self, seed: int) -> list[Option]:
        options = [Option(index, item.label) for index, item in enumerate(self.items)]
        self._random(seed).shuffle(options)
        return options


@dataclass(frozen=True, kw_only=True)
class OneRight(Listed):
    @staticmethod
    def _items(draft: Draft) -> tuple[Item, ...]:
        items = draft.items()
        draft.distinct(item.label for item in items)
        if sum(item.right for item in items) > 1:
            raise draft.error("mark one answer with [x]; for several, use the kind 'multiple'")
        return items

    @property
    def answer(self) -> Text:
        return self.items[self.right_picks[0]].label

    def is_complete(self, picks: Picks) -> bool:
        return bool(picks)

    def judge(self, picks: Picks) -> Judgement:
        if not picks:
            return Judgement(False, Text())
        item = self.items[picks[-1]]
        return Judgement(item.right, item.label, item.why_not)

    def poll(self, seed: int) -> Poll:
        random = self._random(seed)
        wrong = [item.label for item in self.items if not item.right]
        offered = random.sample(wrong, min(len(wrong), MOST_ANSWERS - 1))
        return shuffled_poll(self.prompt, [self.answer, *offered], random)
