"""Reading the exercise: task, code, hints and the messages for known mistakes."""

import re

from bot.course.model import Exercise
from bot.course.outline import Part, fence_text, first_line_in
from bot.markdown import render_node
from bot.text import Text

_MISTAKE = re.compile(r"([a-z0-9_-]+)\s*:\s*(?=\S)")


def read_exercise(part: Part) -> Exercise:
    part.ids()
    parts = part.subparts("starter", "output", "solution", "decoys", "hints", "mistakes")
    if not part.text:
        raise part.error("the exercise has no task")
    for kind in ("starter", "solution"):
        if kind not in parts:
            raise part.error(f"the exercise has no '### ... <!-- {kind} -->'")
    blocks = {
        kind: parts[kind].only("fence", "one code block")
        for kind in ("starter", "output", "solution", "decoys")
        if kind in parts
    }
    code = {kind: fence_text(node) for kind, node in blocks.items()}
    return Exercise(
        title=part.title,
        task=part.text,
        starter=code["starter"],
        expected_output=code.get("output", ""),
        solution=code["solution"],
        decoys=tuple(line for line in code.get("decoys", "").split("\n") if line),
        hints=_hints(parts["hints"]) if "hints" in parts else (),
        mistakes=_mistakes(parts["mistakes"]) if "mistakes" in parts else {},
        line=part.line,
        lines={kind: child.line for kind, child in parts.items()}
        | {kind: first_line_in(node) for kind, node in blocks.items()},
    )


def _hints(part: Part) -> tuple[Text, ...]:
    hints = tuple(map(render_node, part.only("ordered_list", "one numbered list").children))
    if not all(hints):
        raise part.error("a hint is empty")
    return hints


def _mistakes(part: Part) -> dict[str, Text]:
    mistakes: dict[str, Text] = {}
    for item in part.only("bullet_list", "one list").children:
        text = render_node(item)
        start = _MISTAKE.match(text.plain)
        if not start:
            raise part.error("write a mistake as '- `id`: what to tell the learner'", item)
        if start[1] in mistakes:
            raise part.error(f"a second mistake named '{start[1]}'", item)
        mistakes[start[1]] = text[start.end() :]
    return mistakes
