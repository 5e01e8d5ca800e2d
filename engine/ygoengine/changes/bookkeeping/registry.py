"""Registering effects to cards and players, and taking them off again."""

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import rechecks
from ygoengine.crashes import Crash, CrashError
from ygoengine.records.card import NEGATED_OR_FORBIDDEN, ByCode, Card
from ygoengine.records.chain import cannot_trigger
from ygoengine.records.effect import (
    ACTIVATED,
    ANSWERS_EVENTS,
    NEGATION_CODES,
    STANDARD_RESET,
    TRIGGERS,
    Effect,
)
from ygoengine.records.game import Game

_LISTED_TYPES = (
    k.EFFECT_TYPE_IGNITION,
    k.EFFECT_TYPE_TRIGGER_O,
    k.EFFECT_TYPE_TRIGGER_F,
    k.EFFECT_TYPE_QUICK_O,
    k.EFFECT_TYPE_QUICK_F,
    k.EFFECT_TYPE_ACTIVATE,
    k.EFFECT_TYPE_CONTINUOUS,
)


def _overridden(
    update: int, value: int, final: int, base: int, base_final: int
) -> dict[int, tuple[int, ...]]:
    return {
        value: (value,),
        final: (update, value, final),
        base: (base,),
        base_final: (base, base_final, value, final),
    }


# Setting a stat wipes out these earlier one-off changes to it.
_OVERRIDES = _overridden(
    k.EFFECT_UPDATE_ATTACK,
    k.EFFECT_SET_ATTACK,
    k.EFFECT_SET_ATTACK_FINAL,
    k.EFFECT_SET_BASE_ATTACK,
    k.EFFECT_SET_BASE_ATTACK_FINAL,
) | _overridden(
    k.EFFECT_UPDATE_DEFENSE,
    k.EFFECT_SET_DEFENSE,
    k.EFFECT_SET_DEFENSE_FINAL,
    k.EFFECT_SET_BASE_DEFENSE,
    k.EFFECT_SET_BASE_DEFENSE_FINAL,
)


def _effects_of_its_type(card: Card, effect: Effect) -> "ByCode | None":
    kind = effect.type
    if kind & k.EFFECT_TYPE_SINGLE:
        return card.own_effects
    if kind & k.EFFECT_TYPE_EQUIP:
        return card.equip_effects
    if kind & k.EFFECT_TYPE_TARGET:
        return card.target_effects
    if kind & k.EFFECT_TYPE_XMATERIAL:
        return card.material_effects
    return card.field_effects if kind & k.EFFECT_TYPE_FIELD else None


def _track(game: Game, effect: Effect) -> None:
    registry = game.registry
    if effect.flags & k.EFFECT_FLAG_OATH:
        registry.oaths[effect] = game.reason_effect
    if effect.reset_flags & k.RESET_PHASE:
        registry.until_phase[effect] = None
    if effect.reset_flags & k.RESET_CHAIN:
        registry.until_chain_end[effect] = None
    if effect.flags & k.EFFECT_FLAG_COUNT_LIMIT:
        registry.limited.add(effect)


def _untrack(game: Game, effect: Effect) -> None:
    registry = game.registry
    for tracked in (registry.oaths, registry.until_phase, registry.until_chain_end):
        tracked.pop(effect, None)
    registry.limited.discard(effect)


def _listed_type(effect: Effect) -> int:
    """Which of the duel's lists a field effect belongs in. 0 is that of the effects that only apply."""
    if not effect.type & k.EFFECT_TYPE_ACTIONS:
        return 0
    return next(kind for kind in _LISTED_TYPES if effect.type & kind)


def _refuse_if_misfiled(game: Game, effect: Effect, shelf: "ByCode | None", row: list[Effect]) -> None:
    """Stop the duel if an effect's type has changed since it was filed.

    The core takes an effect out of the list that its present type belongs in, wherever it really is.
    """
    if shelf is None or not any(each is row for each in shelf.values()):
        raise CrashError(Crash.TYPE_CHANGED, "Effect.SetType", game.registry.retyped[effect])


def add_field_effect(game: Game, effect: Effect) -> bool:
    """Make a field effect visible to the whole duel."""
    registry = game.registry
    if effect in registry.listed or (effect.type & ACTIVATED and effect.creator is game.no_card):
        return False
    shelf = registry.auras
    if kind := _listed_type(effect):
        shelf = registry.by_type.setdefault(kind, {})
    elif effect.type & k.EFFECT_TYPE_GRANT:
        registry.grants[effect] = {}
    registry.listed[effect] = row = shelf.setdefault(effect.code, [])
    row.append(effect)
    registry.codes.add(effect.code)
    effect.card_type = effect.creator.data.type
    return True


def remove_field_effect(game: Game, effect: Effect) -> None:
    """Hide a field effect from the duel again, along with what it granted."""
    registry = game.registry
    if (row := registry.listed.pop(effect, None)) is not None:
        if effect in registry.retyped:
            kind = _listed_type(effect)
            _refuse_if_misfiled(game, effect, registry.by_type.get(kind) if kind else registry.auras, row)
        row.remove(effect)
        for granted in registry.grants.pop(effect, {}).values():
            remove_effect(game, granted)


def register_to_player(game: Game, effect: Effect, player: int) -> None:
    """Register an effect to a player, as `Duel.RegisterEffect` does."""
    if not add_field_effect(game, effect):
        return
    if not effect.registered:
        effect.registered = True
        effect.player = player
        effect.id = game.stamp()
        effect.flags |= k.EFFECT_FLAG_FIELD_ONLY
    if effect.flags & k.EFFECT_FLAG_FIELD_ONLY:
        rechecks.recheck_affected(game, effect)
        _track(game, effect)


def works_from(effect: Effect, card: Card) -> bool:
    """Whether a field effect listens while its card is where it is.

    A trigger that works from the hand listens everywhere, since its card may arrive there in time.
    """
    from_hand = (
        effect.range & k.LOCATION_HAND
        and effect.type & k.EFFECT_TYPE_TRIGGER_O
        and not effect.is_phase_effect
    )
    return effect.reaches(card) or bool(from_hand and card.controller != k.PLAYER_NONE)


def _is_refused(game: Game, card: Card, effect: Effect) -> bool:
    stillborn = card.status & k.STATUS_DISABLED and effect.reset_flags & k.RESET_DISABLE and effect.is_one_off
    return bool(
        (card.status & k.STATUS_COPYING_EFFECT and effect.flags & k.EFFECT_FLAG_UNCOPYABLE)
        or (stillborn and effect.creator is card)
        or (effect.type & ANSWERS_EVENTS and cannot_trigger(effect.code))
        or (effect.type & ACTIVATED and effect.creator is game.no_card)
    )


def _apply_defaults(game: Game, card: Card, effect: Effect) -> None:
    once_a_phase = effect.code & (k.PHASE_DRAW | k.PHASE_STANDBY | k.PHASE_END) and effect.type & TRIGGERS
    if once_a_phase and effect.is_phase_effect and not effect.flags & k.EFFECT_FLAG_COUNT_LIMIT:
        effect.flags |= k.EFFECT_FLAG_COUNT_LIMIT
        effect.uses = effect.uses_left = 1
    if effect.code == k.EFFECT_CANNOT_TRIGGER:
        effect.flags |= k.EFFECT_FLAG_IGNORE_IMMUNE
    if card.status & k.STATUS_INITIALIZING:
        effect.flags |= k.EFFECT_FLAG_INITIAL
    elif card.status & k.STATUS_COPYING_EFFECT:
        effect.flags |= k.EFFECT_FLAG_COPY
    if card.status & k.STATUS_COPYING_EFFECT:
        reset_flags, effect.reset_count = game.registry.copy_reset
        effect.reset_flags |= reset_flags
        effect.copy_id = game.registry.next_copy_id
    if effect.reset_flags & k.RESET_PHASE:
        effect.reset_count = effect.reset_count or 1


def register_to_card(game: Game, card: Card, effect: Effect) -> int:
    """Register an effect to a card. Returns its id, or 0 if the card does not take it."""
    shelf = _effects_of_its_type(card, effect)
    if shelf is None or _is_refused(game, card, effect):
        return 0
    if effect.code in _OVERRIDES and effect.is_one_off:
        for earlier in [e for code in _OVERRIDES[effect.code] for e in shelf.get(code, ()) if e.is_one_off]:
            remove_effect(game, earlier)
    _apply_defaults(game, card, effect)
    effect.holder = card
    effect.registered = True
    effect.id = game.stamp()
    effect.card_type = card.data.type
    card.effects[effect] = row = shelf.setdefault(effect.code, [])
    row.append(effect)
    game.registry.codes.add(effect.code)
    if effect.type & k.EFFECT_TYPE_FIELD and works_from(effect, card):
        add_field_effect(game, effect)
    if effect.code in NEGATION_CODES and card.controller != k.PLAYER_NONE:
        rechecks.recheck(
            game, *([card] if shelf is card.field_effects else rechecks.affected_cards(game, effect))
        )
    _track(game, effect)
    return effect.id


def register_single_effect(
    game: Game,
    card: Card,
    code: int,
    value: int = 0,
    reset: int = STANDARD_RESET,
    *,
    by: Card | None = None,
    flags: int = k.EFFECT_FLAG_CANNOT_DISABLE,
    reset_count: int = 0,
) -> Effect:
    """Give a card a simple effect on behalf of the rules."""
    effect = Effect(by or card, card, type=k.EFFECT_TYPE_SINGLE, code=code, value=value, flags=flags)
    effect.reset_flags, effect.reset_count = reset, reset_count
    register_to_card(game, card, effect)
    return effect


def remove_effect(game: Game, effect: Effect) -> None:
    """Take an effect off its card or player, as `Effect.Reset` does."""
    card = effect.holder
    if effect.flags & k.EFFECT_FLAG_FIELD_ONLY and effect not in card.effects:
        if effect in game.registry.listed:
            remove_field_effect(game, effect)
            rechecks.recheck_affected(game, effect)
            _untrack(game, effect)
            game.registry.removed[effect] = ""
        return
    if (row := card.effects.pop(effect, None)) is None:
        return
    game.registry.removed[effect] = ""
    if effect in game.registry.retyped and (shelf := _effects_of_its_type(card, effect)) is not None:
        _refuse_if_misfiled(game, effect, shelf, row)
    if (
        effect.code in NEGATION_CODES
        and card.controller != k.PLAYER_NONE
        and not card.status & NEGATED_OR_FORBIDDEN
    ):
        rechecks.recheck_affected(game, effect)
    row.remove(effect)
    remove_field_effect(game, effect)
    _untrack(game, effect)
    if effect.is_counter_permit and effect.type & k.EFFECT_TYPE_SINGLE:
        card.counters.pop(effect.code & k.MAX_COUNTER, None)
    if effect.code == k.EFFECT_UNIQUE_CHECK:
        remove_unique_card(game, card)
        card.uniqueness = None


def free_removed(game: Game) -> None:
    """End the effects that were reset during the last turn."""
    registry = game.registry
    for effect, place in registry.removed.items():
        if effect in registry.listed or any(grant.label_object is effect for grant in registry.grants):
            raise CrashError(Crash.RESET_BUT_IN_USE, "Effect.Reset", place)
    game.scripts.free(registry.removed)
    registry.removed.clear()


def add_unique_card(game: Game, card: Card) -> None:
    """Start to enforce a card's "you can only control 1", if it is where that applies."""
    rule = card.uniqueness
    if rule and card.location & rule.locations:
        for player, covered in zip((card.controller, 1 - card.controller), rule.sides, strict=True):
            if covered:
                game.sides[player].unique_cards[card] = None
        card.has_unique_match = card.breaks_uniqueness = False


def remove_unique_card(game: Game, card: Card) -> None:
    """Stop enforcing a card's "you can only control 1"."""
    for side in game.sides:
        side.unique_cards.pop(card, None)
