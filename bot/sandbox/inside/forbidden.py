"""Finds the names that an exercise rules out. A teaching aid: a determined program can hide one."""

import ast
from collections.abc import Iterator, Sequence

from bot.sandbox.inside.source import Source

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_NAMING = ast.Name | ast.Attribute | ast.arg | ast.Import | ast.ImportFrom | _Definition


def forbidden_used(source: Source, forbidden: Sequence[str]) -> tuple[str, ...]:
    """A name matches any whole parts of a dotted path: `linalg.norm` in `numpy.linalg.norm`."""
    if not any(name.rpartition(".")[2] in source.text for name in forbidden):
        return ()
    nodes = [node for node in ast.walk(source.tree) if isinstance(node, _NAMING)]
    mentions = " ".join(f".{path}." for path in set(_mentions(nodes)))
    return tuple(name for name in forbidden if f".{name}." in mentions)


def _mentions(nodes: Sequence[ast.AST]) -> Iterator[str]:
    imports = [pair for node in nodes for pair in _imports(node)]
    yield from (path for _, path in imports)
    origins = dict(imports)
    starred = [path.removesuffix(".*") for name, path in imports if name == "*"]
    own_names = {name for node in nodes for name in _names_bound(node)}
    own_attributes = {name for node in nodes for name in _attributes_bound(node)}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in own_names:
            yield node.id
            yield from (f"{module}.{node.id}" for module in starred)
        elif isinstance(node, ast.Attribute):
            root, path = _split(node)
            if root in origins:
                yield from (f"{origins[root]}.{path}", f"{root}.{path}")
            elif node.attr not in own_attributes:
                yield node.attr


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that an import makes usable, and the path that it stands for."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            package = alias.name.partition(".")[0]
            yield alias.asname or alias.name, alias.name
            if not alias.asname:
                yield package, package
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            yield alias.asname or alias.name, f"{node.module}.{alias.name}"


def _names_bound(node: ast.AST) -> Iterator[str]:
    if isinstance(node, _Definition):
        yield node.name
    elif isinstance(node, ast.arg):
        yield node.arg
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id


def _attributes_bound(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.ClassDef):
        yield from (member.name for member in node.body if isinstance(member, _Definition))
    elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        yield node.attr


def _split(node: ast.expr) -> tuple[str | None, str]:
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return node.id if isinstance(node, ast.Name) else None, ".".join(reversed(parts))
