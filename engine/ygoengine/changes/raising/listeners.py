"""Finding the effects that answer an event, and queueing them."""

from functools import partial

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import chances, registry
from ygoengine.questions import activation, attack_defense, effects, stats
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink, Event, cannot_trigger
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule


def record_triggering_state(game: Game, link: ChainLink) -> None:
    """Record where the link's card is and what it is like."""
    card = link.effect.handler
    link.place, link.profile = card.place, attack_defense.profile(game, card)


def record_active_type(game: Game, effect: Effect) -> None:
    """Record what kind of card the effect is being activated from."""
    card_type = stats.card_type(game, effect.handler)
    effect.active_type = card_type & ~k.TYPE_TRAP if card_type & k.TYPE_TRAPMONSTER else card_type


def disable_chain_if_negated(game: Game, link: ChainLink, reset: int = 0) -> None:
    """Negate a link whose card is negated.

    An effect that is activated while its card is negated stays negated, even if the card leaves.
    """
    card = link.effect.handler
    if negation := effects.first(game, card, k.EFFECT_DISABLE_EFFECT):
        reset |= k.RESET_EVENT | effects.value(game, negation)
        registry.register_single_effect(
            game, card, k.EFFECT_DISABLE_CHAIN, link.id, reset, by=negation.creator, flags=0
        )


def _answering_player(effect: Effect, event: Event, usual: int) -> int:
    return event.player if effect.flags & k.EFFECT_FLAG_EVENT_PLAYER and event.player in (0, 1) else usual


def _trigger(game: Game, effect: Effect, event: Event, player: int) -> ChainLink:
    effect.note_location()
    link = ChainLink(effect, _answering_player(effect, event, player), event, game.stamp())
    record_triggering_state(game, link)
    return link


def _is_triggered(game: Game, effect: Effect, event: Event) -> bool:
    asked_later = effect.flags & k.EFFECT_FLAG_ACTIVATE_CONDITION
    obstacle = None if asked_later else activation.trigger_obstacle(game, effect, event)
    return chances.triggers(game, effect, obstacle)


def _match_continuous(game: Game, effect: Effect, event: Event, immediate: list[ChainLink]) -> None:
    player = _answering_player(effect, event, effect.handler_player)
    if chances.answers(game, effect, activation.obstacle(game, effect, player, event)):
        waits = effect.flags & k.EFFECT_FLAG_DELAY and (game.resolving_link or game.resolving_continuous)
        (game.events.delayed_continuous if waits else immediate).append(ChainLink(effect, player, event))


def queue_trigger(game: Game, link: ChainLink) -> None:
    """Add a trigger to those that wait for the next window."""
    optional = link.effect.type & k.EFFECT_TYPE_TRIGGER_O
    (game.events.optional if optional else game.events.mandatory).append(link)


def _match_single_event(game: Game, card: Card, event: Event, immediate: list[ChainLink]) -> None:
    for effect in [*card.own_effects.get(event.code, ()), *effects.xmaterial_effects(card, event.code)]:
        suppressed = effect.type & k.EFFECT_TYPE_FLIP and event.value & k.NO_FLIP_EFFECT >> 16
        if suppressed or not effect.type & k.EFFECT_TYPE_ACTIONS:
            continue
        if effect.type & k.EFFECT_TYPE_CONTINUOUS:
            _match_continuous(game, effect, event, immediate)
        elif _is_triggered(game, effect, event):
            away = card.cause.reason & k.REASON_TEMPORARY
            link = _trigger(game, effect, event, card.previous.controller if away else card.controller)
            if game.events.held_flips is not None and event.code == k.EVENT_FLIP:
                game.events.held_flips.append(link)
            else:
                queue_trigger(game, link)
            record_active_type(game, effect)
            link.relate(effect.handler)
            disable_chain_if_negated(game, link)


def _match_triggers(game: Game, event: Event) -> None:
    listening = game.registry.listening
    mandatory = listening(k.EFFECT_TYPE_TRIGGER_F, event.code)
    for effect in mandatory + listening(k.EFFECT_TYPE_TRIGGER_O, event.code):
        card = effect.handler
        if card.status & k.STATUS_EFFECT_ENABLED:
            triggered = _is_triggered(game, effect, event)
        else:
            is_set = card.location & k.LOCATION_ONFIELD and not card.is_faceup
            triggered = chances.triggers(
                game, effect, Obstacle(Rule.FACE_DOWN if is_set else Rule.NOT_ARRIVED)
            )
        from_hand = effect.type & k.EFFECT_TYPE_TRIGGER_O and effect.range & k.LOCATION_HAND
        if triggered or from_hand:
            link = _trigger(game, effect, event, card.controller)
            queue_trigger(game, link)
            if (
                not from_hand
                or effect.flags & k.EFFECT_FLAG_FIELD_ONLY
                or (triggered and effect.range & card.location)
            ):
                link.relate(card)


def _match_quick_effects(game: Game, event: Event) -> None:
    for effect in game.registry.listening(k.EFFECT_TYPE_QUICK_F, event.code):
        effect.note_location()
        if chances.triggers(
            game, effect, activation.obstacle(game, effect, effect.handler.controller, event)
        ):
            link = game.events.forced_quick[effect] = _trigger(game, effect, event, effect.handler.controller)
            link.relate(effect.handler)
    for effect in delayed_quick_effects(game, event):
        game.events.next_delayed_quick[effect, event] = None


def delayed_quick_effects(game: Game, event: Event) -> list[Effect]:
    """The Quick Effects with EFFECT_FLAG_DELAY whose condition this event meets."""
    return [
        effect
        for effect in game.registry.listening(k.EFFECT_TYPE_QUICK_O, event.code)
        if effect.flags & k.EFFECT_FLAG_DELAY
        and chances.triggers(game, effect, activation.trigger_obstacle(game, effect, event))
    ]


def _schedule(game: Game, links: list[ChainLink]) -> None:
    for link in sorted(links, key=lambda link: link.player != game.turn_player):
        game.pending.append(partial(game.dispatch.solve_continuous, link))
    links.clear()


def match_effects(game: Game) -> None:
    """Find the effects that answer the events raised so far, and queue them. None of them runs yet."""
    state = game.events
    told, state.single_events = state.single_events, []
    raised, state.field_events = state.field_events, []
    immediate: list[ChainLink] = []
    for card, event in told:
        _match_single_event(game, card, event, immediate)
    if immediate:
        _schedule(game, immediate)
    for event in raised:
        for effect in game.registry.listening(k.EFFECT_TYPE_CONTINUOUS, event.code):
            _match_continuous(game, effect, event, immediate)
        if not cannot_trigger(event.code):
            state.since_window.append(event)
            if event.code in game.registry.codes:
                _match_triggers(game, event)
                _match_quick_effects(game, event)
    if immediate:
        _schedule(game, immediate)
    state.fresh += raised
