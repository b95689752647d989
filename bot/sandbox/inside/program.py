"""Carries out a job and reports each step as it ends."""

import ast
import mmap
import sys
import warnings
from collections.abc import Callable
from dataclasses import replace
from types import FunctionType, ModuleType
from typing import Any

from bot.sandbox.inside.forbidden import forbidden_used
from bot.sandbox.inside.notebook import Gallery, shown
from bot.sandbox.inside.objects import simplify
from bot.sandbox.inside.refusals import stop_for
from bot.sandbox.inside.source import FILENAME, Source, describe
from bot.sandbox.job import Ask, Call, Job, Outcome, Raised, Returned, Stop, Value
from bot.sandbox.wire.encode import encode

# Set aside so that a program that has used up its memory can still be reported on.
_RESERVE_BYTES = 4 * 2**20


class Program:
    def __init__(self, job: Job, send: Callable[[bytes], None]) -> None:
        self._job, self._send = job, send
        self._stop: Stop | None = None
        self._reserve = mmap.mmap(-1, _RESERVE_BYTES, mmap.MAP_PRIVATE)
        sys.modules["__main__"] = main = ModuleType("__main__")
        self._globals = vars(main)
        self._globals.update(job.data)

    def run(self) -> None:
        source, outcome = self._compile()
        if source:
            outcome = replace(outcome, error=self._attempt(self._run_prelude))
        self._report(outcome)
        if source and not outcome.error:
            outcome = self._run_top_level(source, outcome)
        self._report(outcome)
        for call in self._job.calls if source else ():
            if self._stop is Stop.MEMORY:
                break
            self._send(self._call(call))
        self._report(outcome)

    def _report(self, outcome: Outcome) -> None:
        self._send(encode(replace(outcome, stop=self._stop)))

    def _attempt(self, step: Callable[[], object]) -> Raised | None:
        try:
            step()
        except BaseException as error:
            return self._failed(error)
        return None

    def _failed(self, error: BaseException) -> Raised:
        self._reserve.close()
        stop = stop_for(error)
        self._stop = stop if stop is Stop.MEMORY else self._stop or stop
        return describe(error)

    def _compile(self) -> tuple[Source | None, Outcome]:
        errors = []
        for index, text in enumerate(self._job.sources):
            try:
                source = Source(text, keep_last_value=self._job.notebook)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                errors.append(describe(error))
            else:
                used = forbidden_used(source, self._job.forbidden)
                return source, Outcome(source_index=index, forbidden_used=used)
        return None, Outcome(error=errors[0])

    def _run_prelude(self) -> None:
        screen = Gallery(keeps_figures=False)
        if self._job.prelude:
            exec(compile(self._job.prelude, "<prelude>", "exec"), self._globals)
            screen.show()

    def _run_top_level(self, source: Source, outcome: Outcome) -> Outcome:
        gallery = Gallery(keeps_figures=self._job.notebook)
        if self._job.strict:
            warnings.simplefilter("error")
        last_value = error = None
        try:
            exec(source.statements, self._globals)
            if source.last_expression:
                last_value = shown(eval(source.last_expression, self._globals))
        except BaseException as raised:
            error = self._failed(raised)
        drawing_error = self._attempt(gallery.show) if self._job.notebook else None
        return replace(
            outcome,
            error=error or drawing_error,
            functions=self._functions(source),
            last_value=last_value,
            figures=tuple(gallery.pictures),
        )

    def _functions(self, source: Source) -> tuple[str, ...]:
        # A decorator may have turned a function into some other callable.
        declared = {node.name for node in source.tree.body if isinstance(node, ast.FunctionDef)}
        return tuple(
            name
            for name, value in self._globals.items()
            if (name in declared and callable(value))
            or (type(value) is FunctionType and value.__code__.co_filename == FILENAME)
        )

    def _call(self, call: Call) -> bytes:
        value, answers, error = None, [], None
        try:
            if call.function not in self._globals:
                raise NameError(f"name {call.function!r} is not defined")
            value = self._globals[call.function](*call.args)
            for ask in call.asks:
                answers.append(_answer(value, ask))
        except BaseException as raised:
            error = self._failed(raised)
        try:
            return encode(Returned(value, tuple(answers), error=error), simplify)
        except BaseException as raised:
            return encode(Returned(error=self._failed(raised)))


def _answer(target: Any, ask: Ask) -> Value:
    for part in ask.name.split("."):
        target = target[int(part)] if part.lstrip("-").isdigit() else getattr(target, part)
    return target if ask.args is None else target(*ask.args)
