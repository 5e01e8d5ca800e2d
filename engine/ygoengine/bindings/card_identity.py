"""Card: names, archetypes and card types."""

from collections.abc import Callable, Iterable

from ygoengine import constants as k
from ygoengine.bindings.table import bind_all, binding
from ygoengine.carddata import in_archetype
from ygoengine.questions import names, stats
from ygoengine.records.card import Card
from ygoengine.records.game import Game


def _present(codes: tuple[int, int]) -> tuple[int, ...]:
    return codes if codes[1] else codes[:1]


def _for_fusion(game: Game, card: Card, effect_code: int) -> tuple[int, ...]:
    return () if game.summoning.not_as_material else names.added(game, card, effect_code)


def _fusion_setcodes(game: Game, card: Card) -> list[int]:
    by_name = names.setcodes(game, card, _for_fusion(game, card, k.EFFECT_ADD_FUSION_CODE))
    return [
        *names.current_setcodes(game, card),
        *by_name,
        *_for_fusion(game, card, k.EFFECT_ADD_FUSION_SETCODE),
    ]


def _link_setcodes(game: Game, card: Card) -> list[int]:
    by_name = names.setcodes(game, card, names.added(game, card, k.EFFECT_ADD_LINK_CODE))
    return [*names.current_setcodes(game, card), *by_name]


_CODES: dict[str, Callable[[Game, Card], tuple[int, ...]]] = {
    "Code": names.codes,
    "OriginalCodeRule": lambda _, card: _present(names.printed_codes(card)),
    "FusionCode": lambda game, card: (
        names.codes(game, card) + _for_fusion(game, card, k.EFFECT_ADD_FUSION_CODE)
    ),
    "LinkCode": lambda game, card: names.codes(game, card) + names.added(game, card, k.EFFECT_ADD_LINK_CODE),
}
_SETCODES: dict[str, Callable[[Game, Card], Iterable[int]]] = {
    "IsSetCard": names.current_setcodes,
    "IsOriginalSetCard": lambda game, card: names.setcodes(
        game, card, (card.data.code, names.printed_codes(card)[1])
    ),
    "IsPreviousSetCard": lambda game, card: names.remembered_setcodes(game, card, card.last_on_field),
    "IsSpecialSummonSetCard": lambda game, card: names.remembered_setcodes(
        game, card, card.summon_source.profile
    ),
    "IsFusionSetCard": _fusion_setcodes,
    "IsLinkSetCard": _link_setcodes,
}
_TYPES: dict[str, Callable[[Game, Card], int]] = {
    "Type": stats.card_type,
    "FusionType": stats.fusion_type,
    "SynchroType": stats.material_type,
    "XyzType": stats.material_type,
    "LinkType": stats.link_type,
}


def _has_code(read: Callable[[Game, Card], tuple[int, ...]]) -> Callable[..., bool]:
    return lambda game, card, *wanted: not set(wanted).isdisjoint(read(game, card))


def _has_archetype(read: Callable[[Game, Card], Iterable[int]]) -> Callable[..., bool]:
    return lambda game, card, *wanted: in_archetype(read(game, card), wanted)


def has_bits(read: Callable[[Game, Card], int]) -> Callable[[Game, Card, int], bool]:
    return lambda game, card, wanted: read(game, card) & wanted != 0


bind_all("Card", {f"Get{name}": read for name, read in (_CODES | _TYPES).items()})
bind_all("Card", {f"Is{name}": _has_code(read) for name, read in _CODES.items()})
bind_all("Card", {name: _has_archetype(read) for name, read in _SETCODES.items()})
bind_all("Card", {f"Is{name}": has_bits(read) for name, read in _TYPES.items()})

_PLAIN: dict[str, Callable[[Game, Card], object]] = {
    "GetOriginalCode": lambda _, card: card.data.original_code,
    "GetOriginalType": lambda _, card: card.data.type,
    "GetPreviousCodeOnField": lambda _, card: _present(card.last_on_field[:2]),
    "IsExtraDeckMonster": lambda _, card: card.is_extra_deck_monster,
}
bind_all("Card", _PLAIN)


@binding("Card.IsAllTypes")
def is_all_types(game: Game, card: Card, wanted: int) -> bool:
    return stats.card_type(game, card) & wanted == wanted
