"""The links around a page, for the `ygodoc` theme.

Sphinx's own sidebar resolves the whole table of contents for each page, which is quadratic.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ygodoc._site import addresses


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str
    current: bool = False


@dataclass(frozen=True, slots=True)
class LinkGroup:
    title: str
    links: list[Link]


Section = tuple[str, str, list[tuple[str, list[tuple[str, str]]]]]
"""Its title, its first page, and each caption of its sidebar with the titles and pages below it."""


def add_navigation(
    outline: list[Section], app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: Any
) -> None:
    """Each entry of the root page's toctree is a section; the toctrees below it make its sidebar.

    `outline` is filled for the first page, and kept for the rest of the build.
    """
    env, root = app.env, app.config.root_doc
    if not outline:
        outline += (
            (title, section, [("", [("Overview", section)]), *_groups(env, section, {root, section})])
            for _, entries in _toctrees(env, root)
            for title, section in entries
        )

    def link(title: str, target: str, current: bool) -> Link:
        return Link(title, context["pathto"](target), current)

    sections = []
    for title, section, groups in outline:
        inside = any(page == target for _, members in groups for _, target in members)
        sections.append(link(title, section, inside))
        if inside and len(groups) > 1:
            context["ygo_sidebar"] = [
                LinkGroup(caption, [link(text, target, target == page) for text, target in members])
                for caption, members in groups
            ]
    reference = link("Reference", addresses.REFERENCE, page.startswith(("api/", "cards/")))
    context["ygo_sections"] = [*sections[:1], reference, *sections[1:]]


def add_asset_tags(
    known: dict[object, str], _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any
) -> None:
    """Sphinx reads every style sheet and script again for each page, to put its checksum in the link."""

    def tags(make_tag: Callable[[object], str], files: Iterable[object]) -> str:
        key = context["content_root"], *files
        if key not in known:
            known[key] = "\n".join(map(make_tag, files))
        return known[key]

    context["ygo_tags"] = tags


def _toctrees(env: BuildEnvironment, page: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for toctree in env.tocs[page].findall(addnodes.toctree) if page in env.tocs else ():
        entries = [(title, target) for title, target in toctree["entries"] if target in env.titles]
        if entries:
            titled = [(title or env.titles[target].astext(), target) for title, target in entries]
            yield toctree.get("caption") or "", titled


def _groups(env: BuildEnvironment, page: str, seen: set[str]) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for caption, entries in _toctrees(env, page):
        yield caption, entries
        for title, target in entries:
            if target not in seen:
                seen.add(target)
                yield from ((inner or title, members) for inner, members in _groups(env, target, seen))
