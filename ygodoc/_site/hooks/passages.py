"""Cuts a written page into its passages, and finds the wordings that it declares."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from docutils import nodes

from ygodoc._definition import Definition
from ygodoc._faults import Fault, FaultyFileError, did_you_mean
from ygodoc._files import read_text
from ygodoc._site.content.blocks import DuelBlock
from ygodoc._site.content.pages import Passage
from ygodoc._site.content.wordings import OTHERS_KEY, OWN_KEY, WHOLE_PAGE, Wordings, read_wordings
from ygodoc._translation.catalogues import Lookup


def passages_of(doctree: nodes.document) -> Iterator[Passage]:
    """Call it after `note_blocks`."""
    for anchor, section in _sections(doctree):
        title, *parts = (child for child in section.children if not isinstance(child, nodes.section))
        inside = [node for part in (title, *parts) for node in part.findall(nodes.Element)]
        blocks = tuple(node["block"] for node in inside if "block" in node)
        lines = [node.astext() for node in inside if isinstance(node, nodes.paragraph | nodes.rubric)]
        lines += (block.title for block in blocks if isinstance(block, DuelBlock))
        quotes = _quotes(parts[0]) if parts else ()
        text = "\n".join(" ".join(line.split()) for line in lines if line)
        yield Passage(anchor, title.astext(), text, blocks, quotes)


def wordings_of(
    doctree: nodes.document,
    path: Path,
    metadata: Mapping[str, object],
    definition: Definition,
    lookup: Lookup | None,
) -> Wordings:
    """`metadata` is what Sphinx made of the front matter. It knows no lines. Raises FaultyFileError."""
    if path.suffix == ".rst":
        if {OWN_KEY, OTHERS_KEY} & metadata.keys():
            raise FaultyFileError([Fault(path, 1, "Only a Markdown page can declare wordings.")])
        return {}
    anchors = {name: anchor for anchor, section in _sections(doctree) for name in section["ids"]}

    def find_answer(key: str) -> str:
        if key in anchors:
            return anchors[key]
        if entry := definition.find(key):
            return entry.name
        hint = did_you_mean(key, [*anchors, *definition.functions, *definition.constants])
        raise LookupError(f"`{key}` is neither the anchor of a section of this page nor an API name.{hint}")

    return read_wordings(read_text(path), path, find_answer, lookup)


def _sections(doctree: nodes.document) -> Iterator[tuple[str, nodes.section]]:
    for number, section in enumerate(doctree.findall(nodes.section)):
        yield section["ids"][0] if number else WHOLE_PAGE, section


def _quotes(node: nodes.Node) -> tuple[str, ...]:
    is_quote = isinstance(node, nodes.literal_block) and node.get("language") == "text"
    return tuple(filter(None, node.astext().split("\n"))) if is_quote else ()
