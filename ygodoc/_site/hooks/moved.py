"""The `{moved}` directive, which keeps the address of a section that has gone to another page."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.nodes import make_refnode

from ygodoc._messages import gettext
from ygodoc._site.hooks.builders import makes_a_site

logger = logging.getLogger(__name__)

_CLASS = "ygo-moved"
_TOP = "ygodoc_top_anchor"


class MovedNode(nodes.General, nodes.Element):
    """Holds the place of one signpost until the sections of every page are known."""


class Moved(SphinxDirective):
    """The argument is the new page. Each line is an old anchor, or `OLD -> NEW` if the heading changed."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        return [self._node(line) for line in self.content if line.strip()]

    def _node(self, line: str) -> MovedNode:
        match line.split():
            case [old]:
                new = old
            case [old, "->", new]:
                pass
            case _:
                raise self.error(f"Write one anchor to a line, or `old-anchor -> new-anchor`, not `{line}`.")
        file, _ = self.env.relfn2path(self.arguments[0])
        node = MovedNode(old=old.removeprefix("#"), new=new.removeprefix("#"), file=file)
        self.set_source_info(node)
        return node


def add_moved_sections(app: Sphinx) -> None:
    """Register the directive. Only a page that uses it loads its style sheet and script."""
    app.add_directive("moved", Moved)
    app.connect("doctree-read", _note_top)
    # Before the page's links are noted, so that it is written again when a destination changes.
    app.connect("doctree-resolved", _put_up_signposts, priority=400)
    app.connect("html-page-context", _add_assets, priority=400)


def _note_top(app: Sphinx, doctree: nodes.document) -> None:
    """The contents give no anchor for the page's own title, and a translated title does not tell it."""
    top = next(doctree.findall(nodes.section), None)
    app.env.metadata[app.env.docname][_TOP] = top["ids"][0] if top and top["ids"] else ""


def _put_up_signposts(app: Sphinx, doctree: nodes.document, page: str) -> None:
    taken = {anchor for node in doctree.findall(nodes.Element) for anchor in node["ids"]}
    for node in list(doctree.findall(MovedNode)):
        if not makes_a_site(app.builder):
            node.parent.remove(node)
        elif problem := _problem_with(node, app.env, taken):
            logger.warning(problem, location=node)
            node.parent.remove(node)
        else:
            taken.add(node["old"])
            node.replace_self(_signpost(app, page, node))


def _problem_with(node: MovedNode, env: BuildEnvironment, taken: set[str]) -> str | None:
    old, new, file = node["old"], node["new"], node["file"]
    if not (sections := _sections(env, file)):
        return f"There is no page {file} for #{old} to lead to. Give its path from this page."
    if new not in sections:
        return f"{file} has no section #{new}. Write `{old} -> ` and one of: {', '.join(sections)}."
    if old in taken:
        return f"This page already has the anchor #{old}. Take it out of `{{moved}}`."
    return None


def _signpost(app: Sphinx, page: str, node: MovedNode) -> nodes.paragraph:
    title = nodes.Text(_sections(app.env, node["file"])[node["new"]])
    link = make_refnode(app.builder, page, app.env.path2doc(node["file"]) or "", node["new"], title)
    before, _, after = gettext("This section has moved to {section}.").partition("{section}")
    words = nodes.Text(before), link, nodes.Text(after)
    return nodes.paragraph("", "", *words, ids=[node["old"]], classes=[_CLASS, "no-search"])


def _sections(env: BuildEnvironment, file: str) -> dict[str, str]:
    """The title of each section of a page, by its anchor."""
    page = env.path2doc(file) or ""
    contents = env.tocs.get(page)
    links = contents.findall(nodes.reference) if contents else ()
    return {link["anchorname"][1:] or env.metadata[page][_TOP]: link.astext() for link in links}


def _add_assets(
    app: Sphinx, _page: str, _template: str, _context: Any, doctree: nodes.document | None
) -> None:
    if doctree and any(_CLASS in node["classes"] for node in doctree.findall(nodes.paragraph)):
        app.add_css_file("ygodoc-moved.css")
        app.add_js_file("ygodoc-moved.js", loading_method="defer")
