"""The pages that are made from the definition.

They never become Sphinx documents: a thousand doctrees cost ten times what the pages themselves do.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from ygodoc._definition import Constant, Definition, Example, Family, Function, NamedType, Topic
from ygodoc._definition.entries import Placed
from ygodoc._site import addresses
from ygodoc._site.addresses import Address
from ygodoc._site.calculators import calculator
from ygodoc._site.markup import plain_text

Menu = tuple[str, Sequence[tuple[str, Address]]]
"""A heading in the sidebar, with its links."""

_NAMESPACES = {
    "Card": "Ask about one card, or change it. Usually called as methods: `c:GetAttack()`.",
    "Duel": "Find and choose cards, carry out actions, and read the state of the duel.",
    "Effect": "Build an effect, and read one back. Usually called as methods: `e:GetHandler()`.",
    "Group": "Sets of cards: filter, count, combine and choose. Usually called as methods: `g:GetFirst()`.",
    "aux": "The Lua helpers of `utility.lua` and `procedure.lua`. `Auxiliary` is the same table as `aux`.",
    "Debug": "Print messages and set up puzzles.",
}
_SOURCES = {
    "core": "Built into the core",
    "utility": "Lua helper in `utility.lua`",
    "procedure": "Lua helper in `procedure.lua`",
    "project": "Lua helper of this project",
}
_AFFECTS = {
    "cards": "Affects cards",
    "players": "Affects players: needs `EFFECT_FLAG_PLAYER_TARGET`",
    "cards or players": "Affects cards or players",
    "duel": "Affects the whole duel",
}
_HEARD_BY = {"single": "Reaches the card's own effects", "field": "Reaches field effects"}


@dataclass(frozen=True, slots=True)
class GeneratedPage:
    name: str
    title: str
    template: str
    sources: Set[Path]
    """The files that it is made from. A partial build makes the page if it is given one of them."""
    context: Mapping[str, Any] = field(default_factory=dict)
    summary: str = ""
    menus: Sequence[Menu] = ()
    examples: Sequence[Example] = ()
    """The template receives them, drawn, as `duels`."""


def anchor(text: str) -> str:
    return re.sub(r"[^\w.]+", "-", text).strip("-")


def reference_pages(
    definition: Definition, used_in: Callable[[str], list[tuple[str, str]]]
) -> Iterator[GeneratedPage]:
    """`used_in` gives the name and title of each written page that uses an API name."""
    entry_page = partial(_entry_page, definition, used_in)
    main = main_menu(definition)
    namespaces = []
    for namespace in addresses.namespaces(definition):
        topics = [topic for topic in definition.topics if topic.namespace == namespace]
        summary = _NAMESPACES.get(namespace, "")
        namespaces.append((namespace, namespace, summary, sum(len(topic.functions) for topic in topics)))
        topic_menu = (
            f"{namespace} topics",
            [(topic.title, addresses.topic_address(topic)) for topic in topics],
        )
        page = addresses.namespace_page(namespace)
        context = {"topics": topics}
        yield GeneratedPage(
            page, namespace, "namespace", _files(topics), context, summary, [main, topic_menu]
        )
        for topic in topics:
            trail = [(namespace, Address(page)), (topic.title, addresses.topic_address(topic))]
            for function in topic.functions:
                yield entry_page(function, trail, [_sibling_menu(topic, function), main])

    families = (
        "Constants",
        [(f.title, Address(addresses.family_page(f.slug))) for f in definition.families.values()],
    )
    for family in definition.families.values():
        page = addresses.family_page(family.slug)
        context_of_family = _family_context(definition, family)
        yield GeneratedPage(
            page,
            family.title,
            "family",
            _files(family.constants),
            context_of_family,
            family.summary,
            [main, families],
        )
        trail = [("Constants", Address(addresses.CONSTANTS)), (family.title, Address(page))]
        for constant in filter(addresses.has_own_page, family.constants):
            yield entry_page(constant, trail, [main, families])

    types = "Types", [(name, addresses.entry_address(entry)) for name, entry in definition.types.items()]
    for named_type in definition.types.values():
        yield entry_page(named_type, [("Types and callbacks", Address(addresses.TYPES))], [main, types])

    yield GeneratedPage(
        addresses.REFERENCE,
        "Reference",
        "reference",
        _files(definition.topics),
        {"namespaces": namespaces},
        menus=[main],
    )
    yield GeneratedPage(
        addresses.CONSTANTS,
        "Constants",
        "constants",
        _files(definition.families.values()),
        menus=[main, families],
    )
    yield GeneratedPage(
        addresses.TYPES,
        "Types and callbacks",
        "types",
        _files(definition.types.values()),
        menus=[main, types],
    )
    if definition.foreign:
        examples = [example for name in definition.foreign.values() for example in name.examples]
        yield GeneratedPage(
            addresses.EDOPRO,
            "EDOPro's names",
            "edopro",
            _files(definition.foreign.values()),
            {"anchor": anchor},
            menus=[main],
            examples=examples,
        )


def main_menu(definition: Definition) -> Menu:
    pages = [("Overview", addresses.REFERENCE)]
    pages += [(name, addresses.namespace_page(name)) for name in addresses.namespaces(definition)]
    pages += [("Constants", addresses.CONSTANTS), ("Types and callbacks", addresses.TYPES)]
    pages += [("EDOPro's names", addresses.EDOPRO)] if definition.foreign else []
    pages += [("Teaching cards", addresses.CARDS)]
    return "Reference", [(title, Address(page)) for title, page in pages]


def _files(entries: Iterable[Placed]) -> set[Path]:
    return {entry.origin.path for entry in entries}


def _sibling_menu(topic: Topic, function: Function) -> Menu:
    siblings = [other for other in topic.functions if other.internal == function.internal]
    return topic.title, [
        (other.name.rpartition(".")[2], addresses.entry_address(other)) for other in siblings
    ]


def _family_context(definition: Definition, family: Family) -> dict[str, Any]:
    topics: dict[tuple[str, str], list[Constant]] = {}
    for constant in family.constants:
        title = constant.topic or ""
        topics.setdefault((anchor(title.lower()), title), []).append(constant)
    return {"family": family, "topics": topics, "calculator": calculator(definition, family.slug)}


def _entry_page(
    definition: Definition,
    used_in: Callable[[str], list[tuple[str, str]]],
    entry: Function | Constant | NamedType,
    trail: list[tuple[str, Address]],
    menus: list[Menu],
) -> GeneratedPage:
    context = {
        "entry": entry,
        "kind": {Function: "function", Constant: "constant"}.get(type(entry), "type"),
        "trail": trail,
        "facts": list(_facts(entry)),
        "related": [found for name in entry.related if (found := definition.find(name))],
        "guides": used_in(entry.name),
        "calculator": calculator(definition, entry.name) if isinstance(entry, NamedType) else None,
    }
    summary = plain_text(entry.summary)
    return GeneratedPage(
        addresses.entry_page(entry),
        entry.name,
        "entry",
        _files([entry]),
        context,
        summary,
        menus,
        entry.examples,
    )


def _facts(entry: Function | Constant | NamedType) -> Iterator[str]:
    if isinstance(entry, Function):
        yield _SOURCES[entry.source]
        if entry.internal:
            yield "Internal: not meant for card scripts"
        if entry.acts:
            yield "Acts on the duel" + (": refused in a condition or a check" if entry.acts is True else "")
        if not entry.returns and not entry.internal:
            yield "Returns nothing"
    elif isinstance(entry, Constant) and entry.event:
        yield from (_HEARD_BY[listener] for listener in entry.event.heard_by)
    elif isinstance(entry, Constant) and entry.effect and entry.effect.types:
        yield "Works with " + ", ".join(f"`{name}`" for name in entry.effect.types)
        yield _AFFECTS[entry.effect.affects]
