"""Moving a card into a zone of the field."""

from enum import Enum
from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import destruction, sending
from ygoengine.changes.bookkeeping import count_limits, negation, placement, registry, resets, ties
from ygoengine.changes.raising import events, move_events
from ygoengine.geometry import FIELD_ZONE, PENDULUM_ZONES
from ygoengine.questions import effects, uniqueness, zones
from ygoengine.records.card import THIS_TURN, Card, Cause
from ygoengine.records.game import Game


class Occasion(Enum):
    ORDINARY = "ordinary"
    RETURN = "back from being banished for a while"
    TRAP_MONSTER = "a Trap Monster becomes a Trap again"


class Entry(NamedTuple):
    mover: int
    side: int
    location: int
    positions: int
    zones: int = zones.ANY_ZONE
    pendulum: bool = False
    occasion: Occasion = Occasion.ORDINARY


def _find_zone(game: Game, card: Card, entry: Entry) -> int | None:
    mover, side, location = entry.mover, entry.side, entry.location
    if location == k.LOCATION_SZONE and entry.zones == 1 << FIELD_ZONE and card.data.type & k.TYPE_FIELD:
        if old := game.sides[side].spells[FIELD_ZONE]:
            sending.send_to_grave_by_rule(game, [old], Cause(k.REASON_RULE, None, old.controller))
            game.dispatch.adjust_all()
        return FIELD_ZONE
    if entry.pendulum and card.data.type & k.TYPE_PENDULUM:
        wanted = [i for i in (0, 1) if entry.zones >> i & 1] or [0, 1]
        free = sum(
            1 << PENDULUM_ZONES[i] for i in wanted if zones.check_location(game, side, k.LOCATION_PZONE, i)
        )
        return choices.select_place(game, mover, side, location, free) if free else None
    reason = k.LOCATION_REASON_CONTROL if card.location == k.LOCATION_MZONE else zones.ARRIVING
    room = zones.usable_zones(game, card, side, location, mover, reason, entry.zones)
    if room.places <= 0:
        return None
    if entry.zones.bit_count() == 1 and entry.zones > 0:
        return entry.zones.bit_length() - 1
    return choices.select_place(game, mover, side, location, room.free)


def _cannot_return(game: Game, card: Card, entry: Entry) -> bool:
    face_up = not entry.positions & k.POS_FACEDOWN
    clashes = face_up and uniqueness.breaks_unique_on_field(game, card, entry.side, entry.location)
    return clashes or bool(card.status & k.STATUS_FORBIDDEN)


def _reset_on_entering(game: Game, card: Card, entry: Entry) -> None:
    """Drop what the card cannot take along."""
    on_field, changes_row = card.location & k.LOCATION_ONFIELD, card.location != entry.location
    if entry.occasion is Occasion.RETURN:
        card.drop_reason(k.REASON_TEMPORARY)
    elif changes_row:
        becoming = effects.first(game, card, k.EFFECT_PRE_MONSTER)
        stays_a_trap = entry.occasion is Occasion.TRAP_MONSTER or (becoming and becoming.value & k.TYPE_TRAP)
        leaving = k.RESET_LEAVE | (0 if stays_a_trap else k.RESET_MSCHANGE) if on_field else 0
        resets.by_event(game, card, k.RESET_TOFIELD | leaving)
        ties.clear_card_targets(game, card)
    if not on_field:
        card.effect_relations.clear()
    if changes_row and entry.occasion is not Occasion.TRAP_MONSTER:
        card.status &= ~THIS_TURN


def _become_monster(game: Game, card: Card, mover: int) -> None:
    code = k.EFFECT_MUST_USE_MZONE
    for demand in (*effects.on_player(game, 0, code), *effects.on_player_and_card(game, 1, card, code)):
        allowed = zones.demanded_zones(game, demand, card, card.controller, mover, k.LOCATION_REASON_CONTROL)
        if allowed >> card.sequence & 1:
            count_limits.use_count_limit(game, demand)
    if becoming := effects.first(game, card, k.EFFECT_PRE_MONSTER):
        trap = k.TYPE_TRAPMONSTER | card.data.type if becoming.value & k.TYPE_TRAP else 0
        resets.by_code(game, card, k.EFFECT_PRE_MONSTER)
        until = k.RESET_EVENT | k.RESETS_STANDARD & ~k.RESET_TURN_SET
        registry.register_single_effect(
            game, card, k.EFFECT_CHANGE_TYPE, k.TYPE_MONSTER | becoming.value | trap, until
        )


def move_to_field(game: Game, card: Card, entry: Entry, *, enable: bool = False) -> bool:
    """Move a card into a zone, as `Duel.MoveToField` does. A card that finds no room goes to the GY."""
    location, returning = entry.location, entry.occasion is Occasion.RETURN
    there = (card.location, card.controller, card.in_pendulum_zone) == (location, entry.side, entry.pendulum)
    if there or location not in (k.LOCATION_MZONE, k.LOCATION_SZONE) or not entry.positions:
        return False
    sequence = None if returning and _cannot_return(game, card, entry) else _find_zone(game, card, entry)
    if sequence is None:
        sending.send_to_grave_by_rule(
            game, [card], game.cause(k.REASON_RULE) if returning else Cause(k.REASON_RULE)
        )
        return False
    _reset_on_entering(game, card, entry)
    position = entry.positions
    if location == k.LOCATION_MZONE:
        position = choices.select_position(
            game, entry.mover, card, 0 if card.data.type & k.TYPE_LINK else position
        )
    ties.remove_overlay_card(game, card)
    placement.move_card(game, card, entry.side, location, sequence, position, pendulum=entry.pendulum)
    card.status &= ~k.STATUS_LEAVE_CONFIRMED
    stranded = ties.unequip_all(game, card) if location != k.LOCATION_MZONE else set()
    if card.previous.location == k.LOCATION_SZONE:
        ties.unequip(game, card)
    if location == k.LOCATION_MZONE:
        _become_monster(game, card, entry.mover)
    if enable:
        negation.enable_effects(game, card)
    misplaced = returning and location == k.LOCATION_MZONE and not card.data.type & k.TYPE_MONSTER
    if not misplaced:
        move_events.raise_move_to_field_events(game, card, entry.mover)
    negation.adjust_negation(game)
    destruction.destroy_for_lost_target(game, stranded)
    if location != k.LOCATION_MZONE:
        sending.send_lost_overlay(game, [card])
    if misplaced:
        sending.send_to_grave_by_rule(game, [card])
    events.run_pending(game)
    return True


def move_to_field_suspended(game: Game, card: Card, entry: Entry) -> bool:
    """Move a card into a zone with its effects suspended, for the caller to enable once it has arrived."""
    negation.suspend_effects(game, card)
    return move_to_field(game, card, entry)
