"""Loads a card in an empty duel, to learn which effects it has and what they need."""

from contextlib import closing, suppress
from dataclasses import dataclass

from ygodoc._backends import BackendFactory
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._playtest.clues import Clues, Script
from ygodoc._random_duels.deal import EXTRA_DECK, Placement, setup_lines
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.reasons import line_at
from ygodoc._runner.results import ExampleError
from ygoengine import constants as c
from ygoengine.errors import DuelError
from ygoengine.explaining.outline import Outline
from ygoengine.records.effect import ACTIVATED, SELF_DESTRUCTION_CODES

SUMMON_PROCEDURES = (
    c.EFFECT_SUMMON_PROC,
    c.EFFECT_LIMIT_SUMMON_PROC,
    c.EFFECT_SET_PROC,
    c.EFFECT_LIMIT_SET_PROC,
)
_ARRIVALS = {
    c.LOCATION_MZONE: (
        c.EVENT_SUMMON_SUCCESS,
        c.EVENT_SPSUMMON_SUCCESS,
        c.EFFECT_MATERIAL_CHECK,
        c.EFFECT_SPSUMMON_COST,
    ),
    c.LOCATION_GRAVE: (c.EVENT_TO_GRAVE,),
    c.LOCATION_REMOVED: (c.EVENT_REMOVE,),
}


@dataclass(frozen=True, slots=True)
class Aim:
    """One effect, which a duel is dealt to bring about."""

    outline: Outline
    clues: Clues

    @property
    def number(self) -> int:
        return self.outline.number

    @property
    def is_activated(self) -> bool:
        return bool(self.outline.type & ACTIVATED)

    @property
    def is_special_summon(self) -> bool:
        return self.outline.code == c.EFFECT_SPSUMMON_PROC

    @property
    def is_normal_summon(self) -> bool:
        return self.outline.code in SUMMON_PROCEDURES

    @property
    def is_lent(self) -> bool:
        """Whether the card gives it to the Xyz Monster that it is attached to."""
        return bool(self.outline.type & c.EFFECT_TYPE_XMATERIAL)

    @property
    def is_fleeting(self) -> bool:
        """Whether it applies and is over between two prompts, unnoticed, as a replacement does."""
        kind, code = self.outline.type, self.outline.code
        return code in SELF_DESTRUCTION_CODES or bool(
            kind & c.EFFECT_TYPE_CONTINUOUS and 0 < code < c.EVENT_STARTUP
        )

    @property
    def is_worth_a_duel(self) -> bool:
        """A Pendulum Summon is the same for every card."""
        return self.outline.code not in (c.EFFECT_SPSUMMON_PROC_G, c.EFFECT_REVIVE_LIMIT)

    @property
    def is_listed(self) -> bool:
        """Whether to tell the user if it is never used. What a helper adds behind the scenes is not."""
        is_own = not self.clues.words.isdisjoint(("CreateEffect", "Clone"))
        return self.is_activated or self.is_special_summon or (is_own and not self.is_normal_summon)


@dataclass(frozen=True, slots=True)
class Survey:
    card: Card
    script: Script
    aims: tuple[Aim, ...]
    does_load: bool

    def may_start_in(self, location: int) -> bool:
        """Whether to have been put there by a set-up is the same as to have got there in a game.

        It is not, if the script would have noted something on the way.
        """
        outlines, kind = [aim.outline for aim in self.aims], self.card.data.type
        if location & (c.LOCATION_SZONE | c.LOCATION_FZONE | c.LOCATION_PZONE):
            stays = kind & (c.TYPE_CONTINUOUS | c.TYPE_FIELD) and not kind & c.TYPE_MONSTER
            return bool(stays) and all(
                each.is_bare for each in outlines if each.type & c.EFFECT_TYPE_ACTIVATE
            )
        if location == c.LOCATION_MZONE and self.script.whole.mentions(
            "GetFlagEffectLabel", "GetLabelObject"
        ):
            return False
        events = (*_ARRIVALS.get(location, ()), c.EVENT_MOVE) if location in _ARRIVALS else ()
        return not any(each.code in events and not each.type & c.EFFECT_TYPE_TRIGGER_O for each in outlines)


def alone(card: Card) -> list[Placement]:
    return [Placement("you.extra" if card.data.type & EXTRA_DECK else "you.deck", card.data.code, card.name)]


def survey_of(card: Card, engine: BackendFactory, catalog: Catalog) -> Survey:
    """A card that does not load has no aims."""
    stage, outlines, does_load = Stage(engine, catalog), [], False
    with closing(stage.bridge.backend), suppress(ExampleError, DuelError):
        ExamplePlayer(stage).set_up("\n".join(setup_lines(alone(card))), 1)
        assert stage.explainer
        does_load = not stage.bridge.errors
        outlines = stage.explainer.outlines(card.data.code) if does_load else []
    name = f"c{card.data.original_code}.lua"
    script = Script(catalog.script(name) or b"", card.data.original_code)

    def aim(outline: Outline) -> Aim:
        made_at, *functions = (
            line.number if line and line.file == name else 0
            for line in map(line_at, (outline.place, *outline.functions))
        )
        return Aim(outline, script.about(made_at, functions))

    return Survey(card, script, tuple(map(aim, outlines)), does_load)
