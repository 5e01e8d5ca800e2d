"""What KoishiPro's core adds or does otherwise. These bodies are used only for that host."""

from dataclasses import replace

from ygoengine import constants as k
from ygoengine import hosts
from ygoengine.bindings import asking, effect, group
from ygoengine.bindings.table import NOTHING, lacking, plain_body
from ygoengine.bindings.table import koishipro_binding as binding
from ygoengine.carddata import CardData
from ygoengine.changes.actions import sending
from ygoengine.questions import search, stats
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of

_FIELDS = dict(enumerate(hosts.CARD_DATA.values(), 1))
_EFFECT_CODES = {value: name for name, value in hosts.EFFECT_CODES.items()}
_SETCODE_SHIFTS = range(0, 64, 16)
_ANY_ZONE = 0xFF


@binding("Duel.Exile")
def exile(game: Game, cards: Card | Group, reason: int) -> int:
    return sending.send_to(game, cards_of(cards), 0, game.cause(reason))


@binding("Duel.ReadCard")
def read_card(game: Game, card: Card | int, *wanted: int) -> tuple[int, ...]:
    data = card.data if isinstance(card, Card) else game.environment.read_card(card)
    return tuple(_read(data, _FIELDS.get(each)) for each in wanted) if data and data.code else NOTHING


def _read(data: CardData, field: str | None) -> int:
    if field == "setcodes":
        packed = sum(code << shift for code, shift in zip(data.setcodes, _SETCODE_SHIFTS, strict=False))
        return packed - (packed >> 63 << 64)
    return getattr(data, field) if field else 0


@binding("Card.SetCardData")
def set_card_data(_: Game, card: Card, which: int, value: int) -> None:
    field = _FIELDS.get(which)
    if field == "setcodes":  # It writes over as many as it is given, and keeps the rest.
        bits = value % (1 << 64)
        given = tuple(bits >> shift & 0xFFFF for shift in _SETCODE_SHIFTS if bits >> shift)
        card.data = replace(card.data, setcodes=given + card.data.setcodes[len(given) :])
    elif field:
        card.data = replace(card.data, **{field: value})  # type: ignore[arg-type]


@binding("Card.SetEntityCode")
def set_entity_code(game: Game, card: Card, code: int, without_alias: bool) -> int:
    data = game.environment.read_card(code)
    if data is None:
        return 0
    card.data = replace(data, alias=0) if without_alias else data
    return data.code


@binding("Card.GetLinkMarker")
def link_markers(_: Game, card: Card) -> int:
    is_link_monster = card.data.type & k.TYPE_LINK and card.location != k.LOCATION_SZONE
    return card.data.link_markers if is_link_monster else 0


@binding("Card.GetOriginalLinkMarker")
def original_link_markers(_: Game, card: Card) -> int:
    return 0 if card.status & k.STATUS_NO_LEVEL else card.data.link_markers


@binding("Card.IsRitualType")
def is_ritual_type(game: Game, card: Card, wanted: int) -> bool:
    return stats.material_type(game, card) & wanted != 0


@binding("Duel.GetMasterRule")
def master_rule(_: Game) -> int:
    return k.MASTER_RULE_2020


@binding("Duel.GetCardsInZone", player_at=0)
def cards_in_zone(game: Game, player: int, zones: int) -> Group:
    return Group(search.cards_in_zones(game, player, zones))


@binding("Duel.GetRandomNumber")
def random_number(game: Game, first: int | None, second: int | None) -> int:
    low, high = (0, 0x7FFFFFFF) if first is None else (1, first) if second is None else (first, second)
    if not 0 <= high - low < 1 << 32:
        raise lacking(f"Duel.GetRandomNumber from {low} to {high}")
    return game.dice.between(low, high)


@binding("Duel.IsGlobalFlag")
def is_global_flag(game: Game, flags: int) -> bool:
    return game.global_flags & flags == flags


@binding("Duel.DisableActionCheck")
def disable_action_check(game: Game, disabled: bool) -> None:
    game.is_action_check_off = disabled


@binding("Duel.AnnounceCard", "Duel.AnnounceCardFilter")
def announce_card(game: Game, player: int, *opcodes: int) -> int:
    """One value alone is a card type."""
    return asking.announce_card(game, player, *opcodes, *[k.OPCODE_ISTYPE] * (len(opcodes) == 1))


@binding("Effect.GetCountLimit")
def count_limit(_: Game, limited: Effect) -> tuple[int, ...]:
    if not limited.flags & k.EFFECT_FLAG_COUNT_LIMIT:
        return NOTHING
    return (limited.uses, limited.count_code) if limited.count_code else (limited.uses,)


@binding("Effect.SetOwner")
def set_owner(_: Game, owned: Effect, card: Card) -> None:
    owned.creator = card


@binding("Effect.SetCode")
def set_code(game: Game, coded: Effect, code: int) -> None:
    """No rule reads KoishiPro's codes, so an effect with one must not pass for working."""
    if code in _EFFECT_CODES:
        raise lacking(_EFFECT_CODES[code])
    plain_body("Effect.SetCode")(game, coded, code)


@binding("Effect.SetProperty")
def set_property(game: Game, flagged: Effect, flags: int, flags2: int) -> None:
    for name, flag in hosts.EFFECT_FLAGS.items():
        if flags2 & flag:
            raise lacking(name)
    effect.set_property(game, flagged, flags, flags2)


@binding("Group.CreateGroup", "Group.FromCards")
def from_cards(_: Game, *members: Card | Group | None) -> Group:
    return Group(card for each in members if each is not None for card in cards_of(each))


@binding("Group.AddCard", "Group.Merge")
def add_cards(game: Game, cards: Group, *members: Card | Group | None) -> None:
    cards.replace(cards.cards | from_cards(game, *members).cards)


@binding("Group.RemoveCard", "Group.Sub")
def remove_cards(game: Game, cards: Group, *members: Card | Group | None) -> None:
    for each in members:
        group.subtract(game, cards, each if isinstance(each, Group) else from_cards(game, each))


@binding("Duel.SSet", player_at=0)
def set_spells(
    game: Game, player: int, cards: Card | Group, to: int | None, reveal: bool, zone: int
) -> object:
    if zone != _ANY_ZONE:
        raise lacking("`zone` of Duel.SSet")
    return plain_body("Duel.SSet")(game, player, cards, to, reveal)


@binding("Card.IsSSetable")
def is_settable(game: Game, card: Card, ignore_zones: bool, to: int | None, zone: int) -> object:
    if to is not None or zone != _ANY_ZONE:
        raise lacking("`to_player` or `zone` of Card.IsSSetable")
    return plain_body("Card.IsSSetable")(game, card, ignore_zones)
