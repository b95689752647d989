"""How much of a lesson a learner has, from 0 to 1."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from statistics import fmean

from bot.course import Lesson

# Anyone recalls what they have just answered. Looking ahead lets each review raise the mark.
LOOK_AHEAD = timedelta(days=7)

_EXERCISE_SHARE = 0.25
_WEAK_BELOW = 0.75
_MOST_WEAK = 3


@dataclass(frozen=True)
class Mastery:
    whole: float
    of_met: float | None  # recall of the questions met so far, if there are any

    @property
    def is_weak(self) -> bool:
        return self.of_met is not None and self.of_met < _WEAK_BELOW


def mastery_of(lesson: Lesson, recalls: Mapping[str, float], *, passed: bool) -> Mastery:
    met = [recalls[question.id] for question in lesson.questions if question.id in recalls]
    quiz = sum(met) / len(lesson.questions)
    whole = _EXERCISE_SHARE * passed + (1 - _EXERCISE_SHARE) * quiz
    return Mastery(whole, fmean(met) if met else None)


def weakest(masteries: Mapping[str, Mastery]) -> list[str]:
    weak = [lesson_id for lesson_id, mastery in masteries.items() if mastery.is_weak]
    return sorted(weak, key=lambda lesson_id: masteries[lesson_id].of_met or 0)[:_MOST_WEAK]
