"""Which continuous effects apply to a card or a player right now."""

from collections.abc import Iterator, Sequence

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.geometry import FIELD_ZONE
from ygoengine.records.card import NEGATED_OR_FORBIDDEN, NOT_YET_ON_FIELD, Card, oldest_first
from ygoengine.records.effect import Effect, oldest_effect_first
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function

_REACHES_OTHERS = k.EFFECT_TYPE_FIELD | k.EFFECT_TYPE_TARGET
_REACH_MONSTERS_BEING_SUMMONED = (
    k.EFFECT_CANNOT_DISABLE_SUMMON,
    k.EFFECT_CANNOT_DISABLE_SPSUMMON,
    k.EVENT_BE_PRE_MATERIAL,
)


def value(game: Game, effect: Effect, *args: object) -> int:
    """An effect's value: its number, or what its function returns for `args`."""
    function = effect.value_function
    return effect.value if function is None else game.scripts.number(function, effect, *args)


def values(game: Game, effect: Effect, *args: object) -> tuple[int, ...]:
    """All the results of an effect's value."""
    function = effect.value_function
    return (effect.value,) if function is None else game.scripts.numbers(function, effect, *args)


def value_holds(game: Game, effect: Effect, *args: object) -> bool:
    """Whether an effect's value says yes. Unlike in `value`, a function that returns 0 has said yes."""
    function = effect.value_function
    return effect.value != 0 if function is None else game.scripts.test(function, effect, *args)


def test_as(game: Game, effect: Effect, player: int, function: Function | None, *args: object) -> bool:
    """Call one of an effect's functions with that effect and `player` as the reason."""
    if function is None:
        return True
    outer = game.reason_effect, game.reason_player
    game.reason_effect, game.reason_player = effect, player
    try:
        return game.scripts.test(function, effect, *args)
    finally:
        game.reason_effect, game.reason_player = outer


def is_negated(effect: Effect, *, even_if_negated: bool = False) -> bool:
    """Whether the card behind the effect is negated or forbidden in a way that stops it."""
    source, flags = effect.owner, effect.flags
    if not source.status & NEGATED_OR_FORBIDDEN or not (
        source is effect.handler or flags & k.EFFECT_FLAG_OWNER_RELATE
    ):
        return False
    negatable = not flags & k.EFFECT_FLAG_CANNOT_DISABLE
    if source.status & k.STATUS_FORBIDDEN and (negatable or flags & k.EFFECT_FLAG_CAN_FORBIDDEN):
        return True
    return bool(source.status & k.STATUS_DISABLED) and negatable and not even_if_negated


def is_in_position(effect: Effect) -> bool:
    """Whether the effect's card is in its range, face-up if on the field, and has finished arriving."""
    card = effect.handler
    if not (card.status & k.STATUS_EFFECT_ENABLED or effect.flags & k.EFFECT_FLAG_IMMEDIATELY_APPLY):
        return False
    if card.location & k.LOCATION_ONFIELD and not card.position & k.POS_FACEUP:
        return False
    return effect.reaches(card)


def has_changed_card_type(game: Game, card: Card) -> bool:
    """Whether a Spell or Trap is treated as another kind of card in its zone, and so loses its effects."""
    return (
        card.location == k.LOCATION_SZONE
        and card.sequence != FIELD_ZONE
        and bool(card.data.type & (k.TYPE_SPELL | k.TYPE_TRAP))
        and has(game, card, k.EFFECT_CHANGE_TYPE)
    )


def _source_is_ready(game: Game, effect: Effect) -> bool:
    card, kind = effect.handler, effect.type
    if card.controller == k.PLAYER_NONE:
        return False
    if kind & _REACHES_OTHERS:
        return (
            is_in_position(effect)
            and not card.status & k.STATUS_BATTLE_DESTROYED
            and not (card.location == k.LOCATION_SZONE and has_changed_card_type(game, card))
        )
    if kind & k.EFFECT_TYPE_EQUIP:
        ready = card.status & k.STATUS_EFFECT_ENABLED and card.position & k.POS_FACEUP
        return bool(ready or effect.flags & k.EFFECT_FLAG_SET_AVAILABLE)
    return not effect.flags & k.EFFECT_FLAG_SINGLE_RANGE or is_in_position(effect)


def is_available(game: Game, effect: Effect, *, even_if_negated: bool = False) -> bool:
    """Whether a continuous effect applies to anything at all."""
    if effect.type & k.EFFECT_TYPE_ACTIONS:
        return False
    if not effect.flags & k.EFFECT_FLAG_FIELD_ONLY or effect.type & k.EFFECT_TYPE_SINGLE:
        if not _source_is_ready(game, effect):
            return False
        if effect.owner.status & NEGATED_OR_FORBIDDEN and is_negated(effect, even_if_negated=even_if_negated):
            return False
    if effect.condition is None:
        return True
    holds = game.scripts.test(effect.condition, effect)
    if holds and not effect.condition_held:
        effect.id = game.stamp()
    effect.condition_held = holds
    return holds


def applies_to_card(game: Game, effect: Effect, card: Card) -> bool:
    """Whether a field effect's target range and target function take in `card`."""
    flags = effect.flags
    hidden = card.location & k.LOCATION_ONFIELD and not card.position & k.POS_FACEUP
    if hidden and not flags & k.EFFECT_FLAG_SET_AVAILABLE and effect.code != k.EFFECT_REVEAL_ONFIELD:
        return False
    if not flags & k.EFFECT_FLAG_IGNORE_RANGE:
        if card.status & NOT_YET_ON_FIELD or flags & k.EFFECT_FLAG_SPSUM_PARAM:
            return False
        home = 0 if flags & k.EFFECT_FLAG_ABSOLUTE_TARGET else effect.handler_player
        if not card.areas & (effect.own_range if card.controller == home else effect.other_range):
            return False
    return effect.target is None or game.scripts.test(effect.target, effect, card)


def applies_to_player(effect: Effect, player: int) -> bool:
    """Whether a player effect's target range takes in `player`."""
    if not effect.flags & k.EFFECT_FLAG_PLAYER_TARGET:
        return False
    home = 0 if effect.flags & k.EFFECT_FLAG_ABSOLUTE_TARGET else effect.handler_player
    return bool(effect.own_range if player == home else effect.other_range)


def can_affect(game: Game, effect: Effect | None, card: Card) -> bool:
    """Whether a card is affected by an effect. It is the opposite of `Card.IsImmuneToEffect`."""
    if card.status & k.STATUS_SUMMONING:
        return effect is not None and effect.code in _REACH_MONSTERS_BEING_SUMMONED
    if not card.immunities or effect is None or effect.flags & k.EFFECT_FLAG_IGNORE_IMMUNE:
        return True
    return not any(
        is_available(game, immunity) and value_holds(game, immunity, effect, card)
        for immunity in card.immunities
    )


def xmaterial_effects(card: Card, code: int) -> list[Effect]:
    """The effects with this code that a monster gains from its materials."""
    return [
        effect
        for material in card.overlay_cards
        for effect in material.material_effects.get(code, ())
        if not effect.type & k.EFFECT_TYPE_FIELD
    ]


def attached_effects(game: Game, card: Card, code: int) -> list[Effect]:
    """The effects on `card`, its own or from its equips, materials and targeters, available or not."""
    found = [*card.own_effects.get(code, ())]
    if card.equip_cards:
        found += (
            effect for equip in oldest_first(card.equip_cards) for effect in equip.equip_effects.get(code, ())
        )
    if card.targeted_by:
        found += (
            effect
            for source in oldest_first(card.targeted_by)
            for effect in source.target_effects.get(code, ())
            if not effect.type & k.EFFECT_TYPE_ACTIONS and game.scripts.test(effect.target, effect, card)
        )
    if card.overlay_cards:
        found += xmaterial_effects(card, code)
    return found


def _refuse_if_reset(game: Game, effect: Effect) -> None:
    """Stop the duel if an effect has reset itself while it was being asked.

    The core moves on from an effect's entry in a list after it has called the effect's functions.
    """
    if effect not in effect.holder.effects and effect not in game.registry.listed:
        raise CrashError(Crash.RESET_WHILE_ASKED, "Effect.Reset", game.registry.removed.get(effect, ""))


def may_reach(game: Game, card: Card, codes: tuple[int, ...]) -> bool:
    """Whether there is any effect with these codes to ask about `card`. Most questions end here."""
    registry = game.registry
    if registry.codes.isdisjoint(codes):
        return False
    if card.equip_cards or card.targeted_by or card.overlay_cards:
        return True
    own, auras = card.own_effects, registry.auras
    for code in codes:  # noqa: SIM110 (a generator would double the time)
        if own.get(code) or auras.get(code):
            return True
    return False


def _each_on(game: Game, card: Card, code: int) -> Iterator[Effect]:
    removed = game.registry.removed
    for effect in attached_effects(game, card, code):
        if is_available(game, effect) and (effect.is_one_off or can_affect(game, effect, card)):
            yield effect
        if effect in removed:
            _refuse_if_reset(game, effect)
    for effect in tuple(game.registry.auras.get(code, ())):
        if (
            not effect.flags & k.EFFECT_FLAG_PLAYER_TARGET
            and is_available(game, effect)
            and applies_to_card(game, effect, card)
            and can_affect(game, effect, card)
        ):
            yield effect
        if effect in removed:
            _refuse_if_reset(game, effect)


def on_card(game: Game, card: Card, *codes: int) -> Sequence[Effect]:
    """The effects with these codes that apply to `card`, oldest first."""
    if not may_reach(game, card, codes):
        return ()
    in_use = game.registry.codes
    found: list[Effect] = []
    for code in codes:
        if code in in_use:
            found += _each_on(game, card, code)
    if len(found) > 1:
        found.sort(key=oldest_effect_first)
    return found


def first(game: Game, card: Card, code: int) -> Effect | None:
    """The first effect with this code that applies to `card`."""
    if code in game.registry.codes and may_reach(game, card, (code,)):
        return next(_each_on(game, card, code), None)
    return None


def has(game: Game, card: Card, code: int) -> bool:
    """Whether an effect with this code applies to `card`."""
    return code in game.registry.codes and first(game, card, code) is not None


def against(game: Game, card: Card, code: int, other: Card | None) -> Effect | None:
    """The first such effect on `card` whose value says yes to `other`."""
    if code in game.registry.codes and may_reach(game, card, (code,)):
        for effect in _each_on(game, card, code):
            if value(game, effect, other):
                return effect
    return None


def on_player(game: Game, player: int, code: int) -> Sequence[Effect]:
    """The effects with this code that apply to `player`, oldest first."""
    auras = game.registry.auras.get(code)
    if not auras:
        return ()
    asked = tuple(auras)
    found = [effect for effect in asked if applies_to_player(effect, player) and is_available(game, effect)]
    if len(auras) < len(asked):
        for effect in asked:
            _refuse_if_reset(game, effect)
    return sorted(found, key=oldest_effect_first) if len(found) > 1 else found


def on_field(game: Game, code: int) -> Sequence[Effect]:
    """The available field effects with this code, whomever they apply to."""
    auras = game.registry.auras.get(code)
    if not auras:
        return ()
    return sorted([effect for effect in tuple(auras) if is_available(game, effect)], key=oldest_effect_first)


def on_player_and_card(game: Game, player: int, card: Card, code: int) -> list[Effect]:
    """The effects with this code that apply to the player or to the card, oldest first."""
    return sorted([*on_player(game, player, code), *on_card(game, card, code)], key=oldest_effect_first)


def prohibition(game: Game, player: int, code: int, *args: object) -> Effect | None:
    """The first effect on `player` that rules out the act that `args` describe."""
    for effect in on_player(game, player, code):
        if game.scripts.test(effect.target, effect, *args):
            return effect
    return None


def forbids(game: Game, player: int, code: int, *args: object) -> bool:
    """Whether an effect on `player` rules out the act that `args` describe."""
    return prohibition(game, player, code, *args) is not None


def forbids_outright(game: Game, player: int, code: int) -> bool:
    """Whether an effect on `player` rules out an act for every card."""
    return any(effect.target is None for effect in on_player(game, player, code))


def unpaid_cost(game: Game, code: int, player: int, card: Card, *args: object) -> Effect | None:
    """The first extra cost with this code that `player` cannot meet for an act of `card`."""
    if code in game.registry.codes:
        for effect in on_player_and_card(game, player, card, code):
            if not test_as(game, effect, player, effect.cost, card, player, *args):
                return effect
    return None


def can_pay(game: Game, code: int, player: int, card: Card, *args: object) -> bool:
    """Whether `player` can meet every extra cost with this code for an act of `card`."""
    return unpaid_cost(game, code, player, card, *args) is None


def count_key(effect: Effect, player: int) -> tuple[int, int]:
    """Where the uses of an effect with a count code are tallied."""
    if effect.count_code & k.MAX_ID == k.EFFECT_COUNT_CODE_SINGLE:
        if not effect.registered:
            raise CrashError(Crash.NO_HANDLER)
        return effect.count_code & ~k.MAX_ID | effect.handler.count_id, k.PLAYER_NONE
    return effect.count_code, player


def check_count_limit(game: Game, effect: Effect, player: int) -> bool:
    """Whether an effect has a use left for `player`."""
    if not effect.flags & k.EFFECT_FLAG_COUNT_LIMIT:
        return True
    if not effect.uses_left:
        return False
    return not effect.count_code or game.registry.uses[count_key(effect, player)] < effect.uses
