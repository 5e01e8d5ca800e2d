"""The links around a page, for the `ygodoc` theme.

Sphinx's own sidebar resolves the whole table of contents for each page, which is quadratic.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ygodoc._reference import addresses
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.render.markup import PageMarkup


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str
    current: bool = False


@dataclass(frozen=True, slots=True)
class LinkGroup:
    title: str
    links: list[Link]


class _Entry(NamedTuple):
    title: str
    page: str


class _Toctree(NamedTuple):
    caption: str
    entries: list[_Entry]


class Navigation:
    """Each entry of the root page's toctree is a section; the toctrees below it make its sidebar."""

    def __init__(self) -> None:
        self._sections: list[tuple[_Entry, list[_Toctree]]] = []

    def read_outline(self, app: Sphinx, env: BuildEnvironment) -> None:
        root = app.config.root_doc
        self._sections = [
            (
                entry,
                [
                    _Toctree("", [_Entry("Overview", entry.page)]),
                    *_below(env, entry.page, {root, entry.page}),
                ],
            )
            for toctree in _toctrees(env, root)
            for entry in toctree.entries
        ]

    def add_links(
        self, _app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: Any
    ) -> None:
        def link(entry: _Entry, current: bool) -> Link:
            return Link(entry.title, context["pathto"](entry.page), current)

        sections = []
        for section, toctrees in self._sections:
            is_inside = any(page == entry.page for toctree in toctrees for entry in toctree.entries)
            sections.append(link(section, is_inside))
            if is_inside and len(toctrees) > 1:
                context["ygo_sidebar"] = [
                    LinkGroup(caption, [link(entry, entry.page == page) for entry in entries])
                    for caption, entries in toctrees
                ]
        reference = link(_Entry("Reference", addresses.REFERENCE), page.startswith(("api/", "cards/")))
        context["ygo_sections"] = [*sections[:1], reference, *sections[1:]]


def sidebar_of_generated(page: GeneratedPage, markup: PageMarkup) -> list[LinkGroup]:
    here = addresses.Address(page.name)
    return [
        LinkGroup(title, [Link(text, markup.url(address), address == here) for text, address in links])
        for title, links in page.menus
    ]


def _toctrees(env: BuildEnvironment, page: str) -> Iterator[_Toctree]:
    for toctree in env.tocs[page].findall(addnodes.toctree) if page in env.tocs else ():
        entries = [
            _Entry(title or env.titles[target].astext(), target)
            for title, target in toctree["entries"]
            if target in env.titles
        ]
        if entries:
            yield _Toctree(toctree.get("caption") or "", entries)


def _below(env: BuildEnvironment, page: str, seen: set[str]) -> Iterator[_Toctree]:
    """The toctrees of a page and of the pages in them. An inner caption defaults to its page's title."""
    for toctree in _toctrees(env, page):
        yield toctree
        for title, target in toctree.entries:
            if target not in seen:
                seen.add(target)
                yield from (
                    _Toctree(caption or title, entries) for caption, entries in _below(env, target, seen)
                )
