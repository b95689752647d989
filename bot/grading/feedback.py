"""Why a program failed, in the order in which a teacher would look."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from bot.grading.display import LINE, clip
from bot.grading.errors import explain_error, explain_stop
from bot.grading.evidence import call_block, evidence
from bot.grading.key import AnswerKey
from bot.grading.known_errors import identify
from bot.grading.marking import Failure, Mistake
from bot.grading.near_misses import near_miss
from bot.grading.output import output_block
from bot.locales import Words
from bot.sandbox.job import Limits, Opaque, Outcome, Raised, Stop
from bot.text import Text, code, lines, paragraphs

_OUTPUT_ROOM = 500
_NAMES_COMPARED = 20
_PARTLY_RIGHT = 2 / 3  # failing more of the cases than this, the rest may pass by luck
_COMMENT_OR_SPACE = re.compile(r"#.*|\s+")
_COMMENT_OR_TEXT = re.compile(r"""#.*|("{3}|'{3})(?s:.*?)\1|(["']).*?\2""")
# On whole numbers `^` raises nothing and gives no telling result, so only the source shows it.
_CARET_POWER = re.compile(r"\^ ?[23]\b")


@dataclass(frozen=True)
class Fault:
    cause: str
    message: Text


@dataclass(frozen=True)
class Feedback:
    key: AnswerKey
    limits: Limits
    words: Words
    score: float | None  # where the exercise is to beat a pass mark

    def on_starter(self, source: str) -> Fault | None:
        starter = self.key.lesson.exercise.starter
        if _COMMENT_OR_SPACE.sub("", source) != _COMMENT_OR_SPACE.sub("", starter):
            return None
        return Fault("starter", self.words("verdict-starter", function=self._function))

    def on_run(self, outcome: Outcome) -> Fault | None:
        """What kept the program from giving a result for every case, or from being allowed to."""
        if outcome.stop:
            return self._stopped(outcome.stop, outcome)
        if len(outcome.returns) != len(self.key.expected):
            return (
                self.on_error(outcome.error)
                if outcome.error
                else self._stopped(Stop.CRASHED, outcome)
            )
        error = outcome.error or outcome.returns[0].error
        function = self.key.check.function
        missing = error and error.message == f"name '{function}' is not defined"
        if missing and function not in outcome.functions:
            return self._misnamed(outcome)
        if outcome.forbidden_used:
            name = code(clip(outcome.forbidden_used[0], LINE))
            return Fault("forbidden", self.words("verdict-forbidden", name=name))
        return None

    def on_error(self, error: Raised, *, function_right: bool = False) -> Fault:
        praise = (
            self.words("verdict-rest-fails", function=self._function) if function_right else None
        )
        return Fault(_error_cause(error), paragraphs(praise, explain_error(error, self.words)))

    def on_failures(
        self, source: str, failures: Sequence[Failure], mistake: Mistake | None
    ) -> Fault:
        first, total = failures[0], len(self.key.expected)
        advice: Text | None
        if mistake:
            first = next((failure for failure in failures if failure.difference), first)
            hedge = None if mistake.certain else self.words("verdict-likely")
            advice = lines(hedge, self.key.lesson.exercise.mistakes[mistake.id])
            cause = f"mistake:{mistake.id}"
        elif _CARET_POWER.search(_COMMENT_OR_TEXT.sub("", source)) and not _says_caret(first):
            cause, advice = "caret", self.words("error-caret")
        elif self.score is not None:
            cause, advice = "low-score", self.words("verdict-low-score")
        else:
            cause, advice = self._diagnose(failures)
        if self.score is not None:
            return Fault(cause, paragraphs(advice, self.scored()))
        passed = total - len(failures)
        score = self.words("verdict-score", passed=passed, total=total) if passed else None
        return Fault(cause, paragraphs(advice, evidence(self.key, first, self.words), score))

    def on_unsteady(self, failure: Failure) -> Fault:
        shown = evidence(self.key, failure, self.words)
        return Fault("unsteady", paragraphs(self.words("verdict-unsteady"), shown))

    def on_prints(self, output: str) -> Fault | None:
        if self.key.prints.found_in(output):
            return None
        cause = "prints-differ" if output.strip() else "prints-missing"
        wanted = output_block(self.key.prints.output, _OUTPUT_ROOM)
        message = paragraphs(
            self.words(f"verdict-{cause}", function=self._function),
            lines(self.words("verdict-expected-output"), wanted),
            self.printed(output),
        )
        return Fault(cause, message)

    def scored(self) -> Text | None:
        if self.score is None:
            return None
        mark = str(self.key.check.pass_mark)
        return self.words("verdict-model-score", score=f"{self.score:.3f}", mark=mark)

    def printed(self, output: str) -> Text | None:
        if not output.strip():
            return None
        return lines(self.words("verdict-your-output"), output_block(output, _OUTPUT_ROOM))

    @property
    def _function(self) -> Text:
        return code(self.key.check.function)

    @property
    def _signature(self) -> Text:
        return code(f"def {self.key.check.function}({', '.join(self.key.parameters)}):")

    def _stopped(self, stop: Stop, outcome: Outcome) -> Fault:
        during = None
        ended = len(outcome.returns)
        if 0 < ended < len(self.key.expected) and stop in (Stop.CPU, Stop.WALL):
            call = call_block(self.key, self.key.check.cases[ended])
            during = lines(self.words("verdict-stopped-in"), call)
        reason = explain_stop(stop, outcome, self.limits, self.words)
        return Fault(f"limit:{stop}", paragraphs(reason, during, self.printed(outcome.output)))

    def _misnamed(self, outcome: Outcome) -> Fault:
        names = [clip(name, LINE) for name in outcome.functions[:_NAMES_COMPARED]]
        closest = get_close_matches(self.key.check.function, names, n=1, cutoff=0)
        if not closest and outcome.error:  # its `def` may lie below the line that called it
            return self.on_error(outcome.error)
        if not closest:
            return Fault("no-function", self.words("verdict-no-function", line=self._signature))
        message = self.words("verdict-name", found=code(closest[0]), function=self._function)
        return Fault("name", message)

    def _diagnose(self, failures: Sequence[Failure]) -> tuple[str, Text | None]:
        first = failures[0]
        if error := first.returned.error:
            if first.refused_arguments:
                return "signature", self.words("verdict-signature", line=self._signature)
            if not error.frames and first.case.ask and not isinstance(first.returned.value, Opaque):
                return "not-a-model", self.words("verdict-not-a-model")
            return _error_cause(error), None
        if found := near_miss(failures, self.key.check):
            details = {name: code(detail) for name, detail in found.details.items()}
            return found.name, self.words(f"verdict-{found.name}", **details)
        partly = len(failures) <= _PARTLY_RIGHT * len(self.key.expected)
        return "wrong-result", self.words("verdict-partly" if partly else "verdict-wrong-result")


def _says_caret(failure: Failure) -> bool:
    error = failure.returned.error
    return error is not None and identify(error) == ("caret", {})


def _error_cause(error: Raised) -> str:
    return f"error:{clip(error.type_name, LINE)}"
