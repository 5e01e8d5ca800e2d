"""Effect: building one, and reading it back."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import bind_all, binding
from ygoengine.changes.bookkeeping import copying, count_limits, registry
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import activation, effects, stats
from ygoengine.records.card import Card
from ygoengine.records.chain import NO_EVENT
from ygoengine.records.effect import ACTIVATED, QUICK, Effect
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function

# Scripts can read these flags, but only the rules set them.
_RESERVED = (
    k.EFFECT_FLAG_INITIAL
    | k.EFFECT_FLAG_COPY
    | k.EFFECT_FLAG_FUNC_VALUE
    | k.EFFECT_FLAG_COUNT_LIMIT
    | k.EFFECT_FLAG_FIELD_ONLY
    | k.EFFECT_FLAG_ABSOLUTE_TARGET
)


def _noted(effect: Effect) -> Effect:
    if effect.creator.status & k.STATUS_INITIALIZING:
        effect.creator.made_effects.append(effect)
    return effect


def _labels(_: Game, effect: Effect) -> tuple[int, ...] | int:
    guards.few_results(len(effect.labels))
    return effect.labels or 0


def _owner_player(_: Game, effect: Effect) -> int:
    return guards.xyz_monster_known(effect).owner_player if effect.player == k.PLAYER_NONE else effect.player


def _handler_player(_: Game, effect: Effect) -> int:
    is_a_players = effect.flags & k.EFFECT_FLAG_FIELD_ONLY
    return effect.player if is_a_players else guards.registered(effect).handler_player


def _active_type(game: Game, effect: Effect) -> int:
    if effect.type & ACTIVATED and not effect.active_type:
        guards.registered(effect)
    return stats.active_type(game, effect)


_READERS: dict[str, Callable[[Game, Effect], object]] = {
    "Clone": lambda _, effect: _noted(copying.clone(effect)),
    "GetFieldID": lambda _, effect: effect.id,
    "GetType": lambda _, effect: effect.type,
    "GetProperty": lambda _, effect: (effect.flags, effect.flags2),
    "GetLabel": _labels,
    "GetValue": lambda _, effect: effect.value if effect.value_function is None else effect.value_function,
    "GetOwner": lambda _, effect: guards.xyz_monster_known(effect).owner,
    "GetHandler": lambda _, effect: effect.handler if guards.xyz_monster_known(effect).registered else None,
    "GetOwnerPlayer": _owner_player,
    "GetHandlerPlayer": _handler_player,
    "GetActiveType": _active_type,
    "IsActivated": lambda _, effect: effect.type & ACTIVATED != 0,
    "IsCostChecked": lambda _, effect: effect.cost_checked,
    "GetActivateLocation": lambda _, effect: effect.active_location,
    "GetActivateSequence": lambda _, effect: effect.active_sequence,
}
bind_all("Effect", _READERS)

_TESTS: dict[str, Callable[[Game, Effect, int], bool]] = {
    "IsHasType": lambda _, effect, wanted: effect.type & wanted != 0,
    "IsHasCategory": lambda _, effect, wanted: effect.category & wanted != 0,
    "IsHasRange": lambda _, effect, wanted: effect.range & wanted != 0,
    "IsActiveType": lambda game, effect, wanted: _active_type(game, effect) & wanted != 0,
    "CheckCountLimit": effects.check_count_limit,
}
bind_all("Effect", _TESTS)


def _bind_field(name: str, field: str, mask: int | None = None) -> None:
    @binding(f"Effect.Get{name}")
    def get(_: Game, effect: Effect) -> object:
        return getattr(effect, field)

    @binding(f"Effect.Set{name}")
    def put(_: Game, effect: Effect, value: object) -> None:
        setattr(effect, field, value & mask if mask and isinstance(value, int) else value)


_bind_field("Code", "code", 0xFFFFFFFF)
_bind_field("Description", "description", 0xFFFFFFFF)
_bind_field("Range", "range", 0xFFFF)
_bind_field("Category", "category")
_bind_field("Condition", "condition")
_bind_field("Cost", "cost")
_bind_field("Target", "target")
_bind_field("Operation", "operation")
_bind_field("LabelObject", "label_object")


@binding("Effect.CreateEffect")
def create_effect(game: Game, card: Card) -> Effect:
    return _noted(Effect(card, card, player=game.reason_player))


@binding("Effect.GlobalEffect")
def global_effect(game: Game) -> Effect:
    return Effect(game.no_card, game.no_card, player=0)


@binding("Effect.Reset")
def reset(game: Game, effect: Effect) -> None:
    registry.remove_effect(game, effect)
    if effect in game.registry.removed:
        game.registry.removed[effect] = game.scripts.place()


@binding("Effect.SetType")
def set_type(game: Game, effect: Effect, kind: int) -> None:
    """Some types bring others, a range or an event with them."""
    if effect.registered:
        game.registry.retyped[effect] = game.scripts.place()
    kind &= 0xFFFFFFFF
    if kind & k.EFFECT_TYPE_ACTIVATE:
        kind = k.EFFECT_TYPE_FIELD | k.EFFECT_TYPE_ACTIVATE
        effect.range = k.LOCATION_SZONE | k.LOCATION_FZONE | k.LOCATION_HAND
    elif kind & k.EFFECT_TYPE_FLIP:
        optional = kind & k.EFFECT_TYPE_TRIGGER_O
        kind = k.EFFECT_TYPE_SINGLE | k.EFFECT_TYPE_FLIP | (optional or k.EFFECT_TYPE_TRIGGER_F)
        effect.code = k.EVENT_FLIP
        effect.flags |= k.EFFECT_FLAG_DELAY if optional else 0
    elif kind & (k.EFFECT_TYPE_IGNITION | QUICK):
        kind |= k.EFFECT_TYPE_FIELD
    acts = kind & (ACTIVATED | k.EFFECT_TYPE_CONTINUOUS)
    effect.type = kind | k.EFFECT_TYPE_ACTIONS if acts else kind & ~k.EFFECT_TYPE_ACTIONS


@binding("Effect.SetProperty")
def set_property(_: Game, effect: Effect, flags: int, flags2: int) -> None:
    effect.flags, effect.flags2 = effect.flags & _RESERVED | flags & ~_RESERVED, flags2


@binding("Effect.IsHasProperty")
def is_has_property(_: Game, effect: Effect, flags: int, flags2: int) -> bool:
    return bool(not flags or effect.flags & flags) and bool(not flags2 or effect.flags2 & flags2)


@binding("Effect.SetTargetRange")
def set_target_range(_: Game, effect: Effect, own: int, other: int) -> None:
    effect.own_range, effect.other_range = own & 0xFFFF, other & 0xFFFF
    effect.flags &= ~k.EFFECT_FLAG_ABSOLUTE_TARGET


@binding("Effect.SetAbsoluteRange")
def set_absolute_range(game: Game, effect: Effect, player: int, own: int, other: int) -> None:
    set_target_range(game, effect, *((other, own) if player else (own, other)))
    effect.flags |= k.EFFECT_FLAG_ABSOLUTE_TARGET


@binding("Effect.SetCountLimit")
def set_count_limit(_: Game, effect: Effect, count: int, code: int) -> None:
    effect.flags |= k.EFFECT_FLAG_COUNT_LIMIT
    effect.uses = effect.uses_left = (count or 1) & 0xFF
    effect.count_code = (
        code | k.EFFECT_COUNT_CODE_SINGLE if code == k.EFFECT_COUNT_CODE_CHAIN else code & 0xFFFFFFFF
    )


@binding("Effect.UseCountLimit")
def use_count_limit(game: Game, effect: Effect, player: int, count: int, only_oath: bool) -> None:
    if not only_oath or effect.count_code & k.EFFECT_COUNT_CODE_OATH:
        if count < 0:
            raise CrashError(Crash.ENDLESS_COUNT)
        for _ in range(min(count, 0xFF)):
            count_limits.use_count_limit(game, effect, player)


@binding("Effect.SetReset")
def set_reset(_: Game, effect: Effect, flags: int, count: int) -> None:
    effect.set_reset(flags, count)


def _as_int32(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


@binding("Effect.SetValue")
def set_value(_: Game, effect: Effect, value: int | Function) -> None:
    if isinstance(value, int):
        effect.value, effect.value_function = _as_int32(value), None
        effect.flags &= ~k.EFFECT_FLAG_FUNC_VALUE
    else:
        effect.value, effect.value_function = 0, value
        effect.flags |= k.EFFECT_FLAG_FUNC_VALUE


@binding("Effect.SetLabel")
def set_label(_: Game, effect: Effect, *labels: int) -> None:
    effect.labels = labels


@binding("Effect.SetOwnerPlayer", player_at=1)
def set_owner_player(_: Game, effect: Effect, player: int) -> None:
    effect.player = player


@binding("Effect.SetCostCheck")
def set_cost_check(_: Game, effect: Effect, checked: bool) -> None:
    effect.cost_checked = checked


@binding("Effect.IsActivatable")
def is_activatable(game: Game, effect: Effect, player: int, anywhere: bool, without_target: bool) -> bool:
    is_a_cards = effect.type & k.EFFECT_TYPE_ACTIONS and not effect.flags & k.EFFECT_FLAG_FIELD_ONLY
    if is_a_cards and effects.check_count_limit(game, effect, player):
        guards.registered(effect)
    return activation.is_activatable(
        game, effect, player, NO_EVENT, target=not without_target, anywhere=anywhere
    )
