"""Which cases a function got wrong, and whether it got them wrong in a known way."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.course.scripts import function_name
from bot.grading.check import Case
from bot.grading.compare import Difference
from bot.grading.display import show
from bot.grading.key import AnswerKey, AnswerKeys
from bot.sandbox.job import Returned, Value

# With fewer cases on either side, two programs could fail the same ones by chance.
_FEWEST_PASSED, _FEWEST_FAILED, _FEWEST_RESULTS = 5, 5, 3


@dataclass(frozen=True)
class Failure:
    number: int
    case: Case
    returned: Returned
    expected: Value
    difference: Difference | None  # None if the call raised

    @property
    def got(self) -> Value:
        return self.case.result(self.returned)

    @property
    def refused_arguments(self) -> bool:
        """With no frames, the error arose in our call and not in the learner's lines."""
        error, value = self.returned.error, self.returned.value
        return bool(error and error.type_name == "TypeError" and not error.frames) and value is None


@dataclass(frozen=True)
class Mistake:
    id: str
    certain: bool  # the results are the same, and not just the cases that fail


async def find_failures(
    keys: AnswerKeys, key: AnswerKey, returns: Sequence[Returned]
) -> list[Failure]:
    """The failed cases, smallest first."""
    failures = []
    rows = zip(key.check.cases, returns, key.expected, strict=True)
    for number, (case, returned, expected) in enumerate(rows):
        if returned.error:
            failures.append(Failure(number, case, returned, expected, None))
        elif difference := key.check.comparison.difference(case.result(returned), expected):
            failures.append(Failure(number, case, returned, expected, difference))
    disputed = {failure.number: failure.got for failure in failures if failure.difference}
    accepted = await keys.judge(key, disputed) if disputed and key.check.has_judge else set()
    return [failure for failure in failures if failure.number not in accepted]


async def recognise(
    keys: AnswerKeys, key: AnswerKey, returns: Sequence[Returned], failures: Sequence[Failure]
) -> Mistake | None:
    """The first known mistake that behaves like the code that returned these."""
    likely = None
    for mistake in key.lesson.exercise.mistakes:
        if (function := function_name("wrong", mistake)) not in key.check.functions:
            continue
        known = (await keys.behaviour(key, function)).returns
        if len(known) != len(returns):
            continue
        if _alike(key, returns, known, failures):
            return Mistake(mistake, certain=True)
        if not likely and _fail_together(key, known, failures):
            likely = Mistake(mistake, certain=False)
    return likely


def _fail_together(key: AnswerKey, known: Sequence[Returned], failures: Sequence[Failure]) -> bool:
    """Code made for some inputs, such as two classes, can go wrong in any way on the others."""
    passed = set(range(len(known))) - {failure.number for failure in failures}
    if len(passed) < _FEWEST_PASSED or len(failures) < _FEWEST_FAILED:
        return False
    if len({show(key.expected[number]) for number in passed}) < _FEWEST_RESULTS:
        return False
    known_passed = {
        number
        for number, (case, returned) in enumerate(zip(key.check.cases, known, strict=True))
        if not returned.error
        and key.check.comparison.same(case.result(returned), key.expected[number])
    }
    return len(passed ^ known_passed) <= 1


def _alike(
    key: AnswerKey,
    returns: Sequence[Returned],
    known: Sequence[Returned],
    failures: Sequence[Failure],
) -> bool:
    """Two spellings of a mistake may trip on different edge cases, so those are left out."""
    agreed = set()
    for number, (case, mine, theirs) in enumerate(
        zip(key.check.cases, returns, known, strict=True)
    ):
        if mine.error or theirs.error:
            if mine.error and theirs.error and mine.error.message == theirs.error.message:
                agreed.add(number)
        elif key.check.comparison.same(case.result(mine), case.result(theirs)):
            agreed.add(number)
        else:
            return False
    return 2 * len(agreed) > len(returns) and any(f.number in agreed for f in failures)
