"""Card: relations, lasting targets and equips."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings.table import bind_all, binding
from ygoengine.changes.bookkeeping import ties
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects
from ygoengine.records.card import Card, oldest_first
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group


def _unions(game: Game, monster: Card, status: int) -> int:
    return sum(
        bool(card.data.type & k.TYPE_UNION) and effects.has(game, card, status)
        for card in monster.equip_cards
    )


def _fits(game: Game, card: Card, monster: Card, limit: int) -> bool:
    """A Union monster of the old wording shares its wearer with no other Union monster."""
    return bool(effects.against(game, card, limit, monster)) and not (
        (effects.has(game, card, k.EFFECT_OLDUNION_STATUS) and _unions(game, monster, k.EFFECT_UNION_STATUS))
        or (
            effects.has(game, card, k.EFFECT_UNION_STATUS)
            and _unions(game, monster, k.EFFECT_OLDUNION_STATUS)
        )
    )


_READERS: dict[str, Callable[[Game, Card], object]] = {
    "GetEquipGroup": lambda _, card: Group(card.equip_cards),
    "GetEquipCount": lambda _, card: len(card.equip_cards),
    "GetEquipTarget": lambda _, card: card.equip_target,
    "GetPreviousEquipTarget": lambda _, card: card.previous_equip_target,
    "GetUnionCount": lambda game, card: (
        _unions(game, card, k.EFFECT_UNION_STATUS),
        _unions(game, card, k.EFFECT_OLDUNION_STATUS),
    ),
    "GetCardTarget": lambda _, card: Group(card.targets),
    "GetFirstCardTarget": lambda _, card: next(iter(oldest_first(card.targets)), None),
    "GetCardTargetCount": lambda _, card: len(card.targets),
    "GetOwnerTarget": lambda _, card: Group(card.targeted_by),
    "GetOwnerTargetCount": lambda _, card: len(card.targeted_by),
}
bind_all("Card", _READERS)

_BETWEEN_CARDS: dict[str, Callable[[Game, Card, Card], object]] = {
    "CheckEquipTarget": lambda game, card, monster: _fits(game, card, monster, k.EFFECT_EQUIP_LIMIT),
    "CheckUnionTarget": lambda game, card, monster: _fits(game, card, monster, k.EFFECT_UNION_LIMIT),
    "SetCardTarget": ties.set_card_target,
    "CancelCardTarget": ties.cancel_card_target,
    "IsHasCardTarget": lambda _, card, other: other in card.targets,
    "IsRelateToCard": lambda _, card, other: other in card.card_relations,
}
bind_all("Card", _BETWEEN_CARDS)


@binding("Card.CreateRelation")
def create_relation(_: Game, card: Card, other: Card, reset: int) -> None:
    card.card_relations.setdefault(other, reset)


@binding("Card.ReleaseRelation")
def release_relation(_: Game, card: Card, other: Card) -> None:
    card.card_relations.pop(other, None)


def _relation(game: Game, effect: Effect) -> tuple[Effect, int]:
    """A relation to an effect on the chain is one to its latest link."""
    return effect, next((link.id for link in reversed(game.chain) if link.effect is effect), 0)


@binding("Card.CreateEffectRelation")
def create_effect_relation(game: Game, card: Card, effect: Effect) -> None:
    card.effect_relations.add(_relation(game, effect))


@binding("Card.ReleaseEffectRelation")
def release_effect_relation(game: Game, card: Card, effect: Effect) -> None:
    card.effect_relations.discard(_relation(game, effect))


@binding("Card.ClearEffectRelation")
def clear_effect_relations(_: Game, card: Card) -> None:
    card.effect_relations.clear()


@binding("Card.IsRelateToEffect")
def is_relate_to_effect(_: Game, card: Card, effect: Effect) -> bool:
    return any(related is effect for related, _ in card.effect_relations)


@binding("Card.IsRelateToChain")
def is_relate_to_chain(game: Game, card: Card, number: int) -> bool:
    link = game.link(number)
    if link is None:
        raise CrashError(Crash.NO_CHAIN)
    return link.is_related(card)
