"""Attaching and detaching Xyz material."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import destruction, replacement, sending
from ygoengine.changes.bookkeeping import negation, placement, rechecks, resets, ties
from ygoengine.changes.raising import events, listeners, move_events
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import search
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_AS_MATERIAL = k.REASON_XYZ | k.REASON_MATERIAL
_DETACH, _USE_THIS_INSTEAD = 12, 219


def add_overlay_cards(game: Game, holder: Card, cards: set[Card]) -> None:
    """Attach cards to a monster as Xyz material, as `Duel.Overlay` does."""
    materials = [card for card in search.in_board_order(game, cards) if card.overlay_target is not holder]
    stranded: set[Card] = set()
    for card in materials:
        card.cause = card.cause._replace(reason=_AS_MATERIAL)
        resets.by_event(game, card, k.RESET_LEAVE | k.RESET_OVERLAY)
        ties.unequip(game, card)
        stranded |= ties.unequip_all(game, card)
        ties.clear_card_targets(game, card)
        if card.overlay_target:
            ties.remove_overlay_card(game, card)
        else:
            negation.suspend_effects(game, card)
            placement.remove_card(game, card)
            rechecks.recheck(game, card)
        ties.add_overlay_card(game, holder, card)
    for code in (k.EVENT_LEAVE_GRAVE, k.EVENT_LEAVE_DECK):
        left = [
            card for card in materials if move_events.DEPARTURE_EVENTS.get(card.previous.location) == code
        ]
        events.raise_both(game, left, code, game.cause(_AS_MATERIAL))
    listeners.match_effects(game)
    if not stranded:
        game.dispatch.adjust_instantly()
    events.run_pending(game)
    destruction.destroy_for_lost_target(game, stranded)


def ways_to_detach(
    game: Game, player: int, among: list[Card], least: int, reason: int
) -> list[Effect | None]:
    """The ways to pay this much Xyz material. None is really detaching it."""
    code = k.EFFECT_OVERLAY_REMOVE_REPLACE
    return replacement.ways_to_pay(game, code, player, least, reason, affordable=len(among) >= least)


def remove_overlay_cards(
    game: Game, player: int, among: list[Card], least: int, most: int, reason: int
) -> int:
    """Detach Xyz material that `player` chooses, and return how much was paid."""
    ways = ways_to_detach(game, player, among, least, reason)
    if not ways:
        return 0
    replaced = 0
    if stand_in := replacement.choose_way(game, player, ways, _DETACH, _USE_THIS_INSTEAD):
        replaced = replacement.pay_instead(game, stand_in, player, least | most << 16, reason)
        if replaced >= most:
            return replaced
    remaining = [card for card in among if card.overlay_target]
    optional = stand_in is not None and replaced >= least
    chosen = choices.cancelable_select(
        game, player, remaining, max(least - replaced, 0), most - replaced, optional
    )
    if chosen is None and optional:
        raise CrashError(Crash.DETACHING_CANCELLED)
    return replaced + sending.send_to(game, chosen or [], k.LOCATION_GRAVE, game.cause(reason, player))
