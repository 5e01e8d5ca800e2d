"""Flag effects on cards and players, and the other effects that a player can have."""

from collections.abc import Sequence

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import binding
from ygoengine.changes.bookkeeping import registry, resets
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game


def _code(flag: int) -> int:
    return flag & k.MAX_ID | k.EFFECT_FLAG_EFFECT


def _flags(game: Game, holder: Card | int, flag: int) -> Sequence[Effect]:
    if isinstance(holder, Card):
        return holder.own_effects.get(_code(flag), ())
    return effects.on_player(game, holder, _code(flag))


def _new_flag(creator: Card, flag: int, reset: int, properties: int, count: int, label: int) -> Effect:
    effect = Effect(
        creator, creator, code=_code(flag), flags=properties | k.EFFECT_FLAG_CANNOT_DISABLE, labels=(label,)
    )
    effect.set_reset(reset, count)
    return effect


@binding("Card.RegisterFlagEffect")
def flag_card(
    game: Game, card: Card, flag: int, reset: int, properties: int, count: int, label: int, hint: int
) -> Effect:
    effect = _new_flag(card, flag, reset, properties, count, label)
    effect.type = k.EFFECT_TYPE_SINGLE
    effect.player = game.reason_player
    effect.description = hint
    registry.register_to_card(game, card, effect)
    return effect


@binding("Duel.RegisterFlagEffect", player_at=0)
def flag_player(
    game: Game, player: int, flag: int, reset: int, properties: int, count: int, label: int
) -> Effect:
    effect = _new_flag(game.no_card, flag, reset, properties | k.EFFECT_FLAG_PLAYER_TARGET, count, label)
    effect.type, effect.own_range = k.EFFECT_TYPE_FIELD, 1
    registry.register_to_player(game, effect, player)
    return effect


@binding("Card.GetFlagEffect")
@binding("Duel.GetFlagEffect", player_at=0)
def flag_count(game: Game, holder: Card | int, flag: int) -> int:
    return len(_flags(game, holder, flag))


@binding("Card.GetFlagEffectLabel")
@binding("Duel.GetFlagEffectLabel", player_at=0)
def flag_labels(game: Game, holder: Card | int, flag: int) -> tuple[int, ...] | None:
    found = _flags(game, holder, flag)
    guards.few_results(len(found))
    return tuple(effect.labels[0] if effect.labels else 0 for effect in found) or None


@binding("Card.SetFlagEffectLabel")
@binding("Duel.SetFlagEffectLabel", player_at=0)
def set_flag_label(game: Game, holder: Card | int, flag: int, label: int) -> bool:
    found = _flags(game, holder, flag)
    if found:
        found[0].labels = (label,)
    return bool(found)


@binding("Card.ResetFlagEffect")
def unflag_card(game: Game, card: Card, flag: int) -> None:
    resets.by_code(game, card, _code(flag))


@binding("Duel.ResetFlagEffect", player_at=0)
def unflag_player(game: Game, player: int, flag: int) -> None:
    for effect in list(game.registry.auras.get(_code(flag), ())):
        if effects.applies_to_player(effect, player):
            registry.remove_effect(game, effect)


@binding("Duel.RegisterEffect", player_at=1)
def register_effect(game: Game, effect: Effect, player: int) -> None:
    registry.register_to_player(game, effect, player)


@binding("Duel.IsPlayerAffectedByEffect", player_at=0, otherwise=None)
def is_player_affected(game: Game, player: int, code: int) -> tuple[Effect, ...] | None:
    found = effects.on_player(game, player, code)
    return tuple(effect for effect in found if effects.check_count_limit(game, effect, player)) or None


@binding("Duel.EnableGlobalFlag")
def enable_global_flag(game: Game, flag: int) -> None:
    game.global_flags |= flag
