"""Reading a section: its prose, the code that runs and its figure."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from bot.course.model import Figure, Section, Snippet
from bot.course.outline import Part, fence_info, fence_text, first_line_in, line_of
from bot.markdown import render_node
from bot.text import join


def read_section(part: Part) -> Section:
    (section_id,) = part.ids("SECTION-ID")
    part.subparts()
    if not part.title or not part.text:
        raise part.error("a section needs a title and some text")
    figures = list(_figures(part))
    if len(figures) > 1:
        raise part.error("a section has at most one figure")
    figure = figures[0] if figures else None
    return Section(section_id, part.title, part.text, _snippets(part), figure, part.line)


def _snippets(part: Part) -> tuple[Snippet, ...]:
    snippets: list[Snippet] = []
    previous = ""
    for node in (inner for outer in part.nodes for inner in outer.walk() if inner.type == "fence"):
        info = fence_info(node)
        if info == "python":
            snippets.append(Snippet(fence_text(node), None, first_line_in(node)))
        elif info == "output":
            if previous != "python":
                raise part.error("an output block must follow a python block that is run", node)
            snippets[-1] = replace(snippets[-1], output=fence_text(node))
        previous = info
    return tuple(snippets)


def _figures(part: Part) -> Iterator[Figure]:
    for node in part.nodes:
        for image in (inner for inner in node.walk() if inner.type == "image"):
            name = unquote(str(image.attrs["src"])).removeprefix("./")
            path = part.path.parent / name
            if path.name != name or path.suffix != ".png":
                raise part.error("a figure is a PNG file in the lesson's own folder", node)
            caption = join("", map(render_node, image.children))
            yield Figure(path, caption.plain, line_of(node))
