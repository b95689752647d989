"""What a lesson's check.py declares. The file itself runs only in the sandbox."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from bot.grading.compare import DEFAULT_TOLERANCE, Comparison, Freedom
from bot.grading.values import size_of
from bot.grading.verdict import GradingError
from bot.sandbox.job import Ask, Call, Returned, Value


@dataclass(frozen=True)
class Case:
    args: tuple[Value, ...]
    ask: Mapping[str, tuple[Value, ...] | None]
    secret: Value

    def call(self, function: str) -> Call:
        return Call(function, self.args, tuple(Ask(name, args) for name, args in self.ask.items()))

    def result(self, returned: Returned) -> Value:
        """What is compared: the value, or a returned model's answers."""
        return dict(zip(self.ask, returned.answers, strict=False)) if self.ask else returned.value


@dataclass(frozen=True)
class Check:
    function: str
    cases: tuple[Case, ...]  # smallest first
    forbidden: tuple[str, ...]
    comparison: Comparison
    functions: tuple[str, ...]
    pass_mark: float | None

    @property
    def has_judge(self) -> bool:
        return "judge" in self.functions

    def calls(self, function: str) -> tuple[Call, ...]:
        return tuple(case.call(function) for case in self.cases)

    def named(self, prefix: str) -> list[str]:
        return [name for name in self.functions if name.startswith(prefix)]


def read_check(declared: Mapping[str, Value]) -> Check:
    """Validate what `probe.fidan_read_check` found."""
    function, forbidden = declared.get("FUNCTION"), declared.get("FORBIDDEN", ())
    tolerance, freedom = declared.get("TOLERANCE", DEFAULT_TOLERANCE), declared.get("COMPARE")
    _require(isinstance(function, str), "FUNCTION must be the name of the learner's function")
    _require(isinstance(forbidden, list | tuple | set), "FORBIDDEN must be a list of names")
    _require(isinstance(tolerance, int | float) and tolerance >= 0, "TOLERANCE must be a number")
    _require(freedom in (None, *get_args(Freedom)), f"COMPARE must be one of {get_args(Freedom)}")
    _require(bool(declared["cases"]), "cases(rng) yields no cases")
    cases = sorted(map(_read_case, declared["cases"]), key=lambda case: size_of(case.args))
    return Check(
        str(function),
        tuple(cases),
        tuple(map(str, forbidden)),
        Comparison(tolerance, freedom),
        tuple(declared["functions"]),
        declared.get("PASS_MARK") if "score" in declared["functions"] else None,
    )


def _read_case(yielded: Value) -> Case:
    case = yielded if isinstance(yielded, dict) else {"args": yielded}
    ask = case.get("ask") or {}
    _require(case.keys() <= {"args", "ask", "secret"}, "a case's keys are args, ask and secret")
    _require(isinstance(case.get("args"), tuple), "a case's arguments must be a tuple, as in (x,)")
    _require(
        isinstance(ask, dict) and all(isinstance(args, tuple | None) for args in ask.values()),
        "`ask` must map each name to a tuple of arguments or to None",
    )
    return Case(case["args"], ask, case.get("secret"))


def _require(holds: bool, problem: str) -> None:
    if not holds:
        raise GradingError(f"check.py: {problem}")
