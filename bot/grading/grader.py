"""One sandbox run for the learner's code; the verdict is reached outside it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.course.model import Lesson
from bot.grading.errors import ended_normally
from bot.grading.feedback import Fault, Feedback
from bot.grading.key import AnswerKeys, quietened
from bot.grading.marking import Failure, find_failures, recognise
from bot.grading.output import guessed_reading, program_run
from bot.grading.proof import prove
from bot.grading.verdict import Program, Verdict
from bot.locales import Words
from bot.sandbox.job import Job, Outcome, Runner, Stop
from bot.text import MESSAGE_LIMIT, paragraphs

_VERDICT_ROOM = MESSAGE_LIMIT - 500


class Grader:
    """Raises `GradingError` for a fault in a lesson's code, and whatever the runner raises."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._keys = AnswerKeys(runner)

    async def prepare(self, lesson: Lesson) -> None:
        """Work out the answer key now, so that the first verdict need not wait for it."""
        await self._keys.key(lesson)

    async def prove(self, lesson: Lesson) -> list[str]:
        """What is wrong with the lesson's exercise, for its author."""
        return await prove(self._keys, lesson)

    async def grade(self, lesson: Lesson, programs: Sequence[Program], words: Words) -> Verdict:
        """Grade the first of the readings that compiles."""
        key = await self._keys.key(lesson)
        job = replace(key.template, sources=tuple(program.source for program in programs))
        outcome = await self._runner.run(job)
        if outcome.stop is Stop.OUTPUT_SIZE:
            # A debugging print that is harmless on the example adds up over our many calls.
            outcome = await self._runner.run(quietened(job))
        program = program_run(outcome, programs)
        score = await self._keys.lowest_score(key, outcome.returns)
        feedback = Feedback(key, self._runner.limits, words, score)
        if fault := await self._find_fault(feedback, job, program, outcome):
            fault = feedback.on_starter(program.source) or fault
            message = paragraphs(words("verdict-failed"), fault.message)
        else:
            passed = words("verdict-passed", total=len(key.expected))
            message = paragraphs(passed, feedback.scored(), feedback.printed(outcome.output))
        message = paragraphs(message, guessed_reading(program, words)).clipped(_VERDICT_ROOM)
        return Verdict(not fault, message, program.source, fault.cause if fault else "")

    async def _find_fault(
        self, feedback: Feedback, job: Job, program: Program, outcome: Outcome
    ) -> Fault | None:
        if fault := feedback.on_run(outcome):
            return fault
        failures = await find_failures(self._keys, feedback.key, outcome.returns)
        # A wrong result is often what made the program's own lines raise, so it comes first.
        if (
            outcome.error
            and failures
            and not (failures[0].difference or failures[0].refused_arguments)
        ):
            return feedback.on_error(outcome.error)
        if failures:
            mistake = await recognise(self._keys, feedback.key, outcome.returns, failures)
            if not mistake and await self._is_unsteady(feedback, job, failures[0]):
                return feedback.on_unsteady(failures[0])
            return feedback.on_failures(program.source, failures, mistake)
        if outcome.error and not ended_normally(outcome.error):
            return feedback.on_error(outcome.error, function_right=True)
        return feedback.on_prints(outcome.output)

    async def _is_unsteady(self, feedback: Feedback, job: Job, failure: Failure) -> bool:
        """Whether the failing call gives something else when it is made with no others before."""
        if not failure.difference or feedback.key.check.has_judge:
            return False
        again = await self._runner.run(replace(job, calls=(job.calls[failure.number],) * 2))
        results = [failure.case.result(call) for call in again.returns if not call.error]
        same = feedback.key.check.comparison.same
        # Objects that are no plain data equal nothing, not even themselves.
        return same(failure.got, failure.got) and not all(same(r, failure.got) for r in results)
