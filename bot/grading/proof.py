"""Proof that an exercise tells right from wrong, as problems for its author to fix."""

from bot.course.model import Lesson
from bot.course.scripts import function_name
from bot.grading.display import inline_call, show
from bot.grading.key import AnswerKey, AnswerKeys, fault
from bot.grading.marking import Failure, find_failures, recognise
from bot.grading.verdict import GradingError
from bot.sandbox.job import Returned

_SLOWEST_SECONDS = 1


async def prove(keys: AnswerKeys, lesson: Lesson) -> list[str]:
    try:
        key = await keys.key(lesson)
        found = [await _prove_cases(keys, key), *_unpaired_mistakes(key)]
        for function in (*key.check.named("right_"), *key.check.named("wrong_")):
            found.append(await _prove_solution(keys, key, function))
    except GradingError as error:
        return [str(error)]
    if key.seconds > _SLOWEST_SECONDS:
        found.append(
            f"the sample solution takes {key.seconds:.1f} s over the cases; "
            f"the most is {_SLOWEST_SECONDS} s"
        )
    return [problem for problem in found if problem]


async def _prove_cases(keys: AnswerKeys, key: AnswerKey) -> str | None:
    sample = [_returning(key, number) for number in range(len(key.expected))]
    if failures := await find_failures(keys, key, sample):
        return (
            f"the sample solution returns {show(failures[0].got)}, which cannot be compared: "
            "return plain data, or question the model with `ask`"
        )
    if not await find_failures(keys, key, [sample[0]] * len(sample)):
        return f"a function that always returns {show(key.expected[0])} passes every case"
    return None


def _returning(key: AnswerKey, number: int) -> Returned:
    result = key.expected[number]
    if key.check.cases[number].ask:
        return Returned(answers=tuple(result.values()))
    return Returned(result)


def _mistakes_by_function(key: AnswerKey) -> dict[str, str]:
    return {function_name("wrong", mistake): mistake for mistake in key.lesson.exercise.mistakes}


def _unpaired_mistakes(key: AnswerKey) -> list[str]:
    messages = _mistakes_by_function(key)
    functions = key.check.named("wrong_")
    return [
        *(
            f"the mistake `{mistake}` has no function {function} in check.py"
            for function, mistake in messages.items()
            if function not in functions
        ),
        *(
            f"{name} has no message among the mistakes"
            for name in functions
            if name not in messages
        ),
    ]


async def _prove_solution(keys: AnswerKeys, key: AnswerKey, function: str) -> str | None:
    outcome = await keys.behaviour(key, function)
    if outcome.stop or outcome.error:
        return f"{function} was stopped by the sandbox: {outcome.stop}"
    failures = await find_failures(keys, key, outcome.returns)
    if function.startswith("right_"):
        return _describe(function, failures[0]) if failures else None
    if not failures:
        return f"{function} passes every case: add a case that it gets wrong"
    found = await recognise(keys, key, outcome.returns, failures)
    mistake = found.id if found and found.certain else None
    if mistake == _mistakes_by_function(key).get(function):
        return None
    if mistake:
        return f"{function} is taken for the mistake `{mistake}`: add a case that tells them apart"
    return f"{function} is not recognised as itself: its results cannot be compared"


def _describe(function: str, failure: Failure) -> str:
    call = inline_call(function, failure.case.args)
    if failure.returned.error:
        return f"{call} fails: {fault('check.py', failure.returned.error)}"
    return f"{call} gives {show(failure.got)}; the sample solution gives {show(failure.expected)}"
