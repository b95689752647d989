"""A lesson's Markdown, cut into parts at its marked headings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from bot.course.errors import LessonError
from bot.markdown import parse, render_blocks, render_node
from bot.text import Text

LESSON_ID_LENGTH = 32
PART_ID_LENGTH = 16

_MARK = re.compile(r"<!--(.*?)-->")
# A blank line would end a table early. Moving it below the next row keeps later line numbers.
_TABLE = re.compile(r"^\|.*\n(?:\n*\|.*\n)+", re.MULTILINE)


@dataclass
class Part:
    """A heading and what stands under it. `<!-- choice q1 idea -->` is a kind and two names."""

    path: Path
    line: int
    title: str
    kind: str = ""
    names: tuple[str, ...] = ()
    nodes: list[SyntaxTreeNode] = field(default_factory=list)
    markdown: str = ""  # of `nodes`, from the line after the heading
    children: list["Part"] = field(default_factory=list)

    @property
    def text(self) -> Text:
        return render_blocks(self.nodes)

    def error(self, cause: str, node: SyntaxTreeNode | None = None) -> LessonError:
        return LessonError(self.path, line_of(node) if node else self.line, cause)

    def ids(self, *meanings: str) -> tuple[str, ...]:
        """The names in the comment, which must be one id for each of `meanings`."""
        if len(self.names) != len(meanings):
            raise self.error(f"write the comment as <!-- {' '.join((self.kind, *meanings))} -->")
        for name in self.names:
            if fault := id_fault(name, PART_ID_LENGTH):
                raise self.error(fault)
        return self.names

    def subparts(self, *kinds: str) -> dict[str, "Part"]:
        """The marked `###` parts by kind; `kinds` are the ones allowed here."""
        found: dict[str, Part] = {}
        for child in self.children:
            if child.kind not in kinds:
                allowed = f"; use one of: {', '.join(kinds)}" if kinds else ""
                raise child.error(f"'{child.kind}' cannot stand under '{self.kind}'{allowed}")
            if found.setdefault(child.kind, child) is not child:
                raise child.error(f"a second '{child.kind}'")
        return found

    def only(self, node_type: str, description: str) -> SyntaxTreeNode:
        nodes = without_comments(self.nodes)
        if [node.type for node in nodes] != [node_type]:
            raise self.error(f"'{self.kind}' must hold {description} and nothing else")
        return nodes[0]


def id_fault(name: str, length: int) -> str | None:
    if re.fullmatch(r"[a-z0-9-]+", name) and len(name) <= length:
        return None
    return f"'{name}' is no id: use up to {length} lower-case ASCII letters, digits and hyphens"


def line_of(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1


def without_comments(nodes: Iterable[SyntaxTreeNode]) -> list[SyntaxTreeNode]:
    return [n for n in nodes if not (n.type == "html_block" and n.content.strip()[:4] == "<!--")]


def fence_info(node: SyntaxTreeNode) -> str:
    return " ".join(node.info.lower().split()) if node.type == "fence" else ""


def fence_text(node: SyntaxTreeNode) -> str:
    return node.content.rstrip().lstrip("\n")


def first_line_in(fence: SyntaxTreeNode) -> int:
    """The line in the file where `fence_text` starts."""
    return line_of(fence) + 1 + len(fence.content) - len(fence.content.lstrip("\n"))


def heading_title(node: SyntaxTreeNode) -> str:
    return render_node(node).plain.strip()


def outline(path: Path, markdown: str) -> Part:
    """The `#` part, with the `##` parts as its children and the marked `###` ones as theirs."""
    markdown = _TABLE.sub(_close_gaps, without_unseen_spaces(markdown))
    lines = markdown.split("\n")
    nodes = parse(markdown)
    root = current = title_part(path, nodes)
    for node in nodes[nodes.index(without_comments(nodes)[0]) + 1 :]:
        if part := _part(path, node):
            current.markdown = "\n".join(lines[current.line : part.line - 1])
            parent = root.children[-1] if node.tag == "h3" and root.children else root
            parent.children.append(part)
            current = part
        else:
            _refuse_open_fence(current, node)
            current.nodes.append(node)
    current.markdown = "\n".join(lines[current.line :])
    return root


def without_unseen_spaces(markdown: str) -> str:
    """What an editor does not show must not change the lesson."""
    return "".join(line.rstrip() + "\n" for line in markdown.replace("\xa0", " ").split("\n"))


def title_part(path: Path, nodes: Sequence[SyntaxTreeNode]) -> Part:
    first = next(iter(without_comments(nodes)), None)
    if first is None or first.type != "heading" or first.tag != "h1" or not heading_title(first):
        raise LessonError(path, line_of(first) if first else 1, "start with '# The title'")
    return Part(path, line_of(first), heading_title(first))


def _close_gaps(table: re.Match[str]) -> str:
    rows = table[0].split("\n")[:-1]
    return "\n".join(sorted(rows, key=lambda row: not row)) + "\n"


def _part(path: Path, node: SyntaxTreeNode) -> Part | None:
    if node.type != "heading":
        return None
    mark = _MARK.search(node.children[0].content)
    words = mark[1].split() if mark else []
    if words and node.tag in ("h2", "h3"):
        return Part(path, line_of(node), heading_title(node), words[0], tuple(words[1:]))
    if words or node.tag in ("h1", "h2"):
        cause = "a part starts with '## Its title <!-- KIND ... -->', such as <!-- section idea -->"
        raise LessonError(path, line_of(node), cause)
    return None


def _refuse_open_fence(part: Part, node: SyntaxTreeNode) -> None:
    # Markdown lets such a block swallow the headings after it, so the fault would surface far away.
    if node.type == "fence" and re.search(rf"^{node.markup}\w|^##+ .*<!--", node.content, re.M):
        raise part.error(f"this block is not closed with {node.markup}", node)
