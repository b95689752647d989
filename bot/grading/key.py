"""The answer key of an exercise, worked out by running the lesson's own code in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from bot.course.model import Lesson
from bot.course.scripts import prelude
from bot.grading.check import Check, read_check
from bot.grading.display import inline_call
from bot.grading.once import Once
from bot.grading.prints import Prints, required_prints
from bot.grading.verdict import GradingError
from bot.sandbox.job import Call, Job, Outcome, Raised, Returned, Runner, Value


@dataclass(frozen=True)
class AnswerKey:
    lesson: Lesson
    check: Check
    parameters: tuple[str, ...]  # as the sample solution names them
    expected: tuple[Value, ...]  # one for each case
    prints: Prints
    template: Job  # a learner's job, but for the sources; it holds no result and no secret
    seconds: float  # of CPU that the sample solution took


class AnswerKeys:
    """Whatever check.py alone decides is shared between a lesson's languages."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._checks = Once[Check]()
        self._keys = Once[AnswerKey]()
        self._behaviours = Once[Outcome]()

    async def key(self, lesson: Lesson) -> AnswerKey:
        return await self._keys.get((lesson.digest, lesson.language), lambda: self._key(lesson))

    async def behaviour(self, key: AnswerKey, function: str) -> Outcome:
        """What one of check.py's right or wrong solutions does on the cases."""
        return await self._behaviours.get(
            (key.lesson.digest, function),
            lambda: self._run_check(key.lesson, key.check.calls(function)),
        )

    async def judge(self, key: AnswerKey, results: dict[int, Value]) -> set[int]:
        """The numbers of the cases whose result the lesson's `judge` accepts."""
        calls = tuple(
            Call("judge", (vars(key.check.cases[number]), got, key.expected[number]))
            for number, got in results.items()
        )
        outcome = await self._run_check(key.lesson, calls)
        _ensure_finished("check.py: judge", outcome)
        return {
            number
            for number, returned in zip(results, outcome.returns, strict=True)
            if isinstance(returned.value, int) and returned.value and not returned.error
        }

    async def lowest_score(self, key: AnswerKey, returns: Sequence[Returned]) -> float | None:
        """By the lesson's `score`, if it has one and every case gave a result that it can read."""
        if key.check.pass_mark is None or len(returns) != len(key.expected):
            return None
        pairs = zip(key.check.cases, returns, strict=True)
        calls = tuple(Call("score", (vars(case), case.result(got))) for case, got in pairs)
        scores = [scored.value for scored in (await self._run_check(key.lesson, calls)).returns]
        readable = len(scores) == len(calls) and all(isinstance(s, int | float) for s in scores)
        return min(scores) if readable else None

    async def _run_check(self, lesson: Lesson, calls: tuple[Call, ...]) -> Outcome:
        job = Job((lesson.check_source,), _probed(lesson), calls=calls)
        return await self._runner.run(job)

    async def _check(self, lesson: Lesson) -> Check:
        outcome = await self._run_check(lesson, (Call("fidan_read_check"),))
        _ensure_finished("check.py", outcome)
        if error := outcome.returns[0].error:
            raise GradingError(fault("check.py", error))
        return read_check(outcome.returns[0].value)

    async def _key(self, lesson: Lesson) -> AnswerKey:
        check = await self._checks.get(lesson.digest, lambda: self._check(lesson))
        calls = check.calls(check.function)
        outcome = await self._runner.run(
            Job(
                (lesson.exercise.solution,),
                _probed(lesson),
                calls=(*calls, Call("fidan_inspect", (check.function,))),
                forbidden=check.forbidden,
            )
        )
        _ensure_finished("the sample solution", outcome)
        if outcome.forbidden_used:
            raise GradingError(f"the sample solution uses {outcome.forbidden_used[0]}: FORBIDDEN")
        *returns, inspected = outcome.returns
        if inspected.error:
            raise GradingError(f"the sample solution does not define {check.function}")
        parameters, seconds = inspected.value
        expected = _results(check, returns)
        return AnswerKey(
            lesson,
            check,
            tuple(parameters),
            expected,
            required_prints(outcome.output, expected, check),
            Job((), prelude(lesson), calls=calls, forbidden=check.forbidden),
            seconds,
        )


def quietened(job: Job) -> Job:
    """The same job, with what its calls print thrown away."""
    calls = (Call("fidan_quietly", (call.function, *call.args), call.asks) for call in job.calls)
    return replace(job, prelude=f"{job.prelude}\n{_probe_source()}", calls=tuple(calls))


def fault(where: str, error: Raised) -> str:
    line = f", line {error.frames[-1].line}" if error.frames else ""
    return f"{where}{line}: {error.type_name}: {error.message}"


def _results(check: Check, returns: Sequence[Returned]) -> tuple[Value, ...]:
    pairs = list(zip(check.cases, returns, strict=True))
    for case, returned in pairs:
        if returned.error:
            where = f"the sample solution on {inline_call(check.function, case.args)}"
            raise GradingError(fault(where, returned.error))
    return tuple(case.result(returned) for case, returned in pairs)


def _ensure_finished(where: str, outcome: Outcome) -> None:
    if outcome.error:
        raise GradingError(fault(where, outcome.error))
    if outcome.stop:
        raise GradingError(f"{where} was stopped by the sandbox: {outcome.stop}")


def _probed(lesson: Lesson) -> str:
    return f"{prelude(lesson)}\n{_probe_source()}"


@cache
def _probe_source() -> str:
    return files("bot.grading").joinpath("probe.py").read_text(encoding="utf-8")
