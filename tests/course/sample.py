"""The scaffolded lesson, and questions written to order."""

from pathlib import Path

from bot.course.outline import outline
from bot.course.questions import read_question


def edit(path, old, new):
    """Replace the first `old` in a file, and return its line."""
    text = path.read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return line


def question(kind, answers, prompt="Which?", template=""):
    markdown = f"# T\n## Q <!-- {kind} q idea -->\n{prompt}\n\n{answers}\n\n> Because.\n{template}"
    return read_question(outline(Path("en.md"), markdown).children[0])


def task_list(right, *wrong):
    return "\n".join([f"- [x] {right}", *(f"- [ ] {label}\n  - Not {label}." for label in wrong)])


def python(source):
    return f"Look:\n\n```python\n{source}\n```\n\nWell?"
