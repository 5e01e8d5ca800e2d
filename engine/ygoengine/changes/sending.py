"""Sending cards to the hand, the Deck, the Extra Deck, the GY or banishment."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.changes import (
    callbacks,
    choices,
    destruction,
    events,
    negation,
    placement,
    replacement,
    resets,
    settling,
    ties,
)
from ygoengine.questions import effects, movement, names, power, search, zones
from ygoengine.records.card import (
    ARRIVAL_NEGATED,
    BEING_SUMMONED,
    BY_RULE,
    Card,
    Cause,
    Destination,
    Profile,
    oldest_first,
)
from ygoengine.records.chain import Event
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_TIMINGS = {
    k.LOCATION_GRAVE: k.TIMING_TOGRAVE,
    k.LOCATION_HAND: k.TIMING_TOHAND,
    k.LOCATION_DECK: k.TIMING_TODECK,
    k.LOCATION_REMOVED: k.TIMING_REMOVE,
}
DEPARTURE_EVENTS = {
    k.LOCATION_MZONE: k.EVENT_LEAVE_FIELD,
    k.LOCATION_SZONE: k.EVENT_LEAVE_FIELD,
    k.LOCATION_GRAVE: k.EVENT_LEAVE_GRAVE,
    k.LOCATION_DECK: k.EVENT_LEAVE_DECK,
    k.LOCATION_EXTRA: k.EVENT_LEAVE_DECK,
}
# Each event of an arrival, with the locations, the reasons and the excluded reasons that raise it.
_ARRIVAL_EVENTS = (
    (k.EVENT_TO_HAND, k.LOCATION_HAND, 0, 0),
    (k.EVENT_TO_DECK, k.LOCATION_DECK | k.LOCATION_EXTRA, 0, 0),
    (k.EVENT_TO_GRAVE, k.LOCATION_GRAVE, 0, k.REASON_RETURN),
    (k.EVENT_REMOVE, k.LOCATION_REMOVED, 0, 0),
    (k.EVENT_DISCARD, 0, k.REASON_DISCARD, 0),
    (k.EVENT_RELEASE, 0, k.REASON_RELEASE, 0),
    (k.EVENT_DESTROYED, 0, k.REASON_DESTROY, k.REASON_BATTLE),
)
_FLIP_SUMMON_STATUS = k.STATUS_FLIP_SUMMONING | k.STATUS_FLIP_SUMMON_DISABLED
_PLACE_IN_SPELL_ZONE = 97


def can_reach_destination(game: Game, card: Card, cause: Cause, *, even_if_spent: bool = False) -> bool:
    location, player = card.destination.location, cause.player
    if location == k.LOCATION_HAND:
        return movement.to_hand(game, card, player)
    if location == k.LOCATION_DECK:
        return movement.to_deck(game, card, player, even_if_spent=even_if_spent)
    if location == k.LOCATION_REMOVED:
        return movement.to_banishment(game, card, player, card.destination.position, cause.reason)
    return (movement.to_extra if location == k.LOCATION_EXTRA else movement.to_grave)(game, card, player)


def send(
    game: Game,
    cards: Iterable[Card],
    location: int,
    cause: Cause,
    player: int | None = None,
    *,
    sequence: int = 0,
    position: int = k.POS_FACEUP,
    even_if_spent: bool = False,
) -> int:
    """Returns how many cards moved. No `player` means each card's owner, and `position` 0 its present one."""
    moving = Group(cards, read_only=True)
    for card in moving.cards:
        card.blame(cause)
        if location == k.LOCATION_GRAVE and card.location == k.LOCATION_REMOVED:
            card.add_reason(k.REASON_RETURN)
        searched = (
            location == k.LOCATION_HAND
            and card.location == k.LOCATION_DECK
            and card.controller == cause.player
        )
        receiver = player if player is not None else cause.player if searched else card.owner
        card.destination = Destination(location, receiver, position or card.position, sequence)
    if not cause.reason & k.REASON_RULE:
        for card in moving.ordered:
            immune = cause.reason & k.REASON_EFFECT and not effects.can_affect(game, cause.effect, card)
            if (
                card.status & BEING_SUMMONED
                or immune
                or not can_reach_destination(game, card, cause, even_if_spent=even_if_spent)
            ):
                replacement.call_off(moving, card)
        replacement.offer_field_effects(game, k.EFFECT_SEND_REPLACE, moving)
    return deliver(game, moving, cause)


def to_grave_by_rule(game: Game, cards: Iterable[Card], cause: Cause = BY_RULE) -> None:
    if cards := [card for card in cards if card.location != k.LOCATION_GRAVE]:
        send(game, cards, k.LOCATION_GRAVE, cause)


def lose_materials(game: Game, holders: Iterable[Card]) -> None:
    materials = []
    for holder in holders:
        holder.last_material_count = len(holder.attached)
        materials += holder.attached
    to_grave_by_rule(game, materials, Cause(k.REASON_RULE | k.REASON_LOST_OVERLAY))


def _is_there_already(card: Card) -> bool:
    return (card.location, card.controller) == card.destination[:2]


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
        announce_arrivals(game, cards, cause)
        settling.touch_up(game)
        events.react(game)
        destruction.lose_target(game, [equip for equip in stranded if equip.location == k.LOCATION_SZONE])
        lose_materials(game, cards)
    game.operated = set(cards)
    return len(cards)


def _remember(game: Game, card: Card) -> None:
    data, added = card.data, names.added(game, card, k.EFFECT_ADD_SETCODE)
    if not card.is_faceup:
        printed = data.type, data.level, data.level, data.attribute, data.race, data.attack, data.defense
        card.last_on_field = Profile(*names.printed_codes(card), added, *printed)
    elif card.location == k.LOCATION_MZONE:
        card.last_on_field = power.profile(game, card)
    else:
        card.last_on_field = card.last_on_field._replace(
            code=(now := power.profile(game, card)).code,
            second_code=now.second_code,
            added_setcodes=added,
            type=now.type,
        )


def _leaves_the_field(card: Card) -> bool:
    return bool(card.location & k.LOCATION_ONFIELD) and not card.status & ARRIVAL_NEGATED


def _take_leave(game: Game, cards: list[Card], cause: Cause) -> None:
    for card in cards:
        if card.location & k.LOCATION_ONFIELD:
            _remember(game, card)
    _report_each(game, list(filter(_leaves_the_field, cards)), k.EVENT_LEAVE_FIELD_P, cause)
    events.publish(game)
    for card in cards:
        negation.switch_off(game, card)
    negation.propagate(game)


def _report_each(game: Game, cards: list[Card], code: int, cause: Cause) -> None:
    for card in cards:
        events.tell(game, card, code, card.cause)
    if cards:
        events.announce(game, cards, code, cause)


def _redirect(game: Game, card: Card) -> None:
    def turn_to(place: int) -> None:
        card.add_reason(k.REASON_REDIRECT)
        card.destination = card.destination._replace(location=place & 0xFFFF, sequence=place >> 16)

    if _leaves_the_field(card) and (place := movement.leave_field_redirect(game, card)):
        turn_to(place)
        card.add_reason(0, without=k.REASON_TEMPORARY)
        position = card.destination.position
        card.destination = card.destination._replace(
            position=position & k.POS_FACEUP | (position & k.POS_FACEDOWN) >> 1
        )
    place = movement.arrival_redirect(game, card, card.destination.location)
    if place and place & 0xFFFF != card.location:
        turn_to(place)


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


def _divert(game: Game, card: Card, diversion: Effect | None) -> bool:
    """Offer to place a card in the Spell & Trap Zone instead of the GY."""
    player = card.controller
    room = zones.room(game, card, player, k.LOCATION_SZONE, player) if diversion else None
    if not room or room.places <= 0 or not choices.yes(game, player, _PLACE_IN_SPELL_ZONE, card):
        return False
    sequence = choices.place(game, player, player, k.LOCATION_SZONE, room.free)
    placement.move(game, card, player, k.LOCATION_SZONE, sequence, k.POS_FACEUP)
    return True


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
        origin, diversion = card.location, diversions.get(card)
        if card.data.type & k.TYPE_TOKEN:
            _vanish(game, card)
            origins[card] = k.LOCATION_MZONE
            continue
        if _divert(game, card, diversion):
            diverted.add(card)
        else:
            _relocate(game, card)
        if card.status & ARRIVAL_NEGATED:
            card.previous = card.previous._replace(location=0)
        else:
            origins[card] = origin
            if origin & k.LOCATION_ONFIELD:
                resets.on_event(game, card, k.RESET_LEAVE | (k.RESET_MSCHANGE if card in diverted else 0))
        card.status &= ~(k.STATUS_LEAVE_CONFIRMED | _FLIP_SUMMON_STATUS | ARRIVAL_NEGATED)
        if diversion and card in diverted:
            ties.cut_targets(game, card)
            event = Event(0, moving, card.controller, 0, cause.effect, card.cause.reason, card.controller)
            callbacks.operate(game, diversion, card.controller, event)
    for card in cards:
        negation.switch_on(game, card)
        banished_token = not card.location and card.destination.location == k.LOCATION_REMOVED
        resets.on_arrival(game, card, k.LOCATION_REMOVED if banished_token else card.location)
        negation.refresh(game, card)
    for code in (k.EVENT_LEAVE_FIELD, k.EVENT_LEAVE_GRAVE, k.EVENT_LEAVE_DECK):
        _report_each(
            game, [card for card in cards if DEPARTURE_EVENTS.get(origins.get(card, 0)) == code], code, cause
        )
    if holders and game.global_flags & k.GLOBALFLAG_DETACH_EVENT:
        for holder in oldest_first(holders):
            if holder.location == k.LOCATION_MZONE:
                events.tell(game, holder, k.EVENT_DETACH_MATERIAL, cause)
        events.announce(game, holders, k.EVENT_DETACH_MATERIAL, cause)
    events.dispatch(game)
    settling.touch_up(game)
    events.react(game)
    return diverted


def _vanish(game: Game, token: Card) -> None:
    token.add_reason(0, without=k.REASON_TEMPORARY)
    token.field_id = token.arrival_id = game.stamp()
    token.previous = token.place
    resets.on_event(game, token, k.RESET_LEAVE)
    token.effect_relations.clear()
    placement.lift(game, token)


def announce_arrivals(game: Game, cards: list[Card], cause: Cause, *, by_reason: bool = True) -> None:
    arrivals: dict[int, list[Card]] = {code: [] for code, *_ in _ARRIVAL_EVENTS}
    for card in cards:
        reason = card.cause.reason
        for code, locations, reasons, unless in _ARRIVAL_EVENTS:
            if (card.location & locations or (by_reason and reason & reasons)) and not reason & unless:
                arrivals[code].append(card)
                events.tell(game, card, code, card.cause)
        events.tell(game, card, k.EVENT_MOVE, card.cause)
    for code, arrived in arrivals.items():
        if arrived:
            events.announce(game, arrived, code, cause)
    events.announce(game, cards, k.EVENT_MOVE, cause)
    events.dispatch(game)
