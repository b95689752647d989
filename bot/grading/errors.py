"""An exception or a limit, pointed at the learner's own line and explained."""

import re

from bot.grading.display import LINE, clip
from bot.grading.known_errors import identify
from bot.locales import Words
from bot.sandbox.job import Limits, Outcome, Raised, Stop
from bot.text import Text, block, code, lines, paragraphs

_FRAMES_SHOWN = 3
_CODE_ROOM = 120
_MESSAGE_ROOM = 260
_QUOTED_ERROR = re.compile(r"^(?:\w+\.)*(\w+Error): (.*)", re.MULTILINE)


def explain_error(error: Raised, words: Words) -> Text:
    error = _unwrapped(error)
    first_line = error.message.strip().partition("\n")[0]
    summary = f"{error.type_name}: {first_line}" if first_line else error.type_name
    explanation = None
    if known := identify(error):
        name, details = known
        values = {key: code(clip(detail, LINE)) for key, detail in details.items()}
        explanation = "💡 " + words(f"error-{name}", **values)
    return paragraphs(
        lines(_place(error, words) or words("error-heading"), code(clip(summary, _MESSAGE_ROOM))),
        explanation,
    )


def explain_stop(stop: Stop, outcome: Outcome, limits: Limits, words: Words) -> Text:
    reason = words(
        f"limit-{stop}",
        cpu=limits.cpu_seconds,
        wall=limits.wall_seconds,
        memory=limits.memory_mb,
        code=limits.code_bytes // 1024,
        output=limits.output_bytes // 1024,
    )
    error = outcome.error or next((each.error for each in outcome.returns if each.error), None)
    return paragraphs(reason, _place(error, words) if error else None)


def ended_normally(error: Raised | None) -> bool:
    """`sys.exit(main())` is a normal end."""
    return not error or (error.type_name == "SystemExit" and error.message in ("", "0", "None"))


def _unwrapped(error: Raised) -> Raised:
    """When every fold fails, scikit-learn buries the cause in its own error's message."""
    causes = _QUOTED_ERROR.findall(error.message) if "fits failed" in error.message else []
    return Raised(causes[-1][0], causes[-1][1], error.frames) if causes else error


def _place(error: Raised, words: Words) -> Text | None:
    """The learner's lines that led to the error, the last one being where it arose."""
    if not error.frames:
        return None
    # A comprehension or a recursion passes through one line many times.
    frames = {frame.line: frame for frame in reversed(error.frames)}
    shown = reversed(list(frames.values())[:_FRAMES_SHOWN])
    listing = "\n".join(f"{f.line} | {clip(f.code.strip(), _CODE_ROOM)}" for f in shown)
    return lines(words("error-line", line=str(error.frames[-1].line)), block(listing, "python"))
