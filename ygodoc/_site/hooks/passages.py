"""Cuts a written page into its passages."""

from collections.abc import Iterator

from docutils import nodes

from ygodoc._site.content.blocks import DuelBlock
from ygodoc._site.content.pages import Passage


def passages_of(doctree: nodes.document) -> Iterator[Passage]:
    """Call it after `note_blocks`."""
    for number, section in enumerate(doctree.findall(nodes.section)):
        title, *parts = (child for child in section.children if not isinstance(child, nodes.section))
        inside = [node for part in (title, *parts) for node in part.findall(nodes.Element)]
        blocks = tuple(node["block"] for node in inside if "block" in node)
        lines = [node.astext() for node in inside if isinstance(node, nodes.paragraph | nodes.rubric)]
        lines += (block.title for block in blocks if isinstance(block, DuelBlock))
        quotes = _quotes(parts[0]) if parts else ()
        text = "\n".join(" ".join(line.split()) for line in lines if line)
        yield Passage(section["ids"][0] if number else "", title.astext(), text, blocks, quotes)


def _quotes(node: nodes.Node) -> tuple[str, ...]:
    is_quote = isinstance(node, nodes.literal_block) and node.get("language") == "text"
    return tuple(filter(None, node.astext().split("\n"))) if is_quote else ()
