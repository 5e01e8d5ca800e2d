"""The messages of a written page, as they stand just before Sphinx translates it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from docutils import nodes
from docutils.utils import get_source_line
from sphinx import addnodes
from sphinx.environment import BuildEnvironment
from sphinx.util.nodes import LITERAL_TYPE_NODES, extract_messages

from ygodoc._faults import FaultyFileError
from ygodoc._files import read_text
from ygodoc._runner.example import Example
from ygodoc._site.content.blocks import DuelBlock
from ygodoc._site.content.tables import messages_of_table
from ygodoc._site.content.translation import messages_of_duel
from ygodoc._site.content.wordings import OWN_KEY, lists_of_wordings
from ygodoc._site.hooks.bundled_pages import is_added_section
from ygodoc._site.hooks.directives import BlockNode
from ygodoc._translation import layout
from ygodoc._translation.markdown import has_words
from ygodoc._translation.po import Entry

_NOTES: dict[type[nodes.Node], str] = {
    nodes.title: "A heading",
    nodes.rubric: "A small heading",
    nodes.term: "A term of a list",
    addnodes.toctree: "In the menu",
    nodes.image: "In place of a picture",
}


def messages_of_page(env: BuildEnvironment, doctree: nodes.document) -> Iterator[Entry]:
    """In the order of the page. Raises FaultyFileError."""
    path = Path(env.doc2path(env.docname))
    for key, line, wordings in lists_of_wordings(read_text(path), path) if path.suffix == ".md" else ():
        answer = "this page" if key == OWN_KEY else key
        note = (
            f"Wordings of card text that {answer} answers, one to a line. Give as many as the language has."
        )
        yield Entry(wordings, layout.WORDINGS, notes=(note,), places=(f"{path}:{line}",))
    texts: dict[int, list[str]] = {}
    for node, text in texts_in(env, doctree):
        texts.setdefault(id(node), []).append(text)
    for node in doctree.findall(nodes.Element):
        for text in texts.get(id(node), ()):
            source, at = get_source_line(node)
            yield Entry(text, notes=_notes(node), places=(f"{source or path}:{at or 1}",))
        if example := example_of(node):
            yield from messages_of_duel(example)
            yield from messages_of_table(example) if node["block"].table else ()


def texts_in(env: BuildEnvironment, doctree: nodes.document) -> Iterator[tuple[nodes.Element, str]]:
    """Sphinx's own messages, less the front matter, code, and what an extension has translated already."""
    first = doctree.first_child_not_matching_class(nodes.PreBibliographic)  # type: ignore[arg-type]
    has_front_matter = first is not None and isinstance(doctree[first], nodes.field_list | nodes.docinfo)
    hidden = {id(node) for node in doctree[first].findall()} if first is not None and has_front_matter else ()
    for node, text in extract_messages(doctree):
        if id(node) in hidden or isinstance(node, LITERAL_TYPE_NODES) or not node.get("translatable", True):
            continue
        if isinstance(node, nodes.image) and text != node.get("alt"):
            continue
        if isinstance(node, addnodes.toctree):
            targets = (target for title, target in node["entries"] if title == text)
            if any(is_added_section(env, text, target) for target in targets):
                continue
        if has_words(text):
            yield node, text


def example_of(node: nodes.Element) -> Example | None:
    """None for a duel that is faulty, too. The build reports that."""
    with suppress(FaultyFileError):
        if isinstance(node, BlockNode) and isinstance(node["block"], DuelBlock):
            return node["block"].example()
    return None


def _notes(node: nodes.Element) -> tuple[str, ...]:
    if side := node.get("side"):
        return (f'The label after "{side.capitalize()}:"',)
    if isinstance(node.parent, nodes.entry):
        return (
            "A table's heading" if isinstance(node.parent.parent.parent, nodes.thead) else "A table's cell",
        )
    return (_NOTES[type(node)],) if type(node) in _NOTES else ()
