"""What every kind of question offers to lessons, review and groups."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import ClassVar, Self, TypeAlias

from bot.course.questions.draft import Draft
from bot.text import Text

# The options tapped so far, by their place in the lesson file, in the order of tapping.
Picks: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Option:
    index: int
    label: Text
    ticked: bool = False


@dataclass(frozen=True)
class Board:
    """A question part-way through being answered."""

    body: Text  # the prompt and the answer so far
    options: tuple[Option, ...]  # still on offer, already shuffled


@dataclass(frozen=True)
class Judgement:
    right: bool
    given: Text
    why_not: Text | None = None


@dataclass(frozen=True)
class Poll:
    """A question as one tap among complete answers."""

    prompt: Text
    answers: tuple[Text, ...]
    right_index: int


@dataclass(frozen=True)
class Proof:
    """Code that must run if a question's key is right."""

    source: str
    line: int
    output: str | None = None  # what it must print; None: anything
    after_sections: bool = False  # whether it may use the sections' variables


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    # The kind's name in lesson files. Its instruction is the message `how-<kind>`.
    kind: ClassVar[str]
    # Whether the learner says when the answer is complete, with a "Check" button.
    needs_check: ClassVar[bool] = False
    # Whether the kind can have a template.
    can_vary: ClassVar[bool] = False

    id: str
    section_id: str  # the section that teaches it
    prompt: Text
    explanation: Text
    template: str | None = None  # the same question in Markdown with {{holes}} for fresh values
    line: int = 0
    template_line: int = 0
    path: Path = Path()

    @classmethod
    @abstractmethod
    def from_draft(cls, draft: Draft) -> Self:
        """Raises `LessonError` if the draft is no sound question of this kind."""

    @property
    @abstractmethod
    def key(self) -> str:
        """What makes an answer right, free of wording. All languages must agree in it."""

    @property
    def proof(self) -> Proof | None:
        return None

    @property
    @abstractmethod
    def answer(self) -> Text:
        """The right answer, to be shown."""

    @abstractmethod
    def board(self, picks: Picks, seed: int) -> Board: ...

    def pick(self, picks: Picks, index: int) -> Picks:
        """The picks after a tap. A tap on what is not on offer changes nothing."""
        return (*picks, index) if self._offers(picks, index) else picks

    @abstractmethod
    def is_complete(self, picks: Picks) -> bool:
        """Whether these picks are to be judged without a further tap."""

    @abstractmethod
    def judge(self, picks: Picks) -> Judgement: ...

    def judge_typed(self, typed: str) -> Judgement | None:
        """None if the text is no answer of this kind. Raises `AmbiguousAnswerError`."""
        return None

    @abstractmethod
    def poll(self, seed: int) -> Poll: ...

    def _offers(self, picks: Picks, index: int) -> bool:
        return any(option.index == index for option in self.board(picks, seed=0).options)

    def _random(self, seed: int) -> Random:
        # With the id mixed in, one seed does not put every right answer in the same place.
        return Random(f"{self.id}:{seed}")


class AmbiguousAnswerError(Exception):
    """What was typed has two meanings, as `1,250` has. `readings` spells them out."""

    def __init__(self, *readings: str) -> None:
        super().__init__(*readings)
        self.readings = readings
