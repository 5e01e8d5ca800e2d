"""Deals the cards of a random duel around one card."""

import re
from collections import defaultdict
from dataclasses import dataclass
from random import Random

from ygodoc._cards.card import Card, is_faulty
from ygodoc._cards.catalog import Catalog
from ygodoc._faults import UsageError, did_you_mean
from ygoengine import constants as c

SUBJECT_ID = 1
"""The card that a duel is dealt around is placed first."""
EXTRA_DECK = c.TYPE_FUSION | c.TYPE_SYNCHRO | c.TYPE_XYZ | c.TYPE_LINK
_PASSCODE = re.compile(rb"\b[0-9]{5,9}\b")
_ARCHETYPE = re.compile(rb"SetCard[(,]\s*(0x[0-9a-fA-F]+)")
_FILLER_PLACES = (
    *("you.monster", "you.monster", "you.hand", "you.grave", "you.deck", "you.deck"),
    *("opp.monster", "opp.monster", "opp.hand", "opp.grave", "opp.deck", "opp.deck"),
)
_MOST_IN_A_ROW = 4
_MOST_NAMED, _MOST_KIN = 3, 5
_ODDS_OF_DEFENSE = 0.25
_HIGHEST_WITHOUT_TRIBUTE = 4
_MAIN_ARCHETYPE = 0xFFF


@dataclass(frozen=True, slots=True)
class Placement:
    call: str
    """Such as `you.hand`."""
    code: int
    name: str
    options: str = ""
    definition: str = ""
    """For a card that is made up: the call of `define`, which stands in place of the passcode."""
    sequel: str = ""
    """Lua that goes on to set the card up."""

    def lua(self, variable: str) -> str:
        arguments = ", ".join(filter(None, [self.definition or str(self.code), self.options]))
        comment = "" if self.definition else f" -- {' '.join(self.name.split())}"
        return f"local {variable} = {self.call}({arguments}){comment}" + (self.sequel and f"\n{self.sequel}")


def _passcodes(catalog: Catalog) -> list[int]:
    """Those of the databases, or without any the project's, except the cards that are faulty on purpose."""
    in_databases = {code for database in catalog.databases for code in database.names}
    sound = (code for code, card in catalog.project_cards.items() if not is_faulty(card))
    return sorted(in_databases or sound)


def scripted_cards(catalog: Catalog) -> list[int]:
    return [code for code in _passcodes(catalog) if catalog.script_path(f"c{code}.lua")]


def passcode_of(wanted: str, catalog: Catalog) -> int:
    """For a name or a passcode on the command line. Raises UsageError."""
    card = catalog.card(int(wanted)) if wanted.isdecimal() else catalog.named(wanted)
    if card is None:
        hint = did_you_mean(wanted, catalog.names()) or " Give its database with --cdb."
        raise UsageError(f'There is no card "{wanted}".{hint}')
    return card.data.code


class Dealer:
    """The seeds that users of `compare` have saved depend on each number that `deal` draws."""

    def __init__(self, catalog: Catalog, scripted: list[int]) -> None:
        self._catalog = catalog
        self._scripted = [card for card in map(catalog.card, scripted) if card]
        cards = [card for card in map(catalog.card, _passcodes(catalog)) if card]
        plain = (c.TYPE_MONSTER | c.TYPE_NORMAL, c.TYPE_MONSTER | c.TYPE_NORMAL | c.TYPE_TUNER)
        self._plain = [card for card in cards if card.data.type in plain]
        stock = (
            card for card in catalog.project_cards.values() if card.folder and card.folder.name == "stock"
        )
        self._staples = [card for card in stock if not card.data.type & (c.TYPE_MONSTER | c.TYPE_RITUAL)]
        self._by_archetype: defaultdict[int, list[Card]] = defaultdict(list)
        for card in [*self._scripted, *self._plain]:
            for setcode in card.data.setcodes:
                self._by_archetype[setcode & _MAIN_ARCHETYPE].append(card)

    def deal(self, subject: Card, random: Random) -> list[Placement]:
        """The subject first, then cards it may work with, plain monsters, and a few that interfere."""
        friends = [subject, *self.related(subject, random)]
        placements = [_place("you", card, random, is_subject=card is subject) for card in friends]
        if self._plain:
            placements += (
                _place_filler(call, self._filler(subject, random), random) for call in _FILLER_PLACES
            )
        for side in ("you", "opp"):
            others = [random.choice(pool) for pool in (self._staples, self._scripted) if pool]
            placements += (_place(side, card, random) for card in others)
        return _fitting(placements)

    def related(self, subject: Card, random: Random) -> list[Card]:
        """Some of the cards that its script names, and some of its archetypes."""
        script = self._catalog.script(f"c{subject.data.code}.lua") or b""
        mentioned = map(self._catalog.card, sorted(set(map(int, _PASSCODE.findall(script)))))
        named = [card for card in mentioned if card and card is not subject and self.is_playable(card)]
        setcodes = sorted({*subject.data.setcodes, *(int(n, 16) for n in _ARCHETYPE.findall(script))})
        kin = [card for setcode in setcodes for card in self._by_archetype.get(setcode & _MAIN_ARCHETYPE, ())]
        return _some(named, _MOST_NAMED, random) + _some(kin, _MOST_KIN, random)

    def is_playable(self, card: Card) -> bool:
        has_script = self._catalog.script_path(f"c{card.data.original_code}.lua")
        return not card.data.type & c.TYPE_TOKEN and bool(has_script or card.data.type & c.TYPE_NORMAL)

    def _filler(self, subject: Card, random: Random) -> Card:
        """Often one that is like the subject, so that materials and filters find something."""
        trait = random.choice(["race", "attribute", "level", None])
        wanted = trait and getattr(subject.data, trait)
        alike = [card for card in self._plain if trait and getattr(card.data, trait) == wanted]
        fitting = alike or [card for card in self._plain if card.data.level <= _HIGHEST_WITHOUT_TRIBUTE]
        return random.choice(fitting or self._plain)


def _some(cards: list[Card], most: int, random: Random) -> list[Card]:
    return random.sample(cards, min(len(cards), most))


def _place(side: str, card: Card, random: Random, *, is_subject: bool = False) -> Placement:
    kind = card.data.type
    if kind & EXTRA_DECK:
        weights = {"extra": 3, "monster": 3, "grave": 1}
    elif kind & c.TYPE_MONSTER:
        weights = {"hand": 4, "monster": 3, "grave": 1, "deck": 0 if is_subject else 3}
    else:
        weights = {
            "facedown" if kind & c.TYPE_TRAP else "hand": 8,
            "grave": 1,
            "deck": 0 if is_subject else 2,
        }
        if side == "opp" and kind & c.TYPE_QUICKPLAY:
            weights["facedown"] = 16
        if kind & c.TYPE_CONTINUOUS:
            weights["faceup"] = 2
    [place] = random.choices(list(weights), list(weights.values()))
    return Placement(f"{side}.{place}", card.data.code, card.name)


def _place_filler(call: str, card: Card, random: Random) -> Placement:
    if call.endswith("monster") and random.random() < _ODDS_OF_DEFENSE:
        position = random.choice(["POS_FACEUP_DEFENSE", "POS_FACEDOWN_DEFENSE"])
        return Placement(call, card.data.code, card.name, f"{{pos={position}}}")
    return Placement(call, card.data.code, card.name)


def _fitting(placements: list[Placement]) -> list[Placement]:
    """Without the cards that would leave no zone free."""
    used: defaultdict[str, int] = defaultdict(int)
    kept = []
    for placement in placements:
        row = placement.call.replace("facedown", "faceup")
        used[row] += 1
        if used[row] <= _MOST_IN_A_ROW or not row.endswith(("monster", "faceup")):
            kept.append(placement)
    return kept


def setup_lines(placements: list[Placement]) -> list[str]:
    """One entry for each card, which is named `c1`, `c2` and so on, like its id."""
    return [each.lua(f"c{number}") for number, each in enumerate(placements, 1)]
