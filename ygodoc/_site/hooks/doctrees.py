"""Finds the blocks of a written page, and later puts their HTML in their place."""

from collections.abc import Callable, Iterator
from pathlib import Path

from docutils import nodes
from docutils.utils import get_source_line
from sphinx import addnodes

from ygodoc._site.blocks import Block, CodeSpan, DuelBlock, LuaBlock, shared_path
from ygodoc._site.hooks.directives import BlockNode

_LINKS = (nodes.reference, addnodes.pending_xref, addnodes.desc_signature)


def note_blocks(doctree: nodes.document) -> Iterator[Block]:
    """Plain Lua blocks and code in prose become blocks too."""
    for node in doctree.findall(nodes.Element):
        if isinstance(node, nodes.literal_block) and node.get("language", "").lower() == "lua":
            node["block"] = LuaBlock(*_place(node, doctree), node.astext())
        elif isinstance(node, nodes.literal) and "xref" not in node["classes"]:
            node["block"] = CodeSpan(*_place(node, doctree), node.astext(), "ygo-absent" in node["classes"])
        if "block" in node:
            yield node["block"]


def replace_blocks(doctree: nodes.document, draw: Callable[[Block], str | None]) -> None:
    """`draw` gives None for a block that Sphinx may write as usual."""
    for node in [node for node in doctree.findall(nodes.Element) if "block" in node]:
        if isinstance(node, nodes.literal) and _is_in_link(node):
            continue
        if (html := draw(node["block"])) is not None:
            # Other themes use Sphinx's search, which is for prose. Boards would swamp it.
            classes = [] if isinstance(node, nodes.literal) else ["no-search"]
            raw = nodes.raw("", html, format="html", classes=classes)
            node.parent.replace(node, [*(nodes.target(ids=[name]) for name in node["ids"]), raw])


def simplify_blocks(doctree: nodes.document) -> None:
    """For builders that do not write HTML: a duel is its text, and the other blocks are left out."""
    for node in list(doctree.findall(BlockNode)):
        block = node["block"]
        node.replace_self([nodes.literal_block("", block.text)] if isinstance(block, DuelBlock) else [])


def _place(node: nodes.Element, doctree: nodes.document) -> tuple[Path, int]:
    source, line = get_source_line(node)
    return shared_path(source or doctree["source"]), line or 1


def _is_in_link(node: nodes.Element) -> bool:
    return node.parent is not None and (isinstance(node.parent, _LINKS) or _is_in_link(node.parent))
