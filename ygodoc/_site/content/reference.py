"""The pages that are made from the definition."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from ygodoc._definition import AnyEntry, Constant, Definition, Function, NamedType, Placed, Variable
from ygodoc._koishipro.names import LOADERS
from ygodoc._messages import N_, gettext, pgettext, translations_in_use
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address
from ygodoc._site.content.calculators import calculator
from ygodoc._site.content.pages import GeneratedPage, Menu
from ygodoc._site.content.prose import comma, plain_text
from ygodoc._site.content.upstream import differences_from_upstream
from ygoengine.bindings.table import has_body

_NAMESPACES = {
    "Card": N_("Ask about one card, or change it. Usually called as methods: `c:GetAttack()`."),
    "Duel": N_("Find and choose cards, carry out actions, and read the state of the duel."),
    "Effect": N_("Build an effect, and read one back. Usually called as methods: `e:GetHandler()`."),
    "Group": N_(
        "Sets of cards: filter, count, combine and choose. Usually called as methods: `g:GetFirst()`."
    ),
    "aux": N_(
        "The Lua helpers of `utility.lua` and `procedure.lua`. `Auxiliary` is the same table as `aux`."
    ),
    "Debug": N_("Print messages and set up puzzles."),
}
_DEFINED_IN = {
    "core": N_("Built into the core"),
    "koishipro": N_("Built into KoishiPro's core: not in the plain client"),
    "utility": N_("Lua helper in `utility.lua`"),
    "procedure": N_("Lua helper in `procedure.lua`"),
    "project": N_("Lua helper of this project"),
}
_VARIABLE_IN = _DEFINED_IN | {
    "utility": N_("Lua variable in `utility.lua`"),
    "procedure": N_("Lua variable in `procedure.lua`"),
    "project": N_("Lua variable of this project"),
}
_AFFECTS = {
    "cards": N_("Affects cards"),
    "players": N_("Affects players: needs `EFFECT_FLAG_PLAYER_TARGET`"),
    "cards or players": N_("Affects cards or players"),
    "duel": N_("Affects the whole duel"),
}
_SETTINGS = {
    "code": "`Effect.SetCode`",
    "range": "`Effect.SetRange`",
    "target_range": "`Effect.SetTargetRange`",
    "target": "`Effect.SetTarget`",
    "value": "`Effect.SetValue`",
    "operation": "`Effect.SetOperation`",
    "label_object": "`Effect.SetLabelObject`",
}
_INTERNAL = N_("Internal: not meant for card scripts")
_HEARD_BY = {"single": N_("Reaches the card's own effects"), "field": N_("Reaches field effects")}


def reference_pages(definition: Definition) -> list[GeneratedPage]:
    return _kept_pages(definition, translations_in_use())


@lru_cache(maxsize=2)
def _kept_pages(definition: Definition, _translations: object) -> list[GeneratedPage]:
    """Kept between the builds of `ygodoc serve`."""
    return list(_pages(definition))


def _pages(definition: Definition) -> Iterator[GeneratedPage]:
    main = main_menu(definition)
    yield from _function_pages(definition, main)
    yield from _constant_pages(definition, main)

    types = definition.types.values()
    menus = [main, _menu(pgettext("of values", "Types"), types)]
    yield GeneratedPage(addresses.TYPES, gettext("Types and callbacks"), "types", _files(types), menus=menus)
    for named_type in types:
        yield _entry_page(
            definition, named_type, [(gettext("Types and callbacks"), Address(addresses.TYPES))], menus[::-1]
        )

    variables = definition.variables.values()
    menus = [main, _menu(gettext("Variables"), variables)]
    yield GeneratedPage(
        addresses.VARIABLES, gettext("Variables"), "variables", _files(variables), menus=menus
    )
    for variable in variables:
        yield _entry_page(
            definition, variable, [(gettext("Variables"), Address(addresses.VARIABLES))], menus[::-1]
        )

    if foreign := definition.foreign.values():
        examples = [example for name in foreign for example in name.examples]
        yield GeneratedPage(
            addresses.EDOPRO,
            gettext("EDOPro's names"),
            "edopro",
            _files(foreign),
            menus=[main],
            examples=examples,
        )


def _function_pages(definition: Definition, main: Menu) -> Iterator[GeneratedPage]:
    tiles = []
    for name in addresses.namespaces(definition):
        topics = [topic for topic in definition.topics if topic.namespace == name]
        page, summary = addresses.namespace_page(name), gettext(_NAMESPACES.get(name, ""))
        tiles.append((name, summary, sum(len(topic.functions) for topic in topics)))
        links = [(topic.title, addresses.topic_address(topic)) for topic in topics]
        yield GeneratedPage(page, name, "namespace", _files(topics), {"topics": topics}, summary, [main])
        for topic, link in zip(topics, links, strict=True):
            for internal in (False, True):
                functions = [function for function in topic.functions if function.internal == internal]
                trail, menus = [(name, Address(page)), link], [_menu(topic.title, functions), main]
                yield from (_entry_page(definition, function, trail, menus) for function in functions)
    files = _files(definition.topics)
    yield GeneratedPage(
        addresses.REFERENCE, gettext("Reference"), "reference", files, {"tiles": tiles}, menus=[main]
    )


def _constant_pages(definition: Definition, main: Menu) -> Iterator[GeneratedPage]:
    families = definition.families.values()
    links = [(family.title, Address(addresses.family_page(family.slug))) for family in families]
    menus: list[Menu] = [main, (gettext("Constants"), links)]
    yield GeneratedPage(addresses.CONSTANTS, gettext("Constants"), "constants", _files(families), menus=menus)
    for family, (title, address) in zip(families, links, strict=True):
        topics: dict[str, list[Constant]] = {}
        for constant in family.constants:
            topics.setdefault(constant.topic or "", []).append(constant)
        context = {
            "family": family,
            "topics": topics,
            "notes": {c.name: [*_needs(c), *_history(c)] for c in family.constants},
            "calculator": calculator(definition, family.slug),
            "differences": {c.name: differences_from_upstream(definition, c) for c in family.constants},
        }
        files = _files(family.constants)
        yield GeneratedPage(address.page, title, "family", files, context, family.summary, menus[::-1])
        trail = [(gettext("Constants"), Address(addresses.CONSTANTS)), (title, address)]
        for topic, constants in topics.items():
            siblings = _menu(topic or title, constants)
            yield from (
                _entry_page(definition, c, trail, [siblings, main])
                for c in constants
                if addresses.has_own_page(c)
            )


def main_menu(definition: Definition) -> Menu:
    pages = [(gettext("Overview"), addresses.REFERENCE)]
    pages += [(name, addresses.namespace_page(name)) for name in addresses.namespaces(definition)]
    pages += [(gettext("Constants"), addresses.CONSTANTS), (gettext("Types and callbacks"), addresses.TYPES)]
    pages += [(gettext("Variables"), addresses.VARIABLES)]
    pages += [(gettext("EDOPro's names"), addresses.EDOPRO)] if definition.foreign else []
    pages += [(gettext("Teaching cards"), addresses.CARDS)]
    return gettext("Reference"), [(title, Address(page)) for title, page in pages]


def _files(entries: Iterable[Placed]) -> set[Path]:
    return {entry.origin.path for entry in entries}


def _menu(title: str, entries: Iterable[AnyEntry]) -> Menu:
    return title, [(entry.name.rpartition(".")[2], addresses.entry_address(entry)) for entry in entries]


def _entry_page(
    definition: Definition,
    entry: AnyEntry,
    trail: list[tuple[str, Address]],
    menus: list[Menu],
) -> GeneratedPage:
    context = {
        "entry": entry,
        "kind": addresses.kind_of(entry),
        "trail": trail,
        "differences": differences_from_upstream(definition, entry),
        "facts": [*_facts(entry), *_needs(entry), *_history(entry)],
        "related": [found for name in entry.related if (found := definition.find(name))],
        "calculator": calculator(definition, entry.name) if isinstance(entry, NamedType) else None,
    }
    return GeneratedPage(
        addresses.entry_page(entry),
        entry.name,
        "entry",
        _files([entry]),
        context,
        plain_text(entry.summary),
        menus,
        entry.examples,
        subject=entry.name,
    )


def _needs(entry: AnyEntry) -> Iterator[str]:
    """What `ygodoc check` asks of an effect that has the constant."""
    if isinstance(entry, Constant):
        if entry.needs:
            yield gettext("Needs {settings}").format(settings=_settings(entry.needs))
        if entry.waives:
            yield gettext("Does without {settings}").format(settings=_settings(entry.waives))


def _settings(needs: Iterable[str]) -> str:
    names = _SETTINGS | {"scope": gettext("`EFFECT_TYPE_SINGLE` or `EFFECT_TYPE_FIELD`")}
    return pgettext("between the items of a list", "; ").join(names[need] for need in needs)


def _history(entry: AnyEntry) -> Iterator[str]:
    for old in entry.old_names:
        fact = gettext("Replaces {name}. {note}") if old.note else gettext("Was called {name}")
        yield fact.format(name=old.name, note=old.note)
    if isinstance(entry, Function):
        for params in entry.old_params:
            yield gettext("Once took `({parameters})`").format(parameters=",".join(params))


def _facts(entry: AnyEntry) -> Iterator[str]:
    if isinstance(entry, Function):
        yield gettext(_DEFINED_IN[entry.source])
        if entry.source == "koishipro" and not (entry.name in LOADERS or has_body(entry.name)):
            yield gettext("Not in ygodoc's engine: a duel that calls it needs KoishiPro's core")
        if entry.internal:
            yield gettext(_INTERNAL)
        if entry.acts is True:
            yield gettext("Acts on the duel: refused in a condition or a check")
        elif entry.acts:
            yield gettext("Acts on the duel: not for a condition or a check")
        if not entry.returns and not entry.internal:
            yield gettext("Returns nothing")
    elif isinstance(entry, Variable):
        yield gettext(_VARIABLE_IN[entry.source])
        if entry.internal:
            yield gettext(_INTERNAL)
    elif isinstance(entry, Constant) and entry.event:
        yield from (gettext(_HEARD_BY[listener]) for listener in entry.event.heard_by)
    elif isinstance(entry, Constant) and entry.effect and entry.effect.types:
        yield gettext("Works with {types}").format(
            types=comma().join(f"`{name}`" for name in entry.effect.types)
        )
        yield gettext(_AFFECTS[entry.effect.affects])
