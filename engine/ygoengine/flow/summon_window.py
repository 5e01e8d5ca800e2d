"""What all Summons by the rules share: the chance to negate them, and their success."""

from collections.abc import Sequence

from ygoengine import constants as k
from ygoengine.changes.actions import sending
from ygoengine.changes.bookkeeping import count_limits, negation
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events, listeners
from ygoengine.flow import windows
from ygoengine.questions import effects
from ygoengine.records.card import Card, Cause, oldest_first
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_UNDER_WAY = k.STATUS_SUMMONING | k.STATUS_FLIP_SUMMONING
_NEGATED = k.STATUS_SUMMON_DISABLED | k.STATUS_FLIP_SUMMON_DISABLED
_ATTEMPTS = {
    k.EVENT_SUMMON: (k.EFFECT_CANNOT_DISABLE_SUMMON, k.EVENT_SUMMON_NEGATED),
    k.EVENT_FLIP_SUMMON: (k.EFFECT_CANNOT_DISABLE_FLIP_SUMMON, k.EVENT_FLIP_SUMMON_NEGATED),
    k.EVENT_SPSUMMON: (k.EFFECT_CANNOT_DISABLE_SPSUMMON, k.EVENT_SPSUMMON_NEGATED),
}


def offer_negation(
    game: Game, cards: list[Card], code: int, cause: Cause, costs: Sequence[Effect]
) -> list[Card]:
    """Announce the attempt, and return the monsters whose Summon stands. The rest are cleared away."""
    protection, _ = _ATTEMPTS[code]
    exposed = [] if game.chain else [card for card in cards if not effects.has(game, card, protection)]
    game.summoning.negated = False
    if exposed:
        for card in exposed:
            card.status &= ~_NEGATED
        events.raise_event(game, exposed, code, cause, cause.player)
        listeners.match_effects(game)
        windows.respond(game, windows.Window.SUMMON)
    standing = [card for card in cards if card not in exposed or card.status & _UNDER_WAY]
    sworn_for = [cause.effect, *costs] if cause.effect else costs
    if standing:
        count_limits.keep_oaths(game, *sworn_for)
    elif game.summoning.negated:
        for effect in sworn_for:
            count_limits.undo_oaths(game, effect, cause.player)
    game.summoning.gemini = False
    if len(standing) < len(cards):
        sending.send_to_grave_by_rule(
            game, [c for c in cards if c.status & _NEGATED and c.location == k.LOCATION_MZONE]
        )
        adjustment.adjust_instantly(game)
    if not standing:
        windows.respond(game)
    return standing


def negate_summon(game: Game, cards: set[Card]) -> None:
    """Negate the Summon that is under way, as `Duel.NegateSummon` does."""
    code = next((code for code in _ATTEMPTS if game.events.find(code)), None)
    if code is None or (code != k.EVENT_SPSUMMON and len(cards) != 1):
        return
    protection, negated_event = _ATTEMPTS[code]
    gemini = code == k.EVENT_SUMMON and game.summoning.gemini
    # A Gemini gets this status before the window opens, so the core passes over its second Summon.
    if gemini and any(effects.has(game, card, k.EFFECT_DUAL_STATUS) for card in cards):
        return
    # These two are on the field already, so their own immunity counts.
    in_place = code == k.EVENT_FLIP_SUMMON or gemini
    negated = [
        card
        for card in oldest_first(cards)
        if not effects.has(game, card, protection)
        and (
            not in_place
            or (card.status & k.STATUS_FLIP_SUMMONING and effects.can_affect(game, game.reason_effect, card))
        )
    ]
    for card in negated:
        card.status &= ~(k.STATUS_FLIP_SUMMONING if in_place else k.STATUS_SUMMONING | k.STATUS_PROC_COMPLETE)
        card.status |= k.STATUS_FLIP_SUMMON_DISABLED if in_place else k.STATUS_SUMMON_DISABLED
    if negated:
        game.summoning.negated = True
        events.raise_event(game, cards, negated_event, game.cause(k.REASON_EFFECT), negated[-1].summon_player)
        listeners.match_effects(game)


def mark_summoned(game: Game, card: Card, status: int) -> None:
    """Let a monster count as Summoned, and its effects start to apply."""
    card.status &= ~_UNDER_WAY
    card.status |= status | k.STATUS_CANNOT_CHANGE_FORM
    negation.enable_effects(game, card)


def raise_material_events(game: Game, card: Card, code: int, cause: Cause) -> None:
    """Raise an event for the materials of a monster."""
    events.raise_both(game, oldest_first(card.materials), code, cause, cause.player)


def finish_summon(game: Game, player: int, timing: int, *, in_chain: bool) -> None:
    """Process a Summon's events, and open the window for them.

    A Summon that an effect asked for leaves the window to the chain that it belongs to.
    """
    events.process_events(game)
    if not in_chain:
        game.sides[player].timing |= timing
        adjustment.adjust_all(game)
        windows.respond(game)
