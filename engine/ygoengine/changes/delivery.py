"""Carrying out a move to a pile: redirections, resets and what the cards leave behind."""

from ygoengine import constants as k
from ygoengine.changes import (
    callbacks,
    choices,
    destruction,
    events,
    move_events,
    negation,
    placement,
    replacement,
    resets,
    sending,
    settling,
    ties,
)
from ygoengine.questions import effects, movement, names, power, search, zones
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


def _remember(game: Game, card: Card) -> None:
    data, added = card.data, names.added(game, card, k.EFFECT_ADD_SETCODE)
    if not card.is_faceup:
        printed = data.type, data.level, data.level, data.attribute, data.race, data.attack, data.defense
        card.last_on_field = Profile(*names.printed_codes(card), added, *printed)
    elif card.location == k.LOCATION_MZONE:
        card.last_on_field = power.profile(game, card)
    else:
        now = power.profile(game, card)
        card.last_on_field = card.last_on_field._replace(
            code=now.code, second_code=now.second_code, added_setcodes=added, type=now.type
        )


def _leaves_the_field(card: Card) -> bool:
    return bool(card.location & k.LOCATION_ONFIELD) and not card.status & ARRIVAL_NEGATED


def _take_leave(game: Game, cards: list[Card], cause: Cause) -> None:
    for card in cards:
        if card.location & k.LOCATION_ONFIELD:
            _remember(game, card)
    move_events.report_each(game, list(filter(_leaves_the_field, cards)), k.EVENT_LEAVE_FIELD_P, cause)
    events.publish(game)
    for card in cards:
        negation.switch_off(game, card)
    negation.propagate(game)


def _turn_to(card: Card, location: int, sequence: int) -> None:
    card.add_reason(k.REASON_REDIRECT)
    card.destination = card.destination._replace(location=location, sequence=sequence)


def _redirect(game: Game, card: Card) -> None:
    if _leaves_the_field(card) and (place := movement.leave_field_redirect(game, card)):
        _turn_to(card, *movement.unpack_place(place))
        card.drop_reason(k.REASON_TEMPORARY)
        card.destination = card.destination._replace(position=turned_face_up(card.destination.position))
    place = movement.arrival_redirect(game, card, card.destination.location)
    location, sequence = movement.unpack_place(place)
    if place and location != card.location:
        _turn_to(card, location, sequence)


def _relocate(game: Game, card: Card) -> None:
    location, player, position, sequence = card.destination
    controller = (card.attached_to or card).controller
    if controller in (0, 1):
        game.sides[controller].timing |= _TIMINGS.get(location, 0)
    if location in (k.LOCATION_HAND, k.LOCATION_DECK):
        card.status &= ~k.STATUS_PROC_COMPLETE
    pendulum = card.data.type & k.TYPE_PENDULUM and _leaves_the_field(card)
    if pendulum and location == k.LOCATION_GRAVE and movement.to_extra(game, card, player):
        location, position = k.LOCATION_EXTRA, k.POS_FACEUP_DEFENSE
    if (
        card.location == k.LOCATION_EXTRA
        and card.is_extra_deck_monster
        and location & (k.LOCATION_HAND | k.LOCATION_DECK)
    ):
        card.position = k.POS_FACEDOWN_DEFENSE
        placement.reorder(game, card, 0)
    elif card.attached_to:
        ties.detach(game, card)
        card.previous = card.previous._replace(controller=controller)
        placement.put(game, card, player, location, sequence, position)
    elif not _is_there_already(card):
        placement.move(game, card, player, location, sequence, position)


def _divert(game: Game, card: Card) -> bool:
    """Offer to place a card in the Spell & Trap Zone instead of the GY."""
    player = card.controller
    room = zones.room(game, card, player, k.LOCATION_SZONE, player)
    if room.places <= 0 or not choices.yes(game, player, _PLACE_IN_SPELL_ZONE, card):
        return False
    sequence = choices.place(game, player, player, k.LOCATION_SZONE, room.free)
    placement.move(game, card, player, k.LOCATION_SZONE, sequence, k.POS_FACEUP)
    return True


def _vanish(game: Game, token: Card) -> None:
    token.drop_reason(k.REASON_TEMPORARY)
    token.field_id = token.arrival_id = game.stamp()
    token.previous = token.place
    resets.on_event(game, token, k.RESET_LEAVE)
    token.effect_relations.clear()
    placement.lift(game, token)


def _leave_behind(game: Game, card: Card, origin: int, *, diverted: bool) -> None:
    if card.status & ARRIVAL_NEGATED:
        card.previous = card.previous._replace(location=0)
    elif origin & k.LOCATION_ONFIELD:
        resets.on_event(game, card, k.RESET_LEAVE | (k.RESET_MSCHANGE if diverted else 0))
    card.status &= ~(k.STATUS_LEAVE_CONFIRMED | FLIP_SUMMON_STATUS | ARRIVAL_NEGATED)


def _arrive(game: Game, card: Card) -> None:
    negation.switch_on(game, card)
    banished_token = not card.location and card.destination.location == k.LOCATION_REMOVED
    resets.on_arrival(game, card, k.LOCATION_REMOVED if banished_token else card.location)
    negation.refresh(game, card)


def _depart(game: Game, moving: Group, cause: Cause) -> set[Card]:
    """Move each card and raise the events of leaving. Returns those that were diverted to the field."""
    cards, diverted = moving.ordered, set()
    diversions = {
        card: effects.first(game, card, k.EFFECT_TO_GRAVE_REDIRECT_CB)
        for card in cards
        if card.destination.location == k.LOCATION_GRAVE
    }
    for card in cards:
        _redirect(game, card)
    holders = {card.attached_to for card in cards if card.attached_to}
    origins: dict[Card, int] = {}
    for card in search.in_board_order(game, cards):
        if card.data.type & k.TYPE_TOKEN:
            _vanish(game, card)
            origins[card] = k.LOCATION_MZONE
            continue
        origin, diversion = card.location, diversions.get(card)
        origins[card] = 0 if card.status & ARRIVAL_NEGATED else origin
        if diversion and _divert(game, card):
            diverted.add(card)
            _leave_behind(game, card, origin, diverted=True)
            ties.cut_targets(game, card)
            event = Event(0, moving, card.controller, 0, cause.effect, card.cause.reason, card.controller)
            callbacks.operate(game, diversion, card.controller, event)
        else:
            _relocate(game, card)
            _leave_behind(game, card, origin, diverted=False)
    for card in cards:
        _arrive(game, card)
    move_events.announce_departures(game, cards, origins, cause)
    move_events.announce_detachment(game, holders, cause)
    events.dispatch(game)
    settling.touch_up(game)
    events.react(game)
    return diverted


def deliver(game: Game, moving: Group, cause: Cause) -> int:
    """Move cards whose cause and destination are set."""
    replacement.offer_own_effects(game, k.EFFECT_SEND_REPLACE, moving, _is_there_already)
    cards = moving.ordered
    if cards:
        _take_leave(game, cards, cause)
        diverted = _depart(game, moving, cause)
        for card in cards:
            if card not in diverted:
                ties.unequip(game, card)
        stranded = {equip for card in cards for equip in ties.shed_equips(game, card)}
        for card in cards:
            ties.cut_targets(game, card)
            card.last_material_count = len(card.attached)
        move_events.announce_arrivals(game, cards, cause)
        settling.touch_up(game)
        events.react(game)
        destruction.lose_target(game, [equip for equip in stranded if equip.location == k.LOCATION_SZONE])
        sending.lose_materials(game, cards)
    game.operated = set(cards)
    return len(cards)
