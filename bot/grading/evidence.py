"""A failing call as the learner sees it: the call, what it gave and what was expected."""

import numpy as np

from bot.grading.check import Case
from bot.grading.compare import Difference
from bot.grading.display import ELLIPSIS, LINE, show, show_call
from bot.grading.errors import explain_error
from bot.grading.key import AnswerKey
from bot.grading.marking import Failure
from bot.grading.values import as_numbers
from bot.locales import Words
from bot.text import Text, block, code, lines, paragraphs


def call_block(key: AnswerKey, case: Case, asked: str | None = None) -> Text:
    source = show_call(key.check.function, key.parameters, case.args)
    if asked:
        *assignments, call = source.split("\n")
        args = case.ask[asked]
        question = f"model.{asked}"
        if args is not None:
            question = show_call(question, ("X_new", "y_new"), args)
        source = "\n".join([*assignments, f"model = {call}", question])
    return block(source, "python")


def evidence(key: AnswerKey, failure: Failure, words: Words) -> Text:
    got, expected, difference = failure.got, failure.expected, failure.difference
    if difference is None:
        return _raising_call(key, failure, words)
    asked = difference.path[0] if failure.case.ask and difference.path else None
    if asked:
        got, expected = got[asked], expected[asked]
        difference = Difference(difference.got, difference.expected, difference.path[1:])
    mine, theirs = show(got), show(expected)
    return lines(
        words("verdict-call"),
        call_block(key, failure.case, asked),
        words("verdict-got", value=code(mine)),
        words("verdict-sample" if key.check.has_judge else "verdict-expected", value=code(theirs)),
        _first_difference(key, difference, words)
        if len(theirs) > LINE or ELLIPSIS in theirs
        else None,
    )


def _raising_call(key: AnswerKey, failure: Failure, words: Words) -> Text:
    returned = failure.returned
    assert returned.error is not None
    # With a model in hand, the error came from the first question that has no answer.
    unanswered = list(failure.case.ask)[len(returned.answers) :]
    asked = unanswered[0] if unanswered and returned.value is not None else None
    call = lines(words("verdict-call"), call_block(key, failure.case, asked))
    return paragraphs(call, explain_error(returned.error, words))


def _first_difference(key: AnswerKey, difference: Difference, words: Words) -> Text | None:
    """Long results look alike, so point at the place."""
    got, expected, path = difference.got, difference.expected, difference.path
    mine, theirs = as_numbers(got), as_numbers(expected)
    comparison = key.check.comparison
    if mine is not None and theirs is not None and mine.shape == theirs.shape:
        places = np.argwhere(~comparison.close(mine, theirs))
        if len(places) and not comparison.freedom:
            place = tuple(places[0].tolist())
            got, expected, path = mine[place].item(), theirs[place].item(), (*path, *place)
    if not path:
        return None
    return words(
        "verdict-first-difference",
        place=code("".join(f"[{show(step, LINE)}]" for step in path)),
        got=code(show(got, LINE)),
        expected=code(show(expected, LINE)),
    )
