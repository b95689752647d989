"""Runs in the sandbox, in the namespace of a lesson's or a learner's code.

Imports stay inside the functions, so that that code cannot lean on them.
"""


def fidan_read_check() -> dict[str, object]:
    from copy import deepcopy

    from numpy.random import default_rng

    names = globals()
    if "cases" not in names:
        raise NameError("cases is not defined")
    settings = ("FUNCTION", "FORBIDDEN", "TOLERANCE", "COMPARE", "PASS_MARK")
    return {
        **{name: names[name] for name in settings if name in names},
        "functions": [name for name, value in names.items() if callable(value)],
        # Copied as they come, since `cases` may go on to change an array that it has yielded.
        "cases": [deepcopy(case) for case in names["cases"](default_rng(0))],
    }


def fidan_inspect(function: str) -> tuple[list[str], float]:
    """The function's parameters, and the run's CPU time, which a busy machine does not inflate."""
    from inspect import signature
    from time import process_time

    return list(signature(globals()[function]).parameters), process_time()


def fidan_quietly(function: str, *args: object) -> object:
    from contextlib import redirect_stdout

    with redirect_stdout(None):
        return globals()[function](*args)
