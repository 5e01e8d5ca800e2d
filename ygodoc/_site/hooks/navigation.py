"""The links around a page, for the `ygodoc` theme: the top bar, the section's menu and the page's contents.

Sphinx's own sidebar resolves the whole table of contents for each page, which is quadratic.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import unescape
from typing import Any, NamedTuple

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ygodoc._messages import gettext
from ygodoc._reference import addresses
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.sources import Sources
from ygodoc._site.render.markup import PageMarkup

_MOST_UNFOLDED_LINKS = 40
_GENERATED_HEADING = re.compile(r'<h2 id="([^"]+)"[^>]*>([^<]*)')


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str
    current: bool = False
    below: Sequence["LinkGroup"] = ()
    """A page's sub-pages, while the reader is among them, or a heading's subheadings."""


@dataclass(frozen=True, slots=True)
class LinkGroup:
    title: str
    links: list[Link]
    folded: bool | None = None
    """None in a menu that is short enough to be shown whole."""


class _Entry(NamedTuple):
    title: str
    page: str
    below: Sequence["_Toctree"] = ()


class _Toctree(NamedTuple):
    caption: str
    entries: list[_Entry]


class Navigation:
    """Each entry of the root page's toctree is a section; the toctrees below it make its menu."""

    def __init__(self, sources: Callable[[], Sources]) -> None:
        self._sources = sources
        self._sections: list[_Entry] = []
        self._paths: dict[str, list[_Entry]] = {}
        """For each page, the entries that lead from its section down to it."""

    def read_outline(self, app: Sphinx, env: BuildEnvironment) -> None:
        root = app.config.root_doc
        self._sections = [entry for toctree in _toctrees(env, root, {root}) for entry in toctree.entries]
        self._paths = {path[-1].page: path for section in self._sections for path in _paths([section])}

    def add_links(
        self, app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: Any
    ) -> None:
        url, path = context["pathto"], self._paths.get(page, [])
        sections = [
            Link(each.title, url(each.page), bool(path) and each is path[0]) for each in self._sections
        ]
        if "ygo_playground" in context:
            sections.append(
                Link(gettext("Playground"), url(addresses.PLAYGROUND), page == addresses.PLAYGROUND)
            )
        sources = self._sources()
        cards, reference = [], []
        if showcase := sources.showcase:
            passcode = page.removeprefix("cards/")
            is_here = page == showcase.page or (passcode.isdecimal() and int(passcode) in showcase.cards)
            cards = [Link(gettext("Cards"), url(showcase.page), is_here)]
        if sources.has_reference:
            is_here = page.startswith(("api/", "cards/")) and not any(link.current for link in cards)
            reference = [Link(gettext("Reference"), url(addresses.REFERENCE), is_here)]
        context["ygo_sections"] = [*cards, *sections[:1], *reference, *sections[1:]]
        context["ygo_start"] = (reference or cards)[0]
        context["ygo_has_reference"] = sources.has_reference
        if path and path[0].below:
            context["ygo_sidebar"] = _menu(path, url)
            context["ygo_is_overview"] = len(path) == 1
        if len(path) > 2:
            context["ygo_trail"] = [Link(entry.title, url(entry.page)) for entry in path[:-1]]
        if page != app.config.root_doc:
            _add_contents(app.env, page, context)


def sidebar_of_generated(page: GeneratedPage, markup: PageMarkup) -> list[LinkGroup]:
    here = addresses.Address(page.name)
    return [
        LinkGroup(title, [Link(text, markup.url(address), address == here) for text, address in links])
        for title, links in page.menus
    ]


def _menu(path: list[_Entry], url: Callable[[str], str]) -> list[LinkGroup]:
    section, here, opened = path[0], path[-1].page, {entry.page for entry in path}

    def groups(parent: _Entry) -> Iterator[LinkGroup]:
        is_long = sum(len(toctree.entries) for toctree in parent.below) > _MOST_UNFOLDED_LINKS
        for caption, entries in parent.below:
            is_elsewhere = opened.isdisjoint(entry.page for entry in entries)
            yield LinkGroup(caption, list(map(link, entries)), is_elsewhere if is_long and caption else None)

    def link(entry: _Entry) -> Link:
        below = list(groups(entry)) if entry.page in opened else []
        return Link(entry.title, url(entry.page), entry.page == here, below)

    return [
        LinkGroup("", [Link(gettext("Overview"), url(section.page), section.page == here)]),
        *groups(section),
    ]


def _add_contents(env: BuildEnvironment, page: str, context: dict[str, Any]) -> None:
    if page in env.tocs:
        contents = list(_headings(env.tocs[page]))
        # The only heading of the top level is the page's title.
        contents = (
            [link for group in contents[0].below for link in group.links] if len(contents) == 1 else contents
        )
    else:
        found = _GENERATED_HEADING.findall(context.get("body", ""))
        contents = [Link(unescape(title), f"#{unescape(anchor)}") for anchor, title in found]
    if len(contents) < 2 and not any(link.below for link in contents):
        return
    context["ygo_contents"] = contents
    menu = context.get("ygo_sidebar", [])
    # A wide page shows its contents in the menu, below the link to itself.
    if not _leads_here(menu):
        title = env.titles[page].astext() if page in env.titles else unescape(context["title"])
        context["ygo_sidebar"] = [LinkGroup("", [Link(title, "#", current=True)]), *menu]


def _leads_here(menu: Sequence[LinkGroup]) -> bool:
    return any(link.current or _leads_here(link.below) for group in menu for link in group.links)


def _headings(items: nodes.Element) -> Iterator[Link]:
    """From Sphinx's list for one page. Its toctrees are left out, and so are headings under `{only}`."""
    for item in items.children:
        if isinstance(item, nodes.list_item):
            reference = next(item.findall(nodes.reference))
            lists = (child for child in item.children if isinstance(child, nodes.bullet_list))
            below = [link for each in lists for link in _headings(each)]
            link = Link(reference.astext(), reference["anchorname"] or "#")
            yield replace(link, below=[LinkGroup("", below)]) if below else link


def _toctrees(env: BuildEnvironment, page: str, above: set[str]) -> Iterator[_Toctree]:
    """With those of the pages in them. A page that lists one of those `above` it makes no circle."""
    for toctree in env.tocs[page].findall(addnodes.toctree) if page in env.tocs else ():
        entries = [
            _Entry(title or env.titles[target].astext(), target, [*_toctrees(env, target, above | {target})])
            for title, target in toctree["entries"]
            if target in env.titles and target not in above
        ]
        if entries:
            yield _Toctree(toctree.get("caption") or "", entries)


def _paths(path: list[_Entry]) -> Iterator[list[_Entry]]:
    yield path
    for toctree in path[-1].below:
        for entry in toctree.entries:
            yield from _paths([*path, entry])
