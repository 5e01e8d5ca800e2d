"""Changing battle positions, and turning cards face-up or face-down."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import destruction, disabled_zones, entering, sending
from ygoengine.changes.bookkeeping import negation, placement, resets, ties
from ygoengine.changes.raising import events, listeners
from ygoengine.questions import effects, position_changes, search, stats, zones
from ygoengine.records.card import (
    ARRIVAL_NEGATED,
    BEING_SUMMONED,
    FLIP_SUMMON_STATUS,
    POSITION_BITS,
    SUMMON_METHOD_BITS,
    Card,
    Cause,
    oldest_first,
)
from ygoengine.records.effect import ACTIVATED
from ygoengine.records.game import Game


def _can_take(game: Game, card: Card, position: int, cause: Cause) -> bool:
    hides = card.is_faceup and position & k.POS_FACEDOWN and not card.data.type & k.TYPE_TOKEN
    return bool(card.location & k.LOCATION_ONFIELD) and not (
        card.data.type & k.TYPE_LINK
        or card.status & BEING_SUMMONED
        or position == card.position
        or not effects.can_affect(game, cause.effect, card)
        or (hides and not position_changes.can_turn_set(game, card, cause.player))
        or (cause.effect and effects.has(game, card, k.EFFECT_CANNOT_CHANGE_POS_E))
    )


def without_spell_zone(game: Game, traps: set[Card], player: int, chooser: int) -> set[Card]:
    """Those of `player`'s Trap Monsters that cannot go back to being Traps."""
    own = {card for card in traps if card.controller == player}
    if not own:
        return own
    disabled_zones.recount(game)
    return choices.select_surplus(
        game, chooser, own, zones.usable_zones(game, None, player, k.LOCATION_SZONE, player, 0).places
    )


def revert_to_trap(game: Game, card: Card, position: int) -> None:
    """Move a Trap Monster back to the Spell & Trap Zone."""
    player = card.controller
    entry = entering.Entry(
        player, player, k.LOCATION_SZONE, position, occasion=entering.Occasion.TRAP_MONSTER
    )
    entering.move_to_field(game, card, entry)


def _turn_face_up(game: Game, card: Card, cause: Cause, enable: bool) -> None:
    placement.renew_field_id(game, card)
    card.count_id = card.field_id
    if not enable:
        negation.refresh_status(game, card)
    elif cause.effect and cause.effect.type & ACTIVATED and card.location == k.LOCATION_MZONE:
        game.flipped_by_link.add(card)
    else:
        negation.enable_effects(game, card)


def _turn_set(game: Game, card: Card) -> None:
    card.status &= ~(ARRIVAL_NEGATED | FLIP_SUMMON_STATUS)
    resets.by_event(game, card, k.RESET_TURN_SET)
    ties.clear_card_targets(game, card)
    card.status |= k.STATUS_SET_TURN
    negation.suspend_effects(game, card)
    card.previous = card.previous._replace(location=0)
    card.summon_location = 0
    card.summon_type &= ~k.SUMMON_TYPE_FLIP
    if card.summon_type & k.SUMMON_TYPE_PENDULUM == k.SUMMON_TYPE_PENDULUM:
        card.summon_type &= ~SUMMON_METHOD_BITS
    card.spsummon_counts = [0, 0]


def _take_position(game: Game, card: Card, position: int) -> int:
    if card.data.type & k.TYPE_TOKEN and position & k.POS_FACEDOWN:
        position = k.POS_FACEUP_DEFENSE
    card.previous = card.previous._replace(position=card.position)
    card.position = position
    if position & k.POS_DEFENSE and not effects.has(game, card, k.EFFECT_DEFENSE_ATTACK):
        card.status |= k.STATUS_ATTACK_CANCELED
    card.status |= k.STATUS_JUST_POS
    game.sides[card.controller].timing |= k.TIMING_POS_CHANGE
    return position


def _becomes_a_trap(game: Game, card: Card, position: int) -> bool:
    return bool(
        card.is_faceup and position & k.POS_FACEDOWN and stats.card_type(game, card) & k.TYPE_TRAPMONSTER
    )


def change_position(game: Game, wanted: dict[Card, int], cause: Cause, *, enable: bool = False) -> int:
    """Change the positions of cards together, and return how many changed.

    `wanted` has each card's new position, perhaps with NO_FLIP_EFFECT.
    """
    cards = {
        card for card in oldest_first(wanted) if _can_take(game, card, wanted[card] & POSITION_BITS, cause)
    }
    traps = {card for card in cards if _becomes_a_trap(game, card, wanted[card])}
    players = (cause.player, 1 - cause.player)
    homeless = {card for player in players for card in without_spell_zone(game, traps, player, cause.player)}
    reverting = search.in_board_order(game, traps - homeless)
    flipped, changed, stranded = [], [], set()
    for card in search.in_board_order(game, cards - homeless):
        old = card.position
        new = _take_position(game, card, wanted[card] & POSITION_BITS)
        if old & k.POS_FACEDOWN and new & k.POS_FACEUP:
            _turn_face_up(game, card, cause, enable)
            if card.location == k.LOCATION_MZONE:
                flipped.append(card)
                events.raise_single_event(game, card, k.EVENT_FLIP, cause, value=wanted[card] >> 16)
        if card.location == k.LOCATION_MZONE:
            changed.append(card)
            events.raise_single_event(game, card, k.EVENT_CHANGE_POS, cause)
        if new & k.POS_FACEDOWN:
            if old & k.POS_FACEUP:
                _turn_set(game, card)
            stranded |= ties.unequip_all(game, card)
            ties.unequip(game, card)
    game.dispatch.adjust_instantly()
    if flipped:
        events.raise_event(game, flipped, k.EVENT_FLIP, cause)
    events.raise_both(game, reverting, k.EVENT_SSET, cause)
    if changed:
        events.raise_event(game, changed, k.EVENT_CHANGE_POS, cause)
    listeners.match_effects(game)
    for card in reverting:
        revert_to_trap(game, card, k.POS_FACEDOWN)
    events.run_pending(game)
    destruction.destroy_for_lost_target(game, stranded)
    sending.send_to_grave_by_rule(game, homeless)
    game.operated = cards - traps
    return len(game.operated)
