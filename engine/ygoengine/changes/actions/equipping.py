"""Equipping a card to a monster."""

from ygoengine import constants as k
from ygoengine.changes.actions import disabled_zones, entering, positions, sending
from ygoengine.changes.bookkeeping import negation, registry, ties
from ygoengine.changes.raising import events
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects, stats, zones
from ygoengine.records.card import Card, Cause, oldest_first
from ygoengine.records.effect import STANDARD_RESET
from ygoengine.records.game import Game


def equip(game: Game, player: int, card: Card, monster: Card, *, face_up: bool, as_step: bool) -> bool:
    """Equip a card to a monster. It goes to the GY if there is no zone or no face-up monster."""
    if card is monster or not effects.can_affect(game, game.reason_effect, card):
        return False
    needs_zone = card.location != k.LOCATION_SZONE
    if needs_zone:
        disabled_zones.recount(game)
    no_room = needs_zone and not zones.has_spell_zone(game, card, player, player)
    if no_room or monster.location != k.LOCATION_MZONE or monster.position & k.POS_FACEDOWN:
        sending.send_to_grave_by_rule(game, [card])
        return False
    is_trap = stats.card_type(game, card) & k.TYPE_TRAP
    if card.equip_target:
        ties.cancel_card_target(game, card, card.equip_target)
        ties.unequip(game, card)
        negation.suspend_effects(game, card)
    elif needs_zone:
        position = k.POS_FACEUP if face_up or card.is_faceup else k.POS_FACEDOWN
        entering.move_to_field_suspended(
            game, card, entering.Entry(player, player, k.LOCATION_SZONE, position)
        )
    elif face_up and card.position & k.POS_FACEDOWN:
        positions.change_position(game, {card: k.POS_FACEUP}, Cause(player=player))
    ties.equip(game, card, monster)
    if not card.data.type & k.TYPE_EQUIP:
        code, kind = (k.EFFECT_ADD_TYPE, 0) if is_trap else (k.EFFECT_CHANGE_TYPE, k.TYPE_SPELL)
        registry.register_single_effect(
            game, card, code, k.TYPE_EQUIP | kind, STANDARD_RESET & ~k.RESET_LEAVE
        )
    if as_step:
        game.stepped_equips.add(card)
    else:
        game.sides[monster.controller].timing |= k.TIMING_EQUIP
        _take_effect(game, {card})
    return True


def _take_effect(game: Game, cards: set[Card]) -> None:
    for card in oldest_first(cards):
        if card.is_faceup:
            negation.enable_effects(game, card)
    negation.adjust_negation(game)
    for monster in oldest_first({card.equip_target for card in cards if card.equip_target}):
        events.raise_single_event(game, monster, k.EVENT_EQUIP, game.cause(), k.PLAYER_NONE, about=cards)
    events.raise_and_process(game, cards, k.EVENT_EQUIP, game.cause(), k.PLAYER_NONE)


def equip_complete(game: Game) -> None:
    """Let the cards that were equipped as steps take effect together."""
    if not all(card.equip_target for card in game.stepped_equips):
        raise CrashError(Crash.EQUIP_CAME_OFF)
    for side in game.sides:
        side.timing |= k.TIMING_EQUIP
    _take_effect(game, set(game.stepped_equips))
    game.dispatch.adjust_instantly()
    events.run_pending(game)
