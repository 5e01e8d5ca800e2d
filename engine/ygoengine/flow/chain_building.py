"""Putting an effect on the chain: place the card, add the link, pay the cost, choose the targets."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks, entering, positions
from ygoengine.changes.bookkeeping import activity, count_limits, negation
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events, listeners
from ygoengine.geometry import FIELD_ZONE
from ygoengine.questions import activation, card_activation, effects, stats
from ygoengine.records.card import Cause
from ygoengine.records.chain import ChainLink
from ygoengine.records.effect import TRIGGERS, Effect
from ygoengine.records.game import Game

_STAYS_ON_FIELD = k.TYPE_CONTINUOUS | k.TYPE_FIELD | k.TYPE_EQUIP | k.TYPE_PENDULUM
_DAMAGE_STEP_FLAGS = {k.PHASE_DAMAGE: k.EFFECT_FLAG_DAMAGE_STEP, k.PHASE_DAMAGE_CAL: k.EFFECT_FLAG_DAMAGE_CAL}
_USE_EFFECT_NOW = 94


def cause_of(link: ChainLink) -> Cause:
    """A link's effect and player, as the cause of an event."""
    return Cause(0, link.effect, link.player)


def commit(game: Game, link: ChainLink) -> None:
    """Count an effect that a player has chosen as used, and mark its card as chaining."""
    if not link.id:
        link.id = game.stamp()
        listeners.record_triggering_state(game, link)
    link.effect.handler.status |= k.STATUS_CHAINING
    game.outcomes[link.effect] = None
    count_limits.use_count_limit(game, link.effect, link.player)


def _play_card(game: Game, link: ChainLink) -> None:
    card = link.effect.handler
    card.set_status(k.STATUS_ACT_FROM_HAND, card.location == k.LOCATION_HAND)
    if card.location != k.LOCATION_HAND:
        positions.change_position(game, {card: k.POS_FACEUP}, Cause(player=card.controller))
        return
    if card.data.type & k.TYPE_FIELD:
        allowed = 1 << FIELD_ZONE
    else:
        allowed = card_activation.activation_zones(game, link.effect, link.player, link.event)
    pendulum = bool(card.data.type & k.TYPE_PENDULUM)
    entry = entering.Entry(
        card.controller, card.controller, k.LOCATION_SZONE, k.POS_FACEUP, allowed, pendulum
    )
    entering.move_to_field_suspended(game, card, entry)


def _append(game: Game, link: ChainLink) -> None:
    effect, card = link.effect, link.effect.handler
    negation.refresh_status(game, card)
    if effect.type & k.EFFECT_TYPE_ACTIVATE:
        listeners.record_triggering_state(game, link)
    game.link_limits.clear()
    effect.card_type = stats.card_type(game, card)
    if effect.card_type & k.TYPE_MONSTER:
        effect.card_type &= ~k.TYPE_TRAP
    listeners.record_active_type(game, effect)
    if effect.type & k.EFFECT_TYPE_XMATERIAL:
        effect.active_xyz_monster = effect.last_xyz_monster = effect.holder.overlay_target
    game.chain.append(link)
    link.number = len(game.chain)
    link.from_hand = card.location == k.LOCATION_HAND
    game.targets_chosen = False
    activity.count_chain(game, link)
    effect.player = link.player
    if not effect.flags & k.EFFECT_FLAG_FIELD_ONLY:
        # A trigger has been related to its card since its event.
        if not effect.type & TRIGGERS or effect.is_phase_effect:
            link.relate(card)
        if link.is_related(card):
            listeners.disable_chain_if_negated(game, link, k.RESET_CHAIN)


def _offer_effect_on_activation(game: Game, link: ChainLink) -> None:
    options = activation.effects_on_activation(game, link.effect, link.player)
    if not options:
        return
    own_flag = _DAMAGE_STEP_FLAGS.get(game.phase)
    needed = own_flag is not None and not link.effect.flags & own_flag
    if not needed and not choices.select_yes_no(game, link.player, _USE_EFFECT_NOW, link.effect.handler):
        return
    chosen = options[0]
    if len(options) > 1:
        chosen = options[
            choices.select_option(game, link.player, [each.effect.description for each in options])
        ]
    link.effect, link.event = chosen.effect, chosen.event
    link.shares_card_activation = True
    link.relate(link.effect.handler)
    listeners.record_active_type(game, link.effect)
    count_limits.use_count_limit(game, link.effect, link.player)
    link.effect.type |= k.EFFECT_TYPE_ACTIVATE


def _use_permit(game: Game, link: ChainLink, permits: list[Effect]) -> None:
    if permits and (permit := choices.select_effect(game, link.player, permits)):
        count_limits.use_count_limit(game, permit, link.player)
        callbacks.execute(game, permit, permit.cost, link.player, link.event, 1, link.effect)


def _raise_chaining(game: Game, link: ChainLink) -> None:
    effect, card = link.effect, link.effect.handler
    if link.targets and link.targets.cards and effect.flags & k.EFFECT_FLAG_CARD_TARGET:
        for target in link.targets.ordered:
            events.raise_single_event(game, target, k.EVENT_BECOME_TARGET, cause_of(link), 0, link.number)
        events.raise_event(
            game, link.targets.cards, k.EVENT_BECOME_TARGET, cause_of(link), link.player, link.number
        )
    if effect.type & k.EFFECT_TYPE_ACTIVATE:
        game.leave_confirmed.add(card)
        if not card.data.type & _STAYS_ON_FIELD and not effects.has(game, card, k.EFFECT_REMAIN_FIELD):
            card.status |= k.STATUS_LEAVE_CONFIRMED
    if (
        card.location == k.LOCATION_SZONE
        and link.is_related(card)
        and not effect.flags & k.EFFECT_FLAG_FIELD_ONLY
    ):
        kind = stats.card_type(game, card)
        link.needs_its_card = bool(kind & (k.TYPE_SPELL | k.TYPE_TRAP) and kind & _STAYS_ON_FIELD)
    events.raise_and_process(game, [card], k.EVENT_CHAINING, cause_of(link), link.player, link.number)


def add_link(game: Game, link: ChainLink) -> None:
    """Put a committed effect on the chain, pay its cost and choose its targets."""
    permits: list[Effect] = []
    is_card = link.effect.type & k.EFFECT_TYPE_ACTIVATE
    if is_card:
        permits = card_activation.permits_for(game, link.effect, link.player, link.event) or []
    for extra in activation.extra_costs(game, link.effect, link.player):
        callbacks.execute_operation(game, extra, link.player, link.event)
    if is_card:
        _play_card(game, link)
    _append(game, link)
    _offer_effect_on_activation(game, link)
    _use_permit(game, link, permits)
    effect = link.effect
    effect.cost_checked = True
    callbacks.execute(game, effect, effect.cost, link.player, link.event, 1)
    callbacks.execute(game, effect, effect.target, link.player, link.event, 1)
    adjustment.break_effect(game)
    game.targets_chosen, effect.cost_checked = True, False
    _raise_chaining(game, link)


def activate(game: Game, link: ChainLink) -> None:
    """Commit an effect and add its link."""
    commit(game, link)
    add_link(game, link)
    adjustment.adjust_all(game)
