"""What the playground's page offers to start from, and the choices of its form."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from ygodoc._board import cardface
from ygodoc._cards.archive import passcode_step, tokens_of
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._deferred import translated
from ygodoc._messages import gettext, pgettext
from ygodoc._playground.worker.form import form_of, single_flags
from ygodoc._playground.worker.work import script_name, script_text
from ygodoc._runner.duel.wire import lua_string
from ygoengine import constants as c
from ygoengine.carddata import CardData

_FIRST_PASSCODE = 190000001
_PASSCODES_KEPT = 1000
_NEAR = 900
_BLANK = Card(
    CardData(
        _FIRST_PASSCODE,
        type=c.TYPE_MONSTER | c.TYPE_EFFECT,
        level=4,
        attribute=c.ATTRIBUTE_EARTH,
        race=c.RACE_WARRIOR,
        attack=1000,
        defense=1000,
    ),
    "My Card",
)
_BLANK_SCRIPT = "local s,id,o=GetID()\nfunction s.initial_effect(c)\n\t--{comment}\nend\n"
_ABILITIES = (
    *(c.TYPE_EFFECT, c.TYPE_TUNER, c.TYPE_PENDULUM, c.TYPE_FLIP),
    *(c.TYPE_SPIRIT, c.TYPE_UNION, c.TYPE_DUAL, c.TYPE_TOON),
)
_EXTRA_DECK = c.TYPE_FUSION | c.TYPE_SYNCHRO | c.TYPE_XYZ | c.TYPE_LINK


class Starter(NamedTuple):
    card: Card
    duel: str = ""
    """One that plays the card. If there is none, the card is just placed."""
    others: Sequence[str] = ()
    """The names of the duel's other cards."""
    recipe: str = ""
    """The title of the page that the card is from, if that is a recipe."""


def starters_json(
    starters: Iterable[Starter],
    catalog: Catalog,
    names: Iterable[str],
    translate: Callable[[Card], Card] = lambda card: card,
) -> str:
    """`names` are those of the cards that a reader may place. `translate` gives a card's text and strings."""
    code = _free_passcode(catalog)
    listed = [
        {"card": each.card.name, "recipe": each.recipe, "work": _work(each, catalog, code, translate)}
        for each in starters
    ]
    script = _BLANK_SCRIPT.format(comment=" ".join(gettext("Make the card's effects here.").split()))
    blank = {
        "cards": [form_of(_BLANK) | {"code": str(code), "script": script}],
        "scripts": {},
        "duel": _placed(_BLANK),
    }
    stored = {"blank": blank, "starters": listed, "names": sorted(names), "choices": _choices()}
    return json.dumps(stored, separators=(",", ":"))


def _free_passcode(catalog: Catalog) -> int:
    """The first of a run that no card of the site has, since a reader's card would hide that one."""
    starts = count(_FIRST_PASSCODE, _PASSCODES_KEPT)
    return next(
        start for start in starts if not any(map(catalog.card, range(start, start + _PASSCODES_KEPT)))
    )


def _work(
    starter: Starter, catalog: Catalog, passcode: int, translate: Callable[[Card], Card]
) -> dict[str, Any]:
    """A copy of the card and its Tokens, under names and passcodes that no teaching card has."""
    first = starter.card
    cards = list(dict.fromkeys([first, *tokens_of(catalog, first)]))
    takes_steps = re.search(rb"\bid\s*\+\s*o\b", catalog.script(script_name(first)) or b"")
    scale = passcode_step(passcode) // passcode_step(first.data.code) if takes_steps else 1
    distances = {card.data.code: (card.data.code - first.data.code) * scale for card in cards}
    # A script may find a Token that is near it as `id+1` or `id+o`. Any other it names by its passcode.
    codes = {
        code: passcode + (distance if 0 <= distance < _NEAR else _NEAR + index)
        for index, (code, distance) in enumerate(distances.items())
    }
    changes = {name: name for name in starter.others}
    changes |= {card.name: f"My {card.name}" for card in cards} | {
        str(old): str(new) for old, new in codes.items()
    }
    forms = []
    for written in cards:
        card = translate(written)
        if "card_string" in starter.duel:  # The duel expects them as they were written.
            card = replace(card, strings=written.strings)
        copy = replace(card, data=replace(card.data, code=codes[card.data.code]), name=changes[card.name])
        script = script_text(catalog.script(script_name(card)) or b"")
        forms.append(
            form_of(copy)
            | {"text": _changed(card.text.strip(), changes), "script": _changed(script, changes)}
        )
    return {"cards": forms, "scripts": {}, "duel": _changed(starter.duel or _placed(first), changes)}


def _changed(text: str, changes: Mapping[str, str]) -> str:
    """The longest first, since one card's name may hold another's."""
    words = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))
    return re.sub(rf"(?:\b|(?<=\bc)(?=\d))(?:{words})(?!\w)", lambda match: changes[match[0]], text)


def _placed(card: Card) -> str:
    return (
        f"local card = you.{'extra' if card.data.type & _EXTRA_DECK else 'hand'}({lua_string(card.name)})\n"
    )


def _choices() -> dict[str, Any]:
    names = cardface.kinds()
    monsters = (0, c.TYPE_RITUAL, c.TYPE_FUSION, c.TYPE_SYNCHRO, c.TYPE_XYZ, c.TYPE_LINK)
    usual = dict.fromkeys(monsters, c.TYPE_EFFECT) | {c.TYPE_NORMAL: 0, c.TYPE_NORMAL | c.TYPE_TOKEN: 0}
    kinds = [(c.TYPE_MONSTER | flags, names[cardface.frame_classes(flags)], usual[flags]) for flags in usual]
    spells = (0, c.TYPE_QUICKPLAY, c.TYPE_CONTINUOUS, c.TYPE_EQUIP, c.TYPE_FIELD, c.TYPE_RITUAL)
    traps = (0, c.TYPE_CONTINUOUS, c.TYPE_COUNTER)
    for flags in (*(c.TYPE_SPELL | flag for flag in spells), *(c.TYPE_TRAP | flag for flag in traps)):
        kinds.append((flags, cardface.spell_or_trap_line(flags), 0))
    markers: list[object] = [
        (flag, arrow, translated(name)) for flag, (arrow, name) in cardface.MARKERS.items()
    ]
    markers.insert(len(markers) // 2, None)  # The middle of the grid.
    abilities = [(flag, cardface.type_line(flag, 0)) for flag in _ABILITIES]
    abilities.append((c.TYPE_SPSUMMON, pgettext("card form", "Special Summon only")))
    return {
        "kinds": kinds,
        "abilities": abilities,
        "attributes": [(flag, cardface.attribute_text(flag)) for flag in single_flags("attribute").values()],
        "races": [(flag, cardface.type_line(0, flag)) for flag in single_flags("race").values()],
        "markers": markers,
        "types": single_flags("type"),
    }
