"""Finds the blocks of a written page, and later puts their HTML in their place."""

from collections.abc import Callable, Iterable
from pathlib import Path

from docutils import nodes
from docutils.utils import get_source_line
from sphinx import addnodes

from ygodoc._messages import gettext
from ygodoc._runner.files.near_misses import ILLUSTRATION
from ygodoc._site.content.blocks import Block, CodeSpan, LuaBlock, shared_path
from ygodoc._site.content.prose import NOT_RUN
from ygodoc._site.hooks.directives import BlockNode

_LINKS = (nodes.reference, addnodes.pending_xref, addnodes.desc_signature)


def label_illustrations(doctree: nodes.document) -> None:
    """Says above each illustration that it was not run."""
    for node in list(doctree.findall(nodes.literal_block)):
        if ILLUSTRATION in node["classes"]:
            label = nodes.paragraph("", gettext(NOT_RUN), classes=["ygo-not-run"])
            node.parent.insert(node.parent.index(node), label)


def note_code(doctree: nodes.document, default_language: str) -> None:
    """Makes a block of each piece of plain Lua, and of the code in prose."""
    for node in doctree.findall(nodes.Element):
        if isinstance(node, addnodes.highlightlang):
            default_language = node["lang"]
        elif isinstance(node, nodes.literal_block) and _language(node, default_language) == "lua":
            options: dict[str, list[int]] = node.get("highlight_args") or {}
            marked = tuple(line - 1 for line in options.get("hl_lines") or ())
            is_illustration = ILLUSTRATION in node["classes"]
            node["block"] = LuaBlock(*_place(node, doctree), node.astext(), is_illustration, marked)
        elif isinstance(node, nodes.literal) and "xref" not in node["classes"]:
            node["block"] = CodeSpan(*_place(node, doctree), node.astext(), "ygo-absent" in node["classes"])


def blocks_of(doctree: nodes.document) -> list[Block]:
    return [node["block"] for node in doctree.findall(nodes.Element) if "block" in node]


def drop_blocks(doctree: nodes.document) -> None:
    """For a page that a partial build leaves out, and so must not show what it has not run."""
    for node in list(doctree.findall(BlockNode)):
        node.replace_self(nodes.paragraph("", gettext("This part was left out of a partial build.")))


def _language(node: nodes.literal_block, default: str) -> str:
    is_included_script = str(node.get("source", "")).lower().endswith(".lua")
    return str(node.get("language", "lua" if is_included_script else default)).lower()


def replace_with_html(doctree: nodes.document, draw: Callable[[Block], str | None]) -> None:
    """`draw` gives None for a block that Sphinx may write as usual."""
    for node in [node for node in doctree.findall(nodes.Element) if "block" in node]:
        # Only Sphinx's own code blocks can number their lines.
        if node.get("linenos") or (isinstance(node, nodes.literal) and _is_in_link(node)):
            continue
        if (html := draw(node["block"])) is not None:
            # Other themes use Sphinx's search, which is for prose. Boards would swamp it.
            classes = [] if isinstance(node, nodes.literal) else ["no-search"]
            raw = nodes.raw("", html, format="html", classes=classes)
            node.parent.replace(node, [*(nodes.target(ids=[name]) for name in node["ids"]), raw])


def replace_with_nodes(
    doctree: nodes.document, make: Callable[[str, Block], Iterable[nodes.Element]]
) -> None:
    """`make` gets the page too, because LaTeX joins all pages into one doctree."""
    for node in list(doctree.findall(BlockNode)):
        node.replace_self(nodes.container("", *make(node["page"], node["block"])))
    for link in list(doctree.findall(nodes.reference)):
        if not (link.get("refuri") or link.get("refid")):  # It led to the reference.
            link.replace_self(nodes.inline("", "", *link.children))


def _place(node: nodes.Element, doctree: nodes.document) -> tuple[Path, int]:
    source, line = get_source_line(node)
    return shared_path(source or doctree["source"]), line or 1


def _is_in_link(node: nodes.Element) -> bool:
    return node.parent is not None and (isinstance(node.parent, _LINKS) or _is_in_link(node.parent))
