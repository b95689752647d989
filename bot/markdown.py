"""Markdown that we wrote (lessons and interface text) as styled text."""

from collections.abc import Iterable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.text import Style, Text, block, code, join, styled

_STYLES: dict[str, Style] = {"strong": "bold", "em": "italic", "heading": "bold"}


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table")


def parse(markdown: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(_parser().parse(markdown)).children


def render(markdown: str, *, keep_line_breaks: bool = False) -> Text:
    return render_blocks(parse(markdown), line_break="\n" if keep_line_breaks else " ")


def render_blocks(nodes: Iterable[SyntaxTreeNode], line_break: str = " ") -> Text:
    return join("\n\n", (render_node(node, line_break) for node in nodes))


def render_node(node: SyntaxTreeNode, line_break: str = " ") -> Text:
    children = [render_node(child, line_break) for child in node.children]
    match node.type:
        case "text":
            return Text(node.content)
        case "html_inline" | "html_block" if not node.content.startswith("<!--"):
            return Text(node.content.strip())
        case "softbreak" | "hardbreak":
            return Text(line_break if node.type == "softbreak" else "\n")
        case "code_inline":
            return code(node.content)
        case "fence" | "code_block":
            return block(node.content, "python" if node.info.startswith("python") else "")
        case "link":
            return styled("link", join("", children), str(node.attrs["href"]))
        case "blockquote":
            return styled("quote", join("\n\n", children))
        case _:
            return _container(node, children)


def _container(node: SyntaxTreeNode, children: list[Text]) -> Text:
    match node.type:
        case "bullet_list":
            return join("\n", ("• " + item for item in children))
        case "ordered_list":
            first = int(node.attrs.get("start", 1))
            return join("\n", (f"{n}. " + item for n, item in enumerate(children, first)))
        case "list_item" | "table" | "thead" | "tbody":
            return join("\n", children)
        case "tr":
            return join(" · ", children)
        case "image":
            return Text()
        case kind if kind in _STYLES:
            return styled(_STYLES[kind], join("", children))
        case _:
            return join("", children)
