"""Carrying out a move to a pile: redirections, resets and what the cards leave behind."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks, replacement
from ygoengine.changes.bookkeeping import negation, placement, resets, ties
from ygoengine.changes.raising import events, listeners, move_events
from ygoengine.questions import attack_defense, effects, movement, names, search, zones
from ygoengine.records.card import ARRIVAL_NEGATED, FLIP_SUMMON_STATUS, Card, Cause, Profile, turned_face_up
from ygoengine.records.chain import Event
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_TIMINGS = {
    k.LOCATION_GRAVE: k.TIMING_TOGRAVE,
    k.LOCATION_HAND: k.TIMING_TOHAND,
    k.LOCATION_DECK: k.TIMING_TODECK,
    k.LOCATION_REMOVED: k.TIMING_REMOVE,
}


_PLACE_IN_SPELL_ZONE = 97


def _is_there_already(card: Card) -> bool:
    return (card.location, card.controller) == card.destination[:2]


def _record_previous_state(game: Game, card: Card) -> None:
    data, added = card.data, names.added(game, card, k.EFFECT_ADD_SETCODE)
    if not card.is_faceup:
        printed = data.type, data.level, data.level, data.attribute, data.race, data.attack, data.defense
        card.last_on_field = Profile(*names.printed_codes(card), added, *printed)
    elif card.location == k.LOCATION_MZONE:
        card.last_on_field = attack_defense.profile(game, card)
    else:
        now = attack_defense.profile(game, card)
        card.last_on_field = card.last_on_field._replace(
            code=now.code, second_code=now.second_code, added_setcodes=added, type=now.type
        )


def _leaves_the_field(card: Card) -> bool:
    return bool(card.location & k.LOCATION_ONFIELD) and not card.status & ARRIVAL_NEGATED


def _prepare_to_leave(game: Game, cards: list[Card], cause: Cause) -> None:
    for card in cards:
        if card.location & k.LOCATION_ONFIELD:
            _record_previous_state(game, card)
    move_events.raise_with_own_causes(
        game, list(filter(_leaves_the_field, cards)), k.EVENT_LEAVE_FIELD_P, cause
    )
    events.process_events(game)
    for card in cards:
        negation.suspend_effects(game, card)
    negation.adjust_negation(game)


def _redirect_to(card: Card, location: int, sequence: int) -> None:
    card.add_reason(k.REASON_REDIRECT)
    card.destination = card.destination._replace(location=location, sequence=sequence)


def _redirect(game: Game, card: Card) -> None:
    if _leaves_the_field(card) and (place := movement.leave_field_redirect(game, card)):
        _redirect_to(card, *movement.unpack_place(place))
        card.drop_reason(k.REASON_TEMPORARY)
        card.destination = card.destination._replace(position=turned_face_up(card.destination.position))
    place = movement.arrival_redirect(game, card, card.destination.location)
    location, sequence = movement.unpack_place(place)
    if place and location != card.location:
        _redirect_to(card, location, sequence)


def _relocate(game: Game, card: Card) -> None:
    location, player, position, sequence = card.destination
    controller = (card.overlay_target or card).controller
    if controller in (0, 1):
        game.sides[controller].timing |= _TIMINGS.get(location, 0)
    if location in (k.LOCATION_HAND, k.LOCATION_DECK):
        card.status &= ~k.STATUS_PROC_COMPLETE
    pendulum = card.data.type & k.TYPE_PENDULUM and _leaves_the_field(card)
    if pendulum and location == k.LOCATION_GRAVE and movement.is_able_to_extra(game, card, player):
        location, position = k.LOCATION_EXTRA, k.POS_FACEUP_DEFENSE
    if (
        card.location == k.LOCATION_EXTRA
        and card.is_extra_deck_monster
        and location & (k.LOCATION_HAND | k.LOCATION_DECK)
    ):
        card.position = k.POS_FACEDOWN_DEFENSE
        placement.move_sequence(game, card, 0)
    elif card.overlay_target:
        ties.remove_overlay_card(game, card)
        card.previous = card.previous._replace(controller=controller)
        placement.add_card(game, card, player, location, sequence, position)
    elif not _is_there_already(card):
        placement.move_card(game, card, player, location, sequence, position)


def _offer_spell_zone(game: Game, card: Card) -> bool:
    """Offer to place a card in the Spell & Trap Zone instead of the GY."""
    player = card.controller
    room = zones.usable_zones(game, card, player, k.LOCATION_SZONE, player)
    if room.places <= 0 or not choices.select_yes_no(game, player, _PLACE_IN_SPELL_ZONE, card):
        return False
    sequence = choices.select_place(game, player, player, k.LOCATION_SZONE, room.free)
    placement.move_card(game, card, player, k.LOCATION_SZONE, sequence, k.POS_FACEUP)
    return True


def _remove_token(game: Game, token: Card) -> None:
    token.drop_reason(k.REASON_TEMPORARY)
    token.field_id = token.real_field_id = game.stamp()
    token.previous = token.place
    resets.by_event(game, token, k.RESET_LEAVE)
    token.effect_relations.clear()
    placement.remove_card(game, token)


def _reset_on_leaving(game: Game, card: Card, origin: int, *, diverted: bool) -> None:
    if card.status & ARRIVAL_NEGATED:
        card.previous = card.previous._replace(location=0)
    elif origin & k.LOCATION_ONFIELD:
        resets.by_event(game, card, k.RESET_LEAVE | (k.RESET_MSCHANGE if diverted else 0))
    card.status &= ~(k.STATUS_LEAVE_CONFIRMED | FLIP_SUMMON_STATUS | ARRIVAL_NEGATED)


def _arrive(game: Game, card: Card) -> None:
    negation.enable_effects(game, card)
    banished_token = not card.location and card.destination.location == k.LOCATION_REMOVED
    resets.by_destination(game, card, k.LOCATION_REMOVED if banished_token else card.location)
    negation.refresh_status(game, card)


def _move_all(game: Game, moving: Group, cause: Cause) -> set[Card]:
    """Move each card and raise the events of leaving. Returns those that were diverted to the field."""
    cards, diverted = moving.ordered, set()
    diversions = {
        card: effects.first(game, card, k.EFFECT_TO_GRAVE_REDIRECT_CB)
        for card in cards
        if card.destination.location == k.LOCATION_GRAVE
    }
    for card in cards:
        _redirect(game, card)
    holders = {card.overlay_target for card in cards if card.overlay_target}
    origins: dict[Card, int] = {}
    for card in search.in_board_order(game, cards):
        if card.data.type & k.TYPE_TOKEN:
            _remove_token(game, card)
            origins[card] = k.LOCATION_MZONE
            continue
        origin, diversion = card.location, diversions.get(card)
        origins[card] = 0 if card.status & ARRIVAL_NEGATED else origin
        if diversion and _offer_spell_zone(game, card):
            diverted.add(card)
            _reset_on_leaving(game, card, origin, diverted=True)
            ties.clear_card_targets(game, card)
            event = Event(0, moving, card.controller, 0, cause.effect, card.cause.reason, card.controller)
            callbacks.execute_operation(game, diversion, card.controller, event)
        else:
            _relocate(game, card)
            _reset_on_leaving(game, card, origin, diverted=False)
    for card in cards:
        _arrive(game, card)
    move_events.raise_leave_events(game, cards, origins, cause)
    move_events.raise_detach_event(game, holders, cause)
    listeners.match_effects(game)
    game.dispatch.adjust_instantly()
    events.run_pending(game)
    return diverted


def send_to_destination(game: Game, moving: Group, cause: Cause) -> int:
    """Move cards whose cause and destination are set."""
    replacement.offer_own_effects(game, k.EFFECT_SEND_REPLACE, moving, _is_there_already)
    cards = moving.ordered
    if cards:
        _prepare_to_leave(game, cards, cause)
        diverted = _move_all(game, moving, cause)
        for card in cards:
            if card not in diverted:
                ties.unequip(game, card)
        stranded = {equip for card in cards for equip in ties.unequip_all(game, card)}
        for card in cards:
            ties.clear_card_targets(game, card)
            card.last_material_count = len(card.overlay_cards)
        move_events.raise_arrival_events(game, cards, cause)
        game.dispatch.adjust_instantly()
        events.run_pending(game)
        game.dispatch.clear_away([equip for equip in stranded if equip.location == k.LOCATION_SZONE], cards)
    game.operated = set(cards)
    return len(cards)
