"""Where a learner's conversation stands. Stored as JSON in their row."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.text import Text

Setting: TypeAlias = Literal["lesson", "checkpoint", "review"]


class Reading(BaseModel):
    kind: Literal["reading"] = "reading"
    lesson_id: str
    section_id: str | None = None  # None: the first one


class Solving(BaseModel):
    kind: Literal["solving"] = "solving"
    lesson_id: str
    quiz_follows: bool = True
    opened_after: int = 0  # a message id: edits of earlier messages are no attempts at this
    building: bool = False
    picks: tuple[int, ...] = ()


class Item(BaseModel):
    lesson_id: str
    question_id: str
    values: dict[str, str] | None = None  # for its template
    retry: bool = False


class Quizzing(BaseModel):
    kind: Literal["quizzing"] = "quizzing"
    setting: Setting
    topic: str = ""  # the id of the lesson or level
    items: list[Item]  # still to be answered
    seed: int
    asked: bool = False  # the first item is on screen
    picks: tuple[int, ...] = ()
    answered: int = 0  # this and `right` count first tries only
    right: int = 0

    @property
    def lesson_id(self) -> str | None:
        return self.items[0].lesson_id if self.items else None


class Summing(BaseModel):
    kind: Literal["summing"] = "summing"
    lesson_id: str
    score: tuple[int, int] | None = None


Activity: TypeAlias = Annotated[Reading | Solving | Quizzing | Summing, Field(discriminator="kind")]


class HeldCode(BaseModel):
    """The parts so far of a message that the app has split."""

    parts: list[Text]
    graded: bool
    too_long: bool = False


class Place(BaseModel):
    activity: Activity | None = None
    paused: Activity | None = None  # the lesson that a review or checkpoint interrupted
    edition: str = ""  # of the lesson that the current step was drawn from
    step: int = 0
    brought_back: bool = False  # an outdated tap has already shown this step again
    last_tap: str = ""
    last_message_id: int = 0
    prompt: str = ""  # the question that the next message answers
    held: HeldCode | None = None
    runs_since: datetime | None = None
    runs: int = 0
    flood_noticed_at: datetime | None = None
