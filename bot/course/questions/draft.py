"""A question as it stands in the file, before its kind makes sense of the answers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from markdown_it.tree import SyntaxTreeNode

from bot.course.errors import LessonError
from bot.course.outline import Part, fence_info, without_comments
from bot.markdown import render_blocks, render_node
from bot.text import Text, join

_BOX = re.compile(r"\[([xX ]?)\]\s*(?=\S)")


@dataclass(frozen=True)
class Item:
    """One entry of a task list."""

    label: Text
    right: bool
    why_not: Text | None = None


class Common(TypedDict):
    id: str
    section_id: str
    prompt: Text
    explanation: Text
    line: int
    path: Path


class Draft:
    """A prompt, then one block of answers, then the explanation as a quote."""

    def __init__(self, part: Part) -> None:
        question_id, section_id = part.ids("QUESTION-ID", "SECTION-ID")
        nodes = without_comments(part.nodes)
        quoted: list[SyntaxTreeNode] = []
        while nodes and nodes[-1].type == "blockquote":
            quoted[:0] = nodes.pop().children
        if not quoted:
            raise part.error("end the question with its explanation, as a quote: '> ...'")
        if len(nodes) < 2:
            raise part.error("a question needs a prompt, then its answers, then the explanation")
        self._part = part
        *self._prompt, self._answers = nodes
        self.common = Common(
            id=question_id,
            section_id=section_id,
            prompt=render_blocks(self._prompt),
            explanation=render_blocks(quoted),
            line=part.line,
            path=part.path,
        )

    def error(self, cause: str) -> LessonError:
        return self._part.error(cause, self._answers)

    def code(self) -> SyntaxTreeNode:
        blocks = [node for node in self._prompt if fence_info(node) == "python"]
        if len(blocks) != 1:
            raise self._part.error(f"the prompt of '{self._part.kind}' needs one python block")
        return blocks[0]

    def items(self) -> tuple[Item, ...]:
        entries = self._entries("bullet_list", "a list of '- [x] right' and '- [ ] wrong'")
        items = tuple(self._item(entry) for entry in entries)
        if not any(item.right for item in items):
            raise self.error("mark the right answer with [x]")
        if len(items) < 2:
            raise self.error("a question needs at least two answers")
        return items

    def steps(self) -> tuple[Text, ...]:
        return self.distinct(map(render_node, self._entries("ordered_list", "a numbered list")))

    def columns(self) -> tuple[tuple[Text, ...], tuple[Text, ...]]:
        _header, *body = self._entries("table", "a table of two columns")
        rows = [row.children for group in body for row in group.children]
        if any(len(row) != 2 for row in rows):
            raise self.error("the table must have two columns")
        left, right = (self.distinct(render_node(row[side]) for row in rows) for side in (0, 1))
        return left, right

    def distinct(self, answers: Iterable[Text]) -> tuple[Text, ...]:
        seen: dict[str, Text] = {}
        for answer in answers:
            if not answer:
                raise self.error("an answer is empty")
            if answer.plain in seen:
                raise self.error(f"'{answer.plain}' stands twice, so the key is ambiguous")
            seen[answer.plain] = answer
        if len(seen) < 2:
            raise self.error("a question needs at least two answers")
        return tuple(seen.values())

    def _entries(self, node_type: str, description: str) -> Sequence[SyntaxTreeNode]:
        if self._answers.type != node_type:
            raise self.error(f"the answers of '{self._part.kind}' are {description}")
        return self._answers.children

    def _item(self, entry: SyntaxTreeNode) -> Item:
        text = render_blocks(node for node in entry.children if node.type != "bullet_list")
        box = _BOX.match(text.plain)
        if not box:
            raise self._part.error("write an answer as '- [x] right' or '- [ ] wrong'", entry)
        nested = [
            item for node in entry.children if node.type == "bullet_list" for item in node.children
        ]
        why_not = join(" ", map(render_node, nested))
        right = bool(box[1].strip())
        if _BOX.match(why_not.plain):
            raise self._part.error("an answer is indented under another one", entry)
        if right and why_not:
            raise self._part.error("only a wrong answer has a nested reason", entry)
        return Item(text[box.end() :], right, why_not or None)
