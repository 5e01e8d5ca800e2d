"""Deals a duel in which one effect has a good chance of being used."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from ygodoc._backends import BackendFactory
from ygodoc._backends.masks import flags
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._playtest import props
from ygodoc._playtest.clues import Wish
from ygodoc._playtest.made_up import Draft, Motif
from ygodoc._playtest.props import Deed
from ygodoc._playtest.staging import Staging
from ygodoc._playtest.survey import Aim, Survey, survey_of
from ygodoc._playtest.table import Cue, Table
from ygodoc._random_duels.deal import EXTRA_DECK, Dealer, Placement, scripted_cards
from ygoengine import constants as c

_FILLER = {
    c.LOCATION_MZONE: (0, 0, 1, 1, 2),
    c.LOCATION_SZONE: (0, 0, 1),
    c.LOCATION_HAND: (0, 1, 1, 2),
    c.LOCATION_GRAVE: (0, 0, 1, 2),
    c.LOCATION_DECK: (0, 2, 3, 3, 3, 5),
}
"""How many other cards a side may get in each place."""
_AT_HAND = (c.LOCATION_HAND, c.LOCATION_DECK)
_LIFE_POINTS = (500, 2000, 4000, 8000, 8000, 12000)
_ODDS_OF_A_WISH, _ODDS_OF_ANOTHER_WISH, _ODDS_OF_A_LOOSE_TRAIT = 0.92, 0.2, 0.3
_ODDS_OF_FULL_ZONES, _ODDS_OF_KIN, _ODDS_OF_BOTH_SIDES = 0.08, 0.35, 0.3
_MOST_KIN = 3


@dataclass(frozen=True, slots=True)
class Plan:
    """A duel that has been dealt, and how to play it."""

    aim: Aim
    placements: list[Placement]
    cues: list[Cue]
    idle: set[int]
    favourites: set[int]
    spoilers: set[int]
    attackers: tuple[int, ...]
    """The players who are keen to attack."""
    turns: int
    """How many may end while the effect has not been used."""


class AimedDealer:
    def __init__(self, catalog: Catalog, engine: BackendFactory) -> None:
        self._catalog, self._engine = catalog, engine
        self._surveys: dict[int, Survey] = {}

    def survey(self, card: Card) -> Survey:
        if card.data.code not in self._surveys:
            self._surveys[card.data.code] = survey_of(card, self._engine, self._catalog)
        return self._surveys[card.data.code]

    def deal(self, survey: Survey, aim: Aim, random: Random, spoilers: list[Deed]) -> Plan:
        """With the same state of `random`, other `spoilers` give the same board."""
        table = Table(random, _motif(survey, aim, random), self._real_card)
        staging = Staging(table, survey, aim)
        staging.stage()
        side = staging.side
        table.zones = 5 if random.random() < _ODDS_OF_FULL_ZONES else 4
        wishes = [wish for wish in staging.wishes if random.random() < _ODDS_OF_A_WISH]
        wishes += (
            wish
            for wish in survey.script.whole.wishes
            if wish not in staging.wishes and random.random() < _ODDS_OF_ANOTHER_WISH
        )
        cues, table.cues = table.cues, []
        for wish in wishes:
            _grant(table, side, wish, aim)
        table.cues += cues  # Pendulum Scales come first.
        self._add_kin(table, side, survey.card)
        _add_filler(table, side, aim, [wish for wish in wishes if not wish.most])
        for wish in staging.wishes if props.REDIRECT in spoilers else ():
            _grant(table, side, wish, aim)  # So that there is another card to target.
        chained = {staging.add_spoiler(deed) for deed in spoilers}
        first = table.placements[0]
        table.placements[0] = replace(first, sequel=_players(aim, random))
        attackers = random.choice(((0,), (1,), (0, 1))) if staging.is_battle else ()
        return Plan(
            aim, table.placements, table.cues, table.idle, table.favourites, chained, attackers, staging.turns
        )

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self._catalog, scripted_cards(self._catalog))

    def _real_card(self, code: int, location: int) -> tuple[Card, bool] | None:
        card = self._catalog.card(code)
        if card is None:
            return None
        if not card.data.has_script or not self._dealer.is_playable(card):
            return card, not card.data.has_script
        survey = self.survey(card)
        return card, survey.does_load and survey.may_start_in(location)

    def _add_kin(self, table: Table, side: int, subject: Card) -> None:
        """Real cards start where a game would have them, so that none is in an impossible state."""
        random = table.random
        if random.random() < _ODDS_OF_KIN:
            related = self._dealer.related(subject, random)
            for card in random.sample(related, min(len(related), _MOST_KIN)):
                place = c.LOCATION_EXTRA if card.data.type & EXTRA_DECK else random.choice(_AT_HAND)
                if not card.data.has_script or self.survey(card).does_load:
                    table.place(side, place, card.data, card.name)


def _motif(survey: Survey, aim: Aim, random: Random) -> Motif:
    data, clues = survey.card.data, aim.clues

    def one_of(prefix: str, own: int, every: int) -> int:
        named = [flag for mask in clues.constants(prefix) for flag in flags(mask & every)]
        return random.choice([*named, *flags(own & every)] or flags(every))

    archetypes = [each for each in clues.asked("IsSetCard") if 0 < each <= 0xFFFF] or list(data.setcodes)
    return Motif(
        one_of("RACE_", data.race, c.RACE_ALL),
        one_of("ATTRIBUTE_", data.attribute, c.ATTRIBUTE_ALL),
        random.choice((data.level or 4, 4, random.randint(1, 8))),
        list(dict.fromkeys(filter(None, archetypes))),
        random.choice((0, 0, 0.9) if clues.mentions("GetClassCount", "check") else (0.3, 0.7, 0.9)),
    )


def _grant(table: Table, side: int, wish: Wish, aim: Aim) -> None:
    random, loose = table.random, aim.clues.loose
    sides = [(who, places) for who, places in ((side, wish.own), (1 - side, wish.other)) if places]
    if len(sides) > 1 and random.random() > _ODDS_OF_BOTH_SIDES:
        sides = [random.choice(sides)]
    for who, places in sides:
        for _ in range(random.randint(wish.fewest, wish.most)):
            is_vague = loose and random.random() < (
                _ODDS_OF_A_LOOSE_TRAIT if wish.traits else 2 * _ODDS_OF_A_LOOSE_TRAIT
            )
            table.make_up(who, places, wish.traits or (random.choice(loose) if is_vague else ()))


def _add_filler(table: Table, side: int, aim: Aim, to_leave_empty: list[Wish]) -> None:
    random, loose = table.random, aim.clues.loose
    for who in (side, 1 - side):
        for location, counts in _FILLER.items():
            if any(location & (wish.own if who == side else wish.other) for wish in to_leave_empty):
                continue
            wanted = 5 if table.zones == 5 and location == c.LOCATION_MZONE else random.choice(counts)
            for _ in range(wanted - table.counts[who, location] // 2):
                is_like = loose and random.random() < _ODDS_OF_A_LOOSE_TRAIT
                draft = table.draft(location, random.choice(loose)) if is_like else Draft(random, location)
                if location != c.LOCATION_SZONE or table.counts[who, location] < 2:
                    table.place_draft(who, draft)


def _players(aim: Aim, random: Random) -> str:
    """Lua for the LP and the draw of each turn, where the card cares."""
    draws = int(
        aim.outline.code in (c.EVENT_PREDRAW, c.EVENT_DRAW) or aim.clues.mentions("PHASE_DRAW", "DRAW_COUNT")
    )
    has_lp = aim.clues.mentions("GetLP")
    if not draws and not has_lp:
        return ""
    points = [random.choice(_LIFE_POINTS) if has_lp else 8000 for _ in range(2)]
    return " ".join(f"Debug.SetPlayerInfo({who}, {each}, 0, {draws})" for who, each in enumerate(points))
