"""The `ygo` domain: what each page holds, and the API's names as link targets here and in `objects.inv`."""

from collections.abc import Iterator, Set
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, cast

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.builders import Builder
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.roles import XRefRole
from sphinx.util.nodes import make_refnode

from ygodoc._definition import canonical_name
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address
from ygodoc._runner.files.collect import ReadPages
from ygodoc._runner.files.page_parts import PagePart
from ygodoc._site.content.blocks import Block
from ygodoc._site.content.pages import Passage, WrittenPage
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.wordings import Wordings
from ygodoc._site.hooks.builders import makes_a_site

_ROLES = {"function": "func", "constant": "const", "type": "type", "variable": "var", "page": "page"}
TRANSLATION = "ygodoc_translation"
"""The key of a page's `PageTranslation` in its metadata."""
LOOKUP = "ygodoc_lookup"
"""The key in `env.temp_data` of the `Lookup` of the page that is being read, if it is being translated."""
_NOWHERE = Address("")
_SEARCHED, _NOT_SEARCHED = 1, -1


class PageContent(NamedTuple):
    """What is kept of a page from one build to the next."""

    blocks: list[Block]
    passages: list[Passage]
    targets: str
    parts: tuple[PagePart, ...]
    """What the runner's own reader finds in its file."""
    wordings: Wordings


class YgoDomain(Domain):
    name = "ygo"
    label = "YGOPro"
    object_types: ClassVar = {kind: ObjType(kind, role) for kind, role in _ROLES.items()}
    roles: ClassVar = {role: XRefRole(warn_dangling=True) for role in _ROLES.values()}
    initial_data: ClassVar = {"pages": {}, "objects": {}, "stamps": {}}

    @property
    def _pages(self) -> dict[str, PageContent]:
        pages: dict[str, PageContent] = self.data["pages"]
        return pages

    @property
    def _objects(self) -> dict[str, tuple[str, Address]]:
        objects: dict[str, tuple[str, Address]] = self.data["objects"]
        return objects

    @property
    def stamps(self) -> dict[str, str]:
        """By page, a digest of what it was read from."""
        stamps: dict[str, str] = self.data["stamps"]
        return stamps

    def note_page(self, name: str, content: PageContent) -> None:
        self._pages[name] = content

    def written_pages(self) -> Iterator[WrittenPage]:
        titles = {name: title.astext() for name, title in self.env.titles.items()}
        for name, page in self._pages.items():
            part = titles.get(f"{name.partition('/')[0]}/index", "")
            yield WrittenPage(
                name,
                titles[name],
                part,
                page.blocks,
                page.passages,
                page.targets,
                self.stamps[name],
                page.wordings,
                self.env.metadata[name].get(TRANSLATION),
            )

    def read_pages(self) -> ReadPages:
        return {Path(self.env.doc2path(name)): page.parts for name, page in sorted(self._pages.items())}

    def note_sources(self, sources: Sources) -> None:
        definition = sources.definition
        self._objects.clear()
        for entry in addresses.entries(definition):
            self._objects[entry.name] = addresses.kind_of(entry), addresses.entry_address(entry)
        indexes = [
            addresses.REFERENCE,
            addresses.CONSTANTS,
            addresses.TYPES,
            addresses.VARIABLES,
            addresses.CARDS,
        ]
        indexes += [addresses.EDOPRO] if definition.foreign else []
        indexes += map(addresses.namespace_page, addresses.namespaces(definition))
        indexes += map(addresses.family_page, definition.families)
        for page in indexes:
            self._objects[page.removesuffix("/index")] = "page", Address(page)
        if not sources.has_reference:  # A link to it then shows as plain words.
            self._objects.update({name: (kind, _NOWHERE) for name, (kind, _) in self._objects.items()})
        if sources.showcase:
            for name in ("pack",) if sources.has_reference else ("pack", "cards"):
                self._objects[name] = "page", Address(sources.showcase.page)

    def clear_doc(self, docname: str) -> None:
        self._pages.pop(docname, None)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        self._pages.update({name: page for name, page in otherdata["pages"].items() if name in docnames})

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for name, (kind, address) in self._objects.items():
            if address == _NOWHERE:
                continue
            yield (
                name,
                name,
                kind,
                address.page,
                address.anchor,
                _NOT_SEARCHED if kind == "page" else _SEARCHED,
            )

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> Any:
        found = self.resolve_any_xref(env, fromdocname, builder, target, node, contnode)
        return next((reference for role, reference in found if role == f"ygo:{typ}"), None)

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, Any]]:
        if not (found := self._objects.get(canonical_name(target))):
            return []
        kind, (page, anchor) = found
        if not page and makes_a_site(builder):
            return [(f"ygo:{_ROLES[kind]}", nodes.inline("", "", contnode))]
        if not makes_a_site(builder):  # There is no such page to link to.
            return [(f"ygo:{_ROLES[kind]}", nodes.reference("", "", contnode))]
        return [(f"ygo:{_ROLES[kind]}", make_refnode(builder, fromdocname, page, anchor, contnode))]


def domain_of(env: BuildEnvironment) -> YgoDomain:
    return cast(YgoDomain, env.get_domain(YgoDomain.name))
