"""Card: where it is, where it was, and how it got there."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings.table import bind_all, binding
from ygoengine.geometry import column_zones, flipped
from ygoengine.questions import link_markers, movement, search
from ygoengine.records.card import NOT_YET_ON_FIELD, Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_ALWAYS_KNOWN = k.LOCATION_HAND | k.LOCATION_GRAVE | k.LOCATION_DECK


def _column(game: Game, card: Card) -> set[Card]:
    zones = column_zones(card.location, card.sequence, k.LOCATION_ONFIELD)
    return search.cards_in_zones(game, card.controller, zones) if zones else set()


def _is_link_state(game: Game, card: Card) -> bool:
    return card.location == k.LOCATION_MZONE and bool(
        link_markers.linked_cards(game, card)
        or link_markers.zones_pointed_to(game, card.controller) >> card.sequence & 1
    )


_READERS: dict[str, Callable[[Game, Card], object]] = {
    "GetOwner": lambda _, card: card.owner,
    "GetControler": lambda _, card: card.controller,
    "GetLocation": lambda _, card: 0 if card.status & NOT_YET_ON_FIELD else card.location,
    "IsOnField": lambda _, card: bool(
        card.location & k.LOCATION_ONFIELD and not card.status & NOT_YET_ON_FIELD
    ),
    "GetSequence": lambda _, card: card.sequence,
    "GetPosition": lambda _, card: card.position,
    "IsFaceup": lambda _, card: card.position & k.POS_FACEUP != 0,
    "IsPublic": lambda _, card: card.is_faceup,
    "IsFaceupEx": lambda _, card: card.is_faceup or card.location & _ALWAYS_KNOWN != 0,
    "IsFacedown": lambda _, card: card.position & k.POS_FACEDOWN != 0,
    "IsAttackPos": lambda _, card: card.position & k.POS_ATTACK != 0,
    "IsDefensePos": lambda _, card: card.position & k.POS_DEFENSE != 0,
    "GetTurnID": lambda _, card: card.turn_id,
    "GetFieldID": lambda _, card: card.field_id,
    "GetRealFieldID": lambda _, card: card.real_field_id,
    "GetPreviousControler": lambda _, card: card.previous.controller,
    "GetPreviousLocation": lambda _, card: card.previous.location,
    "GetPreviousSequence": lambda _, card: card.previous.sequence,
    "GetPreviousPosition": lambda _, card: card.previous.position,
    "GetPreviousTypeOnField": lambda _, card: card.last_on_field.type,
    "GetPreviousLevelOnField": lambda _, card: card.last_on_field.level,
    "GetPreviousRankOnField": lambda _, card: card.last_on_field.rank,
    "GetPreviousAttributeOnField": lambda _, card: card.last_on_field.attribute,
    "GetPreviousRaceOnField": lambda _, card: card.last_on_field.race,
    "GetPreviousAttackOnField": lambda _, card: card.last_on_field.attack,
    "GetPreviousDefenseOnField": lambda _, card: card.last_on_field.defense,
    "GetPreviousOverlayCountOnField": lambda _, card: card.last_material_count,
    "GetReason": lambda _, card: card.cause.reason,
    "GetReasonPlayer": lambda _, card: card.cause.player,
    "GetReasonEffect": lambda _, card: card.cause.effect,
    "GetReasonCard": lambda _, card: card.reason_card,
    "GetDestination": lambda _, card: card.destination.location,
    "GetLeaveFieldDest": movement.leave_field_redirect,
    "GetLinkedGroup": lambda game, card: Group(link_markers.linked_cards(game, card)),
    "GetLinkedGroupCount": lambda game, card: len(link_markers.linked_cards(game, card)),
    "GetMutualLinkedGroup": lambda game, card: Group(link_markers.colinked_cards(game, card)),
    "GetMutualLinkedGroupCount": lambda game, card: len(link_markers.colinked_cards(game, card)),
    "IsLinkState": _is_link_state,
    "IsExtraLinkState": link_markers.is_extra_linked,
    "GetColumnGroup": lambda game, card: Group(_column(game, card)),
    "GetColumnGroupCount": lambda game, card: len(_column(game, card)),
    # The core expects three other cards from an Extra Monster Zone too, although its column has four.
    "IsAllColumn": lambda game, card: len(_column(game, card)) == (4 if card.sequence in (1, 3) else 3),
}
bind_all("Card", _READERS)

_TESTS: dict[str, Callable[[Game, Card, int], bool]] = {
    "IsControler": lambda _, card, player: card.controller == player,
    "IsLocation": lambda _, card, wanted: card.areas & wanted != 0 and not card.status & NOT_YET_ON_FIELD,
    "IsPosition": lambda _, card, wanted: card.position & wanted != 0,
    "IsPreviousControler": lambda _, card, player: card.previous.controller == player,
    "IsPreviousLocation": lambda _, card, wanted: card.previous.areas & wanted != 0,
    "IsPreviousPosition": lambda _, card, wanted: card.previous.position & wanted != 0,
    "IsReason": lambda _, card, wanted: card.cause.reason & wanted != 0,
    "IsAllReasons": lambda _, card, wanted: card.cause.reason & wanted == wanted,
    "IsLinkMarker": lambda _, card, wanted: bool(
        card.data.type & k.TYPE_LINK and card.data.link_markers & wanted
    ),
}
bind_all("Card", _TESTS)


def _seen_by(player: int | None, card: Card, zones: int) -> int:
    return flipped(zones) if player == 1 - card.controller else zones


@binding("Card.GetLinkedZone")
def linked_zone(_: Game, card: Card, player: int | None) -> int:
    return _seen_by(player, card, link_markers.linked_zones(card))


@binding("Card.GetMutualLinkedZone")
def mutual_linked_zone(game: Game, card: Card, player: int | None) -> int:
    return _seen_by(player, card, link_markers.colinked_zones(game, card))


@binding("Card.GetColumnZone")
def column_zone(_: Game, card: Card, locations: int, player: int | None) -> int:
    return _seen_by(player, card, column_zones(card.location, card.sequence, locations))


@binding("Card.SetReason")
def set_reason(_: Game, card: Card, reason: int) -> None:
    card.cause = card.cause._replace(reason=reason)


@binding("Card.ReverseInDeck")
def reverse_in_deck(_: Game, card: Card) -> None:
    if card.location == k.LOCATION_DECK:
        card.position = k.POS_FACEUP_DEFENSE
