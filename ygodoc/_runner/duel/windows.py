"""The prompts at which a player may make a move, as opposed to questions."""

from typing import TypeAlias

from ygodoc._deferred import gettext
from ygoengine import prompts as p

STATEMENT_DESCRIPTION = 0x7FFFFFF0
"""Marks the effect through which a statement acts. No example sees it on offer."""

OpenState: TypeAlias = p.MainCommand | p.BattleCommand
Window: TypeAlias = p.ChainWindow | p.EffectYesNo
"""A response window, or a lone optional trigger."""
Chance: TypeAlias = OpenState | Window

LONE_TRIGGER, LONE_PHASE_TRIGGER = 221, 0
"""The descriptions with which an `EffectYesNo` offers a trigger. A script may ask with 0 too."""


def offers(chance: Chance) -> dict[int, p.Offer]:
    """By index in the prompt."""
    if isinstance(chance, p.EffectYesNo):
        return {0: p.Offer(chance.card, chance.description)}
    return {i: offer for i, offer in enumerate(chance.offers) if offer.description != STATEMENT_DESCRIPTION}


def cards_to_activate(chance: Chance) -> list[p.CardRef]:
    return [offer.card for offer in offers(chance).values() if offer.kind is p.OfferKind.CARD]


def offers_trigger(chance: Chance) -> bool:
    if isinstance(chance, p.ChainWindow):
        return chance.triggers and bool(cards_to_activate(chance))
    return isinstance(chance, p.EffectYesNo)


def is_for_responses(chance: Chance | None) -> bool:
    """Whether it is a window for fast effects that may be passed. Two such passes in a row close a chain."""
    if not isinstance(chance, p.ChainWindow):
        return False
    return not chance.triggers and not any(offer.forced for offer in chance.offers)


def take(chance: Chance, index: int) -> p.Answer:
    if isinstance(chance, OpenState):
        return p.Command(p.Verb.ACTIVATE, index)
    return True if isinstance(chance, p.EffectYesNo) else index


def decline(window: Window) -> p.Answer:
    if isinstance(window, p.EffectYesNo):
        return False
    return next((index for index, offer in enumerate(window.offers) if offer.forced), None)


def next_phase(state: OpenState) -> tuple[str, p.Command | None]:
    """The name of the phase that follows, and the command that enters it if that is allowed."""
    if isinstance(state, p.MainCommand):
        return gettext("the Battle Phase"), p.Command(p.Verb.TO_BATTLE) if state.can_battle else None
    return gettext("Main Phase 2"), p.Command(p.Verb.TO_MAIN2) if state.can_main2 else None


def statement_index(state: OpenState) -> int | None:
    found = (i for i, offer in enumerate(state.offers) if offer.description == STATEMENT_DESCRIPTION)
    return next(found, None)


def commands(state: OpenState, verb: str) -> list[tuple[p.Command, p.CardRef]]:
    """What an open state offers for a move such as `summon`."""
    if isinstance(state, p.BattleCommand):
        lists = {"attack": {p.Verb.ATTACK: state.attackers}}
    else:
        lists = {
            "summon": {p.Verb.SUMMON: state.summonable},
            "special_summon": {p.Verb.SPECIAL_SUMMON: state.special_summonable},
            "reposition": {p.Verb.REPOSITION: state.repositionable},
            "set": {p.Verb.SET_MONSTER: state.settable_monsters, p.Verb.SET_SPELL: state.settable_spells},
        }
    return [
        (p.Command(kind, index), card)
        for kind, cards in lists.get(verb, {}).items()
        for index, card in enumerate(cards)
    ]
