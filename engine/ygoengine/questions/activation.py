"""Whether an effect can be activated, or a continuous one applied, in answer to an event."""

from ygoengine import constants as k
from ygoengine.questions import card_activation, effects, uniqueness
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink, Event
from ygoengine.records.effect import TRIGGERS, Effect
from ygoengine.records.game import Game

_DAMAGE_STEP_EVENTS = range(k.EVENT_BATTLE_START, k.EVENT_TOSS_DICE)
_DAMAGE_CALCULATION_EVENTS = range(k.EVENT_PRE_DAMAGE_CALCULATE, k.EVENT_PRE_BATTLE_DAMAGE + 1)
_PUBLIC_WHEN_FACEUP = k.LOCATION_ONFIELD | k.LOCATION_REMOVED


def _suits_the_damage_step(game: Game, effect: Effect) -> bool:
    if game.phase == k.PHASE_DAMAGE:
        return effect.code in _DAMAGE_STEP_EVENTS or bool(effect.flags & k.EFFECT_FLAG_DAMAGE_STEP)
    if game.phase == k.PHASE_DAMAGE_CAL:
        return effect.code in _DAMAGE_CALCULATION_EVENTS or bool(effect.flags & k.EFFECT_FLAG_DAMAGE_CAL)
    return True


def effects_on_activation(game: Game, activation: Effect, player: int) -> list[ChainLink]:
    """The effects of a Continuous Trap that can be used as the card is activated."""
    card = activation.handler
    if (
        card.data.type != k.TYPE_TRAP | k.TYPE_CONTINUOUS
        or not activation.type & k.EFFECT_TYPE_ACTIVATE
        or activation.code != k.EVENT_FREE_CHAIN
        or (activation.cost, activation.target, activation.operation) != (None, None, None)
    ):
        return []
    found = []
    for code, listed in sorted(card.field_effects.items()):
        timeless = code in (k.EVENT_FREE_CHAIN, k.EVENT_PHASE | game.phase)
        events = [Event(code)] if timeless else game.events.with_code(code)
        found += [
            ChainLink(effect, player, event)
            for effect in listed
            if effect.type & (TRIGGERS | k.EFFECT_TYPE_QUICK_O) and effect.reaches(card)
            for event in events
            if is_activatable(game, effect, player, event, face_down=True)
        ]
    return found


def _cannot_trigger(game: Game, card: Card) -> bool:
    return bool(card.status & k.STATUS_FORBIDDEN) or effects.has(game, card, k.EFFECT_CANNOT_TRIGGER)


def _card_can_be_played(game: Game, effect: Effect, player: int, event: Event, anywhere: bool) -> bool:
    card = effect.holder
    return (
        card.controller == player
        and not uniqueness.breaks_unique_on_field(game, card, player, k.LOCATION_SZONE)
        and bool(
            card.data.type & k.TYPE_COUNTER
            or _suits_the_damage_step(game, effect)
            or effects_on_activation(game, effect, player)
        )
        and card_activation.has_a_zone(game, effect, player, event)
        and (
            (anywhere and card.location == k.LOCATION_HAND)
            or card_activation.permits_for(game, effect, player, event) != []
        )
        and not _cannot_trigger(game, card)
    )


def _effect_can_be_used(game: Game, effect: Effect, player: int, face_down: bool) -> bool:
    card, kind, flags = effect.handler, effect.type, effect.flags
    either_player = flags & (k.EFFECT_FLAG_BOTH_SIDE | k.EFFECT_FLAG_EVENT_PLAYER)
    if kind & k.EFFECT_TYPE_FIELD and card.controller != player and not either_player:
        return False
    if kind & k.EFFECT_TYPE_QUICK_O and flags & k.EFFECT_FLAG_DELAY and not effect.reaches(card):
        return False
    if card.location & _PUBLIC_WHEN_FACEUP and not face_down:
        if card.is_faceup and not card.status & k.STATUS_EFFECT_ENABLED:
            return False
        if not card.is_faceup and not flags & k.EFFECT_FLAG_SET_AVAILABLE:
            return False
    about_itself = kind & k.EFFECT_TYPE_TRIGGER_O and kind & k.EFFECT_TYPE_SINGLE
    if not (about_itself or kind & k.EFFECT_TYPE_TRIGGER_F or _suits_the_damage_step(game, effect)):
        return False
    hidden_in_extra = card.location == k.LOCATION_EXTRA and card.position & k.POS_FACEDOWN
    if hidden_in_extra or card.location == k.LOCATION_DECK:
        if kind & k.EFFECT_TYPE_SINGLE and effect.code != k.EVENT_TO_DECK:
            return False
        if kind & k.EFFECT_TYPE_FIELD and not effect.range & (k.LOCATION_DECK | k.LOCATION_EXTRA):
            return False
    return (
        card.location != k.LOCATION_OVERLAY
        and not effects.has_changed_card_type(game, card)
        and not _cannot_trigger(game, card)
    )


def _continuous_effect_applies(effect: Effect) -> bool:
    card, is_field = effect.handler, effect.type & k.EFFECT_TYPE_FIELD
    ranged = effect.type & k.EFFECT_TYPE_SINGLE and effect.flags & k.EFFECT_FLAG_SINGLE_RANGE
    if (is_field and card.status & k.STATUS_BATTLE_DESTROYED) or (ranged and not effect.reaches(card)):
        return False
    dormant = card.location & k.LOCATION_ONFIELD and not (
        card.is_faceup and card.status & k.STATUS_EFFECT_ENABLED
    )
    return not ((is_field or ranged) and dormant) and not effects.is_negated(effect)


def extra_costs(game: Game, effect: Effect, player: int) -> list[Effect]:
    """The effects that put a cost on activating `effect`."""
    found = effects.on_player(game, player, k.EFFECT_ACTIVATE_COST)
    return [extra for extra in found if game.scripts.test(extra.target, extra, effect, player)]


def _is_permitted(game: Game, effect: Effect, player: int) -> bool:
    for ban in effects.on_player(game, player, k.EFFECT_CANNOT_ACTIVATE):
        if effects.value_holds(game, ban, effect, player):
            return False
    return all(
        game.scripts.test(extra.cost, extra, effect, player) for extra in extra_costs(game, effect, player)
    )


def passes_own_checks(
    game: Game,
    effect: Effect,
    on_behalf_of: Effect,
    player: int,
    event: Event,
    *,
    condition: bool = True,
    cost: bool = True,
    target: bool = True,
) -> bool:
    """Ask the effect's own condition, and its cost and target with `chk` 0."""
    test, args = game.scripts.test, (on_behalf_of, player, *event.arguments)
    if condition and not test(effect.condition, *args):
        return False
    cost = cost and not effect.type & k.EFFECT_TYPE_CONTINUOUS
    on_behalf_of.cost_checked = cost
    agrees = (not cost or test(effect.cost, *args, 0)) and (not target or test(effect.target, *args, 0))
    on_behalf_of.cost_checked = False
    return agrees


def is_activatable(
    game: Game,
    effect: Effect,
    player: int,
    event: Event,
    *,
    condition: bool = True,
    target: bool = True,
    anywhere: bool = False,
    face_down: bool = False,
) -> bool:
    """Whether `player` can activate or apply an effect now, as `Effect.IsActivatable` asks.

    `anywhere` lets a card in the hand do without a permit; `face_down` judges a Set card as if face-up.
    """
    kind = effect.type
    if not kind & k.EFFECT_TYPE_ACTIONS or not effects.check_count_limit(game, effect, player):
        return False
    if effect.flags & k.EFFECT_FLAG_FIELD_ONLY:
        ready = effect.owner_player == player or bool(effect.flags & k.EFFECT_FLAG_BOTH_SIDE)
    elif kind & k.EFFECT_TYPE_ACTIVATE:
        ready = _card_can_be_played(game, effect, player, event, anywhere)
    elif kind & k.EFFECT_TYPE_CONTINUOUS:
        ready = _continuous_effect_applies(effect)
    else:
        ready = _effect_can_be_used(game, effect, player, face_down)
    if not ready:
        return False
    outer = game.reason_effect, game.reason_player
    game.reason_effect, game.reason_player = effect, player
    try:
        if not kind & k.EFFECT_TYPE_CONTINUOUS and not _is_permitted(game, effect, player):
            return False
        return passes_own_checks(game, effect, effect, player, event, condition=condition, target=target)
    finally:
        game.reason_effect, game.reason_player = outer


def is_triggered(game: Game, effect: Effect, event: Event) -> bool:
    """Whether an event meets a trigger's condition, at the moment when it happens."""
    card = effect.handler
    if (
        not effect.type & k.EFFECT_TYPE_ACTIVATE
        and card.location & _PUBLIC_WHEN_FACEUP
        and not card.is_faceup
    ):
        return False
    return effects.test_as(game, effect, card.controller, effect.condition, card.controller, *event.arguments)


def replacements(game: Game, event: Event) -> list[Effect]:
    """The continuous effects that offer to stand in for a payment or a toss, whose code is the event's."""
    listening = game.registry.listening(k.EFFECT_TYPE_CONTINUOUS, event.code)
    return [effect for effect in listening if is_activatable(game, effect, effect.handler_player, event)]
