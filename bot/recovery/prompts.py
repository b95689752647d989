"""Take the code out of a pasted interpreter session or notebook."""

import re

from bot.recovery.kinds import Kind, kind_of
from bot.recovery.reading import Reading
from bot.recovery.scan import logical_lines, masked

_PROMPT = re.compile(r"(?m)^ *(?:>>> ?|(?P<cell>In ?\[[\d *]*\]:) ?)")
_CONTINUATION = re.compile(r" *\.\.\.:?(?: |$)")
_OUTPUT = re.compile(r" *Out ?\[\d*\]:|Traceback \(|-{20}")
_MAGIC = re.compile(r"(?m)^ *(?:%%?[a-z]+|!pip|!conda)\b")


def without_prompts(source: str) -> list[Reading]:
    # A doctest in a docstring is masked, and so is left alone.
    first = _PROMPT.search(masked(source))
    code = source[: first.start()] + _entered(source[first.start() :]) if first else source
    if _MAGIC.search(code):
        code = "\n".join(line.text for line in logical_lines(code) if not _MAGIC.match(line.code))
    return [Reading(source)] if code == source else [Reading(code, True), Reading(source)]


def _entered(session: str) -> str:
    prompts = list(_PROMPT.finditer(session))
    ends = [prompt.start() for prompt in prompts[1:]] + [len(session)]
    return "\n".join(
        _entry(session[prompt.end() : end], is_cell=bool(prompt["cell"]))
        for prompt, end in zip(prompts, ends, strict=True)
    )


def _entry(text: str, *, is_cell: bool) -> str:
    """What was entered at one prompt, without the output that follows it."""
    first, *rest = text.split("\n")
    entered = [first]
    for line in rest:
        if not (continuation := _CONTINUATION.match(line)):
            break
        entered.append(line[continuation.end() :])
    if len(entered) > 1:
        return "\n".join(entered)
    # IDLE and notebooks show no prompt on the further lines of an entry.
    head, *following = logical_lines(text)
    entered = [head.text]
    in_block = is_cell or head.opens_block or head.code.startswith("@")
    for further in following if in_block else ():
        goes_on = not further.code or further.indent or further.opens_block
        if _OUTPUT.match(further.text) or not (goes_on or (is_cell and _is_input(further.code))):
            break
        entered.append(further.text)
    return "\n".join(entered).strip("\n")


def _is_input(code: str) -> bool:
    """Nothing marks where a cell ends and what it printed begins."""
    is_data = re.match(r"[-\d\[({]", code) is not None
    return bool(_MAGIC.match(code)) or (kind_of(code) is not Kind.WORDS and not is_data)
