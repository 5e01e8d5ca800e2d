"""Whether an effect can be activated, or a continuous one applied, in answer to an event."""

from ygoengine import constants as k
from ygoengine.questions import card_activation, effects, obstacles
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink, Event
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import TRIGGERS, Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_DAMAGE_STEP_EVENTS = range(k.EVENT_BATTLE_START, k.EVENT_TOSS_DICE)
_DAMAGE_CALCULATION_EVENTS = range(k.EVENT_PRE_DAMAGE_CALCULATE, k.EVENT_PRE_BATTLE_DAMAGE + 1)
_PUBLIC_WHEN_FACEUP = k.LOCATION_ONFIELD | k.LOCATION_REMOVED
_OTHER_PLAYER = Obstacle(Rule.OTHER_PLAYER)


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


def _card_obstacle(game: Game, card: Card) -> Obstacle | None:
    return obstacles.forbidden(card) or obstacles.on_card(game, card, k.EFFECT_CANNOT_TRIGGER)


def _playing_obstacle(
    game: Game, effect: Effect, player: int, event: Event, anywhere: bool
) -> Obstacle | None:
    """For the activation of a card itself."""
    card = effect.holder
    if card.controller != player:
        return _OTHER_PLAYER
    if unique := obstacles.unique(game, card, player, k.LOCATION_SZONE):
        return unique
    if not (
        card.data.type & k.TYPE_COUNTER
        or _suits_the_damage_step(game, effect)
        or effects_on_activation(game, effect, player)
    ):
        return Obstacle(Rule.DAMAGE_STEP)
    needs_no_permit = anywhere and card.location == k.LOCATION_HAND
    return (
        card_activation.zone_obstacle(game, effect, player, event)
        or (None if needs_no_permit else card_activation.permit_obstacle(game, effect, player, event))
        or _card_obstacle(game, card)
    )


def _place_obstacle(effect: Effect, card: Card) -> Obstacle | None:
    hidden_in_extra = card.location == k.LOCATION_EXTRA and card.position & k.POS_FACEDOWN
    if hidden_in_extra or card.location == k.LOCATION_DECK:
        if effect.type & k.EFFECT_TYPE_SINGLE and effect.code != k.EVENT_TO_DECK:
            return Obstacle(Rule.HIDDEN_IN_DECK)
        if effect.type & k.EFFECT_TYPE_FIELD and not effect.range & (k.LOCATION_DECK | k.LOCATION_EXTRA):
            return Obstacle(Rule.HIDDEN_IN_DECK)
    return Obstacle(Rule.IS_MATERIAL) if card.location == k.LOCATION_OVERLAY else None


def _using_obstacle(game: Game, effect: Effect, player: int, face_down: bool) -> Obstacle | None:
    """For an activated effect of a card."""
    card, kind, flags = effect.handler, effect.type, effect.flags
    either_player = flags & (k.EFFECT_FLAG_BOTH_SIDE | k.EFFECT_FLAG_EVENT_PLAYER)
    if kind & k.EFFECT_TYPE_FIELD and card.controller != player and not either_player:
        return _OTHER_PLAYER
    if kind & k.EFFECT_TYPE_QUICK_O and flags & k.EFFECT_FLAG_DELAY and not effect.reaches(card):
        return Obstacle(Rule.MOVED)
    if card.location & _PUBLIC_WHEN_FACEUP and not face_down:
        if card.is_faceup and not card.status & k.STATUS_EFFECT_ENABLED:
            return Obstacle(Rule.NOT_ARRIVED)
        if not card.is_faceup and not flags & k.EFFECT_FLAG_SET_AVAILABLE:
            return Obstacle(Rule.FACE_DOWN)
    about_itself = kind & k.EFFECT_TYPE_TRIGGER_O and kind & k.EFFECT_TYPE_SINGLE
    if not (about_itself or kind & k.EFFECT_TYPE_TRIGGER_F or _suits_the_damage_step(game, effect)):
        return Obstacle(Rule.DAMAGE_STEP)
    if misplaced := _place_obstacle(effect, card):
        return misplaced
    if effects.has_changed_card_type(game, card):
        return Obstacle(Rule.CHANGED_TYPE)
    return _card_obstacle(game, card)


def applying_obstacle(effect: Effect) -> Obstacle | None:
    """For a continuous effect that answers an event."""
    card, is_field = effect.handler, effect.type & k.EFFECT_TYPE_FIELD
    ranged = effect.type & k.EFFECT_TYPE_SINGLE and effect.flags & k.EFFECT_FLAG_SINGLE_RANGE
    if is_field and card.status & k.STATUS_BATTLE_DESTROYED:
        return Obstacle(Rule.BATTLE_DESTROYED)
    if ranged and not effect.reaches(card):
        return Obstacle(Rule.MOVED)
    if (is_field or ranged) and card.location & k.LOCATION_ONFIELD:
        if not card.is_faceup:
            return Obstacle(Rule.FACE_DOWN)
        if not card.status & k.STATUS_EFFECT_ENABLED:
            return Obstacle(Rule.NOT_ARRIVED)
    return Obstacle(Rule.NEGATED) if effects.is_negated(effect) else None


def extra_costs(game: Game, effect: Effect, player: int) -> list[Effect]:
    """The effects that put a cost on activating `effect`."""
    found = effects.on_player(game, player, k.EFFECT_ACTIVATE_COST)
    return [extra for extra in found if game.scripts.test(extra.target, extra, effect, player)]


def _permission_obstacle(game: Game, effect: Effect, player: int) -> Obstacle | None:
    for ban in effects.on_player(game, player, k.EFFECT_CANNOT_ACTIVATE):
        if effects.value_holds(game, ban, effect, player):
            return Obstacle(Rule.PROHIBITED, ban)
    for extra in extra_costs(game, effect, player):
        if not game.scripts.test(extra.cost, extra, effect, player):
            return Obstacle(Rule.EXTRA_COST, extra, extra.cost)
    return None


def own_obstacle(
    game: Game,
    effect: Effect,
    on_behalf_of: Effect,
    player: int,
    event: Event,
    *,
    condition: bool = True,
    cost: bool = True,
    target: bool = True,
) -> Obstacle | None:
    """Ask the effect's own condition, and its cost and target with `chk` 0."""
    test, args = game.scripts.test, (on_behalf_of, player, *event.arguments)
    if condition and not test(effect.condition, *args):
        return Obstacle(Rule.CONDITION, None, effect.condition)
    cost = cost and not effect.type & k.EFFECT_TYPE_CONTINUOUS
    on_behalf_of.cost_checked = cost
    found = None
    if cost and not test(effect.cost, *args, 0):
        found = Obstacle(Rule.COST, None, effect.cost)
    elif target and not test(effect.target, *args, 0):
        found = Obstacle(Rule.TARGET, None, effect.target)
    on_behalf_of.cost_checked = False
    return found


def obstacle(
    game: Game,
    effect: Effect,
    player: int,
    event: Event,
    *,
    condition: bool = True,
    target: bool = True,
    anywhere: bool = False,
    face_down: bool = False,
) -> Obstacle | None:
    """The first rule that keeps `player` from activating or applying an effect now.

    `anywhere` lets a card in the hand do without a permit; `face_down` judges a Set card as if face-up.
    """
    kind = effect.type
    if not kind & k.EFFECT_TYPE_ACTIONS:
        return Obstacle(Rule.EVENT_WITHOUT_ACTION)
    if effect.flags & k.EFFECT_FLAG_COUNT_LIMIT and (spent := obstacles.count_limit(game, effect, player)):
        return spent
    if effect.flags & k.EFFECT_FLAG_FIELD_ONLY:
        is_theirs = effect.owner_player == player or effect.flags & k.EFFECT_FLAG_BOTH_SIDE
        found = None if is_theirs else _OTHER_PLAYER
    elif kind & k.EFFECT_TYPE_ACTIVATE:
        found = _playing_obstacle(game, effect, player, event, anywhere)
    elif kind & k.EFFECT_TYPE_CONTINUOUS:
        found = applying_obstacle(effect)
    else:
        found = _using_obstacle(game, effect, player, face_down)
    if found:
        return found
    outer = game.reason_effect, game.reason_player
    game.reason_effect, game.reason_player = effect, player
    try:
        if not kind & k.EFFECT_TYPE_CONTINUOUS and (found := _permission_obstacle(game, effect, player)):
            return found
        return own_obstacle(game, effect, effect, player, event, condition=condition, target=target)
    finally:
        game.reason_effect, game.reason_player = outer


def is_activatable(game: Game, effect: Effect, player: int, event: Event, **leniency: bool) -> bool:
    """Whether there is no `obstacle`, as `Effect.IsActivatable` asks."""
    return obstacle(game, effect, player, event, **leniency) is None


def trigger_obstacle(game: Game, effect: Effect, event: Event) -> Obstacle | None:
    """What keeps an event from meeting a trigger's condition, at the moment when it happens."""
    card = effect.handler
    if (
        not effect.type & k.EFFECT_TYPE_ACTIVATE
        and card.location & _PUBLIC_WHEN_FACEUP
        and not card.is_faceup
    ):
        return Obstacle(Rule.FACE_DOWN)
    if effects.test_as(game, effect, card.controller, effect.condition, card.controller, *event.arguments):
        return None
    return Obstacle(Rule.CONDITION, None, effect.condition)


def replacements(game: Game, event: Event) -> list[Effect]:
    """The continuous effects that offer to stand in for a payment or a toss, whose code is the event's."""
    listening = game.registry.listening(k.EFFECT_TYPE_CONTINUOUS, event.code)
    return [effect for effect in listening if is_activatable(game, effect, effect.handler_player, event)]
