"""Which cases a function got wrong, and whether it got them wrong in a known way."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.course.scripts import function_name
from bot.grading.check import Case
from bot.grading.compare import Difference
from bot.grading.key import AnswerKey, AnswerKeys
from bot.sandbox.job import Returned, Value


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
) -> str | None:
    """The id of the first known mistake that behaves like the code that returned these."""
    for mistake in key.lesson.exercise.mistakes:
        if (function := function_name("wrong", mistake)) in key.check.functions:
            known = (await keys.behaviour(key, function)).returns
            if len(known) == len(returns) and _alike(key, returns, known, failures):
                return mistake
    return None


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
