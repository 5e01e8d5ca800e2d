"""Where each page of the reference is. These addresses are public: other sites link to them."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ygodoc._definition import (
    AnyEntry,
    Constant,
    Definition,
    Function,
    Topic,
    Variable,
    canonical_name,
)
from ygodoc._faults import Fault
from ygodoc._translation.texts import original

REFERENCE = "api/index"
CONSTANTS = "api/constants/index"
TYPES = "api/types/index"
VARIABLES = "api/variables"
EDOPRO = "api/edopro"
CARDS = "cards/index"
PACK = "cards/pack"
PLAYGROUND = "playground"

PageUrl = Callable[[str], str]
"""Gives the URL of a Sphinx page name."""

_WINDOWS_DEVICE = re.compile(r"aux|con|prn|nul|com\d|lpt\d", re.IGNORECASE)


class Address(NamedTuple):
    page: str
    """A Sphinx page name: the path from the site's root, without `.html`."""
    anchor: str = ""

    def url(self, page_url: PageUrl) -> str:
        return page_url(self.page) + (f"#{self.anchor}" if self.anchor else "")


def anchor(text: str) -> str:
    return re.sub(r"[^\w.]+", "-", text).strip("-")


def heading_anchor(title: str) -> str:
    """The same in every language."""
    return anchor(original(title).lower())


def _folder(namespace: str) -> str:
    # Windows allows no folder named `aux`.
    return {"aux": "auxiliary", "": "global"}.get(namespace, namespace.lower())


def namespace_page(namespace: str) -> str:
    return f"api/{_folder(namespace)}/index"


def topic_address(topic: Topic) -> Address:
    return Address(namespace_page(topic.namespace), topic.slug)


def family_page(slug: str) -> str:
    return f"api/constants/{slug}"


def card_page(code: int) -> str:
    return f"cards/{code}"


def foreign_address(name: str) -> Address:
    return Address(EDOPRO, anchor(name))


def entry_page(entry: AnyEntry) -> str:
    if isinstance(entry, Function | Variable):
        return f"api/{_folder(entry.namespace)}/{entry.name.rpartition('.')[2]}"
    return f"api/{'constants' if isinstance(entry, Constant) else 'types'}/{entry.name}"


def has_own_page(entry: AnyEntry) -> bool:
    """A constant with only a summary is just a row on its family's page."""
    if not isinstance(entry, Constant):
        return True
    return bool(entry.description or entry.mistake or entry.examples or entry.event or entry.effect)


def entry_address(entry: AnyEntry) -> Address:
    if isinstance(entry, Constant) and not has_own_page(entry):
        return Address(family_page(entry.family), entry.name)
    return Address(entry_page(entry))


def entries(definition: Definition) -> Iterator[AnyEntry]:
    yield from definition.functions.values()
    yield from definition.constants.values()
    yield from definition.types.values()
    yield from definition.variables.values()


def kind_of(entry: AnyEntry) -> str:
    return {Function: "function", Constant: "constant", Variable: "variable"}.get(type(entry), "type")


def namespaces(definition: Definition) -> list[str]:
    present = {topic.namespace for topic in definition.topics}
    usual = [name for name in ("Card", "Duel", "Effect", "Group", "aux", "Debug") if name in present]
    return usual + sorted(present.difference(usual))


def find_address(definition: Definition, name: str) -> Address | None:
    """For a function, constant or type, a namespace, or a wildcard such as `EVENT_*`."""
    if entry := definition.find(name):
        return entry_address(entry)
    namespace = canonical_name(name.removesuffix(".*") + ".")[:-1]
    if any(topic.namespace == namespace for topic in definition.topics):
        return Address(namespace_page(namespace))
    if name.endswith("_*"):
        families = [c.family for c in definition.constants.values() if c.name.startswith(name[:-1])]
        return Address(family_page(max(families, key=families.count))) if families else None
    return None


def clashes(definition: Definition) -> Iterator[Fault]:
    """Entries whose page some file system could not hold."""
    taken = {namespace_page(namespace): "an index" for namespace in namespaces(definition)}
    taken |= dict.fromkeys([CONSTANTS, TYPES], "an index")
    taken |= {family_page(slug): f"the family `{slug}`" for slug in definition.families}
    for entry in filter(has_own_page, entries(definition)):
        page = entry_page(entry).lower()
        other = "a Windows device" if _WINDOWS_DEVICE.fullmatch(posixpath.basename(page)) else taken.get(page)
        if other:
            message = f"The page of `{entry.name}` would have the same file name as {other}. Rename it."
            yield Fault(entry.origin.path, entry.origin.line, message)
        taken[page] = f"`{entry.name}`"
