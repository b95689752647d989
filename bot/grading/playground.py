"""The report of a free run, as a notebook would show it."""

from collections.abc import Sequence

from bot.grading.errors import ended_normally, explain_error, explain_stop
from bot.grading.output import fits, guessed_reading, output_block, program_run
from bot.grading.verdict import Program, RunReport
from bot.locales import Words
from bot.sandbox.job import Limits, Outcome
from bot.text import MESSAGE_LIMIT, Text, lines, paragraphs, printable

_OUTPUT_ROOM = 1800


def report_run(
    outcome: Outcome, programs: Sequence[Program], limits: Limits, words: Words
) -> RunReport:
    shown = "\n".join(filter(None, (outcome.output.rstrip(), outcome.last_value)))
    whole = fits(shown, _OUTPUT_ROOM)
    output = None
    if shown.strip():
        heading = words("run-output" if whole else "run-output-shortened")
        output = lines(heading, output_block(shown, _OUTPUT_ROOM))
    message = paragraphs(output, _trouble(outcome, limits, words)) or (
        words("run-drew", count=len(outcome.figures)) if outcome.figures else words("run-silent")
    )
    message = paragraphs(message, guessed_reading(program_run(outcome, programs), words))
    return RunReport(
        message.clipped(MESSAGE_LIMIT), outcome.figures, None if whole else printable(shown) + "\n"
    )


def _trouble(outcome: Outcome, limits: Limits, words: Words) -> Text | None:
    if outcome.stop:
        return explain_stop(outcome.stop, outcome, limits, words)
    if outcome.error and not ended_normally(outcome.error):
        return explain_error(outcome.error, words)
    return None
