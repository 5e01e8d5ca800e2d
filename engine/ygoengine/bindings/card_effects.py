"""Card: its effects, flags and status."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings.table import NOTHING, bind_all, binding
from ygoengine.changes.bookkeeping import copying, registry, resets
from ygoengine.changes.raising import level_up
from ygoengine.questions import activation, effects, stats, uniqueness
from ygoengine.records.card import Card, Uniqueness
from ygoengine.records.chain import NO_EVENT
from ygoengine.records.effect import ACTIVATED, STANDARD_RESET, Effect, with_turns
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function

_FLAGS_BY_CATEGORY = {
    k.CATEGORY_COIN: k.EFFECT_FLAG_COIN,
    k.CATEGORY_DICE: k.EFFECT_FLAG_DICE,
    k.CATEGORY_FUSION_SUMMON: k.EFFECT_FLAG_FUSION_SUMMON,
}
_RESETS = {
    k.RESET_EVENT: resets.by_event,
    k.RESET_PHASE: resets.by_phase,
    k.RESET_CODE: resets.by_code,
    k.RESET_COPY: resets.by_copy,
    k.RESET_CARD: resets.by_card,
}


def _activations(card: Card) -> list[Effect]:
    return [effect for effect in card.listed_field_effects() if effect.type & k.EFFECT_TYPE_ACTIVATE]


_READERS: dict[str, Callable[[Game, Card], object]] = {
    "IsDisabled": lambda _, card: card.status & k.STATUS_DISABLED != 0,
    "IsForbidden": lambda _, card: card.status & k.STATUS_FORBIDDEN != 0,
    "IsDualState": lambda game, card: effects.has(game, card, k.EFFECT_DUAL_STATUS),
    "GetActivateEffect": lambda _, card: tuple(_activations(card)),
    "GetTurnCounter": lambda _, card: card.turn_counter,
}
bind_all("Card", _READERS)


@binding("Card.RegisterEffect")
def register_effect(game: Game, card: Card, effect: Effect, forced: bool) -> int | tuple[()]:
    resisted = not forced and game.reason_effect and not effects.can_affect(game, game.reason_effect, card)
    if resisted or effect.creator is game.no_card:
        return NOTHING
    for category, flag in _FLAGS_BY_CATEGORY.items():
        if effect.category & category:
            effect.flags |= flag
    return -1 if effect.registered else level_up.register_effect(game, card, effect)


@binding("Card.IsHasEffect")
def is_has_effect(game: Game, card: Card, code: int, player: int) -> tuple[Effect, ...] | None:
    found = effects.on_card(game, card, code)
    usable = [
        effect for effect in found if player not in (0, 1) or effects.check_count_limit(game, effect, player)
    ]
    return tuple(usable) or None


@binding("Card.GetEffectCount")
def effect_count(game: Game, card: Card, code: int) -> int:
    return len(effects.on_card(game, card, code))


@binding("Card.ResetEffect")
def reset_effect(game: Game, card: Card, which: int, kind: int) -> None:
    if kind in _RESETS:
        _RESETS[kind](game, card, which)


@binding("Card.ResetNegateEffect")
def reset_negate_effect(game: Game, card: Card, *passcodes: int) -> None:
    for passcode in passcodes:
        resets.by_card(game, card, passcode)


@binding("Card.CheckActivateEffect")
def check_activate_effect(
    game: Game, card: Card, any_time: bool, free: bool, copy_event: bool
) -> tuple[object, ...]:
    for effect in _activations(card):
        timeless = effect.code == k.EVENT_FREE_CHAIN
        for event in [NO_EVENT] if timeless else game.events.with_code(effect.code):
            asker = game.reason_effect or effect
            if not activation.own_obstacle(
                game, effect, asker, game.reason_player, event, condition=not any_time, cost=not free
            ):
                if timeless or not copy_event:
                    return (effect,)
                if game.scripts.actions_allowed and game.chain:
                    game.chain[-1].event = event
                return effect, *event.arguments
    return NOTHING


@binding("Card.CopyEffect")
def copy_effect(game: Game, card: Card, code: int, reset: int, count: int) -> int:
    return copying.copy_effect(game, card, code, with_turns(reset), count or 1, replacing=False)


@binding("Card.ReplaceEffect")
def replace_effect(game: Game, card: Card, code: int, reset: int, count: int) -> int:
    return copying.copy_effect(game, card, code, with_turns(reset), count or 1, replacing=True)


@binding("Duel.MajesticCopy")
def majestic_copy(game: Game, card: Card, model: Card) -> None:
    for effect in reversed(list(model.effects)):
        is_activated = (
            effect.type & ACTIVATED & ~k.EFFECT_TYPE_ACTIVATE and not effect.type & k.EFFECT_TYPE_XMATERIAL
        )
        if effect.flags & k.EFFECT_FLAG_INITIAL and is_activated and effect.is_monster_effect:
            copy = copying.clone(effect, card)
            copy.flags &= ~k.EFFECT_FLAG_INITIAL
            copy.player, copy.uses_left = k.PLAYER_NONE, copy.uses
            copy.set_reset(STANDARD_RESET | k.RESET_PHASE | k.PHASE_END, 1)
            if copy.type & k.EFFECT_TYPE_TRIGGER_F:
                copy.type ^= k.EFFECT_TYPE_TRIGGER_F | k.EFFECT_TYPE_TRIGGER_O
                copy.flags |= k.EFFECT_FLAG_DELAY
            if copy.type & k.EFFECT_TYPE_QUICK_F:
                copy.type ^= k.EFFECT_TYPE_QUICK_F | k.EFFECT_TYPE_QUICK_O
            registry.register_to_card(game, card, copy)


@binding("Card.IsOriginalEffectProperty")
def is_original_effect_property(game: Game, card: Card, accepts: Function) -> bool:
    return any(
        effect.flags & k.EFFECT_FLAG_INITIAL and game.scripts.test(accepts, effect)
        for effect in list(card.effects)
    )


@binding("Card.IsEffectProperty")
def is_effect_property(game: Game, card: Card, accepts: Function) -> bool:
    return any(
        effect.flags & (k.EFFECT_FLAG_INITIAL | k.EFFECT_FLAG_COPY)
        and (card.location != k.LOCATION_MZONE or effect.is_monster_effect)
        and (card.location != k.LOCATION_SZONE or effect.reaches(card))
        and game.scripts.test(accepts, effect)
        for effect in list(card.effects)
    )


@binding("Card.IsCanBeDisabledByEffect")
def is_can_be_disabled_by_effect(game: Game, card: Card, effect: Effect, as_monster: bool) -> bool:
    if card.status & k.STATUS_DISABLED and (
        as_monster or not stats.card_type(game, card) & k.TYPE_TRAPMONSTER
    ):
        return False
    return not effects.has(game, card, k.EFFECT_CANNOT_DISABLE) and effects.can_affect(game, effect, card)


@binding("Card.IsStatus")
def is_status(_: Game, card: Card, status: int) -> bool:
    return card.status & status != 0


@binding("Card.SetStatus")
def set_status(_: Game, card: Card, status: int, enabled: bool) -> None:
    if not card.status & k.STATUS_COPYING_EFFECT:
        card.set_status(status, enabled)


@binding("Card.CancelToGrave")
def cancel_to_grave(game: Game, card: Card, cancel: bool) -> None:
    card.set_status(k.STATUS_LEAVE_CONFIRMED, not cancel)
    if not cancel:
        game.leave_confirmed.add(card)


@binding("Card.EnableDualState")
def enable_dual_state(game: Game, card: Card) -> None:
    registry.register_single_effect(game, card, k.EFFECT_DUAL_STATUS)


@binding("Card.SetTurnCounter")
def set_turn_counter(_: Game, card: Card, count: int) -> None:
    card.turn_counter = count & 0xFFFF


@binding("Card.SetUniqueOnField")
def set_unique_on_field(
    game: Game, card: Card, own: int, other: int, name: int | Function, locations: int
) -> None:
    effect = registry.register_single_effect(game, card, k.EFFECT_UNIQUE_CHECK, reset=0, flags=0)
    card.uniqueness = Uniqueness((bool(own), bool(other)), name, locations & k.LOCATION_ONFIELD, effect)
    registry.add_unique_card(game, card)


@binding("Card.CheckUniqueOnField")
def check_unique_on_field(game: Game, card: Card, player: int, locations: int, leaving: Card | None) -> bool:
    return not uniqueness.breaks_unique_on_field(game, card, player, locations & k.LOCATION_ONFIELD, leaving)
