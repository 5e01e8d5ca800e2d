"""Putting the waiting Trigger Effects on a chain: mandatory before optional, the turn player's first."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.bookkeeping import chances
from ygoengine.changes.raising import listeners
from ygoengine.flow import chain_building
from ygoengine.questions import activation, chaining
from ygoengine.records.chain import ChainLink
from ygoengine.records.chance import Obstacle, Occasion
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_ACTIVATE_THIS_TRIGGER = 221
_PRIVATE = k.LOCATION_HAND | k.LOCATION_DECK


def catch_up_in_hand(game: Game, link: ChainLink) -> None:
    """Bring a trigger up to date if its card is now in the hand.

    A trigger that works from the hand may be used if its card got there by the time of the window.
    """
    effect, card = link.effect, link.effect.handler
    works_in_hand = effect.type & k.EFFECT_TYPE_FIELD and effect.range & card.location & k.LOCATION_HAND
    if works_in_hand and not effect.flags & k.EFFECT_FLAG_FIELD_ONLY:
        if not link.is_related(card) and not activation.trigger_obstacle(game, effect, link.event):
            link.relate(card)
        effect.note_location()
        link.player = card.controller
        listeners.record_triggering_state(game, link)


def is_concealed(link: ChainLink) -> bool:
    """Whether a trigger's card is hidden in the hand or the Deck."""
    in_hand = link.place.location == k.LOCATION_HAND and link.effect.handler.position & k.POS_FACEDOWN
    return bool(in_hand) or link.place.location == k.LOCATION_DECK


def _is_second_self_summon(game: Game, link: ChainLink) -> bool:
    """Whether the player already has a trigger like this one on the chain.

    A player may use one trigger a chain that Summons its own card from the hand.
    """
    return (
        link.hidden
        and link.effect.summons_itself
        and any(
            other.hidden and other.player == link.player and other.effect.summons_itself
            for other in game.chain
        )
    )


def link_obstacle(game: Game, link: ChainLink, *, condition: bool) -> Obstacle | None:
    """What keeps an answer to an event from being the next link."""
    return (
        chaining.obstacle(game, link.effect, link.player)
        or activation.obstacle(game, link.effect, link.player, link.event, condition=condition)
        or (Obstacle(Rule.SECOND_SELF_SUMMON) if _is_second_self_summon(game, link) else None)
    )


def _waits_for_quick_effects(game: Game, link: ChainLink) -> bool:
    effect = link.effect
    about_itself = effect.is_one_off and link.is_related(effect.handler) and link.place.location & _PRIVATE
    if effect.flags & k.EFFECT_FLAG_FIELD_ONLY or not (about_itself or effect.range & _PRIVATE):
        return False
    if not link.hidden:
        link.hidden = True
        game.events.hidden.append(link)
    lent = effect.type & k.EFFECT_TYPE_XMATERIAL
    return is_concealed(link) or bool(effect.range and not lent and not effect.range & link.place.areas)


def _is_still_usable(game: Game, link: ChainLink) -> bool:
    effect, card = link.effect, link.effect.handler
    optional = effect.type & k.EFFECT_TYPE_TRIGGER_O
    changed_hands = link.player != card.controller and not effect.flags & k.EFFECT_FLAG_EVENT_PLAYER
    if changed_hands:
        link.player = card.controller
    if changed_hands or link.is_related(card):
        listeners.record_triggering_state(game, link)
    if optional:
        catch_up_in_hand(game, link)
    late_condition = bool(effect.flags & k.EFFECT_FLAG_ACTIVATE_CONDITION)
    if optional and _waits_for_quick_effects(game, link):
        usable = False
    elif not link.is_related(card):
        usable = False
        chances.drop(game, effect, Rule.MOVED)
    elif obstacle := link_obstacle(game, link, condition=late_condition):
        usable = False
        game.outcomes[effect] = obstacle
    else:
        usable = True
    if not usable:
        effect.active_type = 0
    return usable


def _pick(game: Game, player: int, own: list[ChainLink], mandatory: bool) -> ChainLink | None:
    for link in own:
        link.forced = mandatory
    if len(own) == 1 and mandatory:
        return own[0]
    if len(own) == 1 and not game.chain:
        return (
            own[0]
            if choices.select_yes_no(game, player, _ACTIVATE_THIS_TRIGGER, own[0].effect.handler)
            else None
        )
    return choices.select_chain(game, player, own, triggers=True)


def _chain_all(game: Game, waiting: list[ChainLink], later: list[ChainLink], *, mandatory: bool) -> None:
    for player in game.turn_order:
        while waiting := [link for link in waiting if _is_still_usable(game, link)]:
            own = [link for link in waiting if link.player == player]
            chances.begin(game, Occasion.NARROW_WINDOW, player)
            chances.offer(game, own)
            game.chance.waiting = waiting + later
            chosen = _pick(game, player, own, mandatory) if own else None
            if chosen is None:
                for link in own:
                    link.effect.active_type = 0
                    waiting.remove(link)
                break
            waiting.remove(chosen)
            if chosen.hidden:
                game.events.hidden.remove(chosen)
            chain_building.activate(game, chosen)


def chain_triggers(game: Game) -> None:
    """Put the waiting triggers on a chain, the mandatory ones first."""
    state = game.events
    mandatory, state.mandatory = state.mandatory, []
    optional, state.optional = state.optional, []
    state.before_window += state.since_window
    state.since_window = []
    state.delayed_quick, state.next_delayed_quick = state.next_delayed_quick, {}
    _chain_all(game, mandatory, optional, mandatory=True)
    _chain_all(game, optional, [], mandatory=False)
