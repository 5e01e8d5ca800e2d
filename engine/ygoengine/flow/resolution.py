"""Resolving a chain from its last link, and negating links before they get there."""

from ygoengine import constants as k
from ygoengine.changes.actions import callbacks, sending
from ygoengine.changes.bookkeeping import activity, count_limits, negation, placement, rechecks, resets
from ygoengine.changes.dispatch import adjustment, continuous
from ygoengine.changes.raising import events, listeners
from ygoengine.flow.chain_building import cause_of
from ygoengine.questions import chaining, effects
from ygoengine.records.card import NEGATED_OR_FORBIDDEN, oldest_first
from ygoengine.records.chain import ChainLink
from ygoengine.records.game import Game


def _can_be_reached(game: Game, link: ChainLink) -> bool:
    card = link.effect.handler
    return not link.is_related(card) or effects.can_affect(game, game.reason_effect, card)


def _note_negation(game: Game, link: ChainLink) -> None:
    link.negated_by, link.negating_player = game.reason_effect, game.reason_player
    hidden_in_extra = link.place.location == k.LOCATION_EXTRA and link.place.position & k.POS_FACEDOWN
    if hidden_in_extra or link.place.location == k.LOCATION_DECK:
        link.release(link.effect.handler)


def negate_activation(game: Game, link: ChainLink) -> bool:
    """Negate a link's activation, as `Duel.NegateActivation` does. False if that cannot be done."""
    if (
        link.activation_negated
        or not chaining.is_chain_negatable(game, link)
        or not _can_be_reached(game, link)
    ):
        return False
    card, link.activation_negated = link.effect.handler, True
    if (
        link.effect.type & k.EFFECT_TYPE_ACTIVATE
        and link.is_related(card)
        and card.location == k.LOCATION_SZONE
    ):
        card.status |= k.STATUS_LEAVE_CONFIRMED | k.STATUS_ACTIVATE_DISABLED
    _note_negation(game, link)
    return True


def negate_effect(game: Game, link: ChainLink) -> bool:
    """Negate a link's effect, as `Duel.NegateEffect` does. False if that cannot be done."""
    if link.effect_negated or not chaining.is_chain_disablable(game, link) or not _can_be_reached(game, link):
        return False
    link.effect_negated = True
    _note_negation(game, link)
    return True


def _raise_chain_event(game: Game, link: ChainLink, code: int) -> None:
    events.raise_and_process(game, None, code, cause_of(link), link.player, link.number)


def _undo_activation(game: Game, link: ChainLink) -> None:
    count_limits.undo_oaths(game, link.effect, link.player)
    activity.count_chain(game, link, -1)
    for waiting in (game.events.mandatory, game.events.optional):
        waiting[:] = [x for x in waiting if (x.event.code, x.event.value) != (k.EVENT_CHAINING, link.number)]
    _raise_chain_event(game, link, k.EVENT_CHAIN_NEGATED)


def _is_negated(game: Game, link: ChainLink) -> bool:
    card = link.effect.handler
    # Such a card is equipped or bound to its target even while it is negated.
    binds = link.effect.flags & k.EFFECT_FLAG_CONTINUOUS_TARGET and link.replacement is None
    negated = chaining.is_chain_disabled(game, link) or (
        card.status & NEGATED_OR_FORBIDDEN and link.is_related(card)
    )
    return bool(negated) and not binds and chaining.is_chain_disablable(game, link)


def _apply(game: Game, link: ChainLink) -> None:
    effect, card = link.effect, link.effect.handler
    if link.needs_its_card and not link.is_related(card):
        return
    if effect.type & k.EFFECT_TYPE_ACTIVATE and link.is_related(card) and link.replacement is None:
        negation.enable_effects(game, card)
        adjustment.adjust_instantly(game)
    if _is_negated(game, link):
        _raise_chain_event(game, link, k.EVENT_CHAIN_DISABLED)
        return
    events.run_pending(game)
    if not link.needs_its_card or link.is_related(card):
        if effect.operation is None:
            effect.operation = link.replacement  # The core puts back only an operation that was there.
        operation = effect.operation if link.replacement is None else link.replacement
        callbacks.execute(game, effect, operation, link.player, link.event)


def _resolve(game: Game, link: ChainLink) -> None:
    count_limits.keep_oaths(game, link.effect)
    adjustment.break_effect(game)
    game.resolving_link = True
    _raise_chain_event(game, link, k.EVENT_CHAIN_SOLVING)
    _apply(game, link)
    game.summoning.stepped.clear()
    game.stepped_equips.clear()
    game.resolving_link = False
    game.events.delayed_turn = k.PLAYER_NONE
    if game.events.delayed_continuous:
        game.pending.append(lambda: continuous.solve_next_delayed(game))
    negation.adjust_negation(game)
    _raise_chain_event(game, link, k.EVENT_CHAIN_SOLVED)


def _remove_link(game: Game, link: ChainLink) -> None:
    effect, card = link.effect, link.effect.handler
    if link.shares_card_activation:
        effect.type &= ~k.EFFECT_TYPE_ACTIVATE
    if link.from_hand and card.location == k.LOCATION_HAND and not card.is_faceup:
        placement.shuffle(game, card.controller, k.LOCATION_HAND)
    for target in link.targets.cards if link.targets else ():
        link.release(target)
    played_equip = card.data.type & k.TYPE_EQUIP and effect.type & k.EFFECT_TYPE_ACTIVATE
    if played_equip and not card.equip_target and link.is_related(card):
        card.status |= k.STATUS_LEAVE_CONFIRMED
    effect.active_xyz_monster = None
    link.release(card)
    for flipped in oldest_first(game.flipped_by_link):
        if flipped.location == k.LOCATION_MZONE:
            negation.enable_effects(game, flipped)
    game.flipped_by_link.clear()
    game.chain.pop()
    game.scripts.free(link.groups)
    if not game.chain:
        game.link_limits.clear()
    adjustment.adjust_all(game)


def _make_reserved_summon(game: Game) -> None:
    summon, game.summoning.reserved = game.summoning.reserved, None
    if summon:
        summon()


def resolve_chain(game: Game) -> None:
    """Resolve every link from the last, send the used cards to the GY, and end the chain."""
    game.link_limits.clear()
    for link in game.chain:
        link.effect.handler.status &= ~k.STATUS_CHAINING
    while game.chain:
        link = game.chain[-1]
        game.acted_this_phase = True
        rechecks.recheck(game, link.effect.handler)
        adjustment.adjust_instantly(game)
        _raise_chain_event(game, link, k.EVENT_CHAIN_ACTIVATING)
        if link.activation_negated and chaining.is_chain_negatable(game, link):
            _undo_activation(game, link)
        else:
            _resolve(game, link)
        _remove_link(game, link)
        if game.chain:
            _make_reserved_summon(game)
    game.leave_confirmed = {card for card in game.leave_confirmed if card.status & k.STATUS_LEAVE_CONFIRMED}
    sending.send_to_grave_by_rule(game, game.leave_confirmed)
    resets.end_of_chain(game)
    _make_reserved_summon(game)
    remainder, game.battle.remainder = game.battle.remainder, None
    if remainder:
        remainder()
    events.raise_event(game, None, k.EVENT_CHAIN_END)
    listeners.match_effects(game)
    adjustment.adjust_all(game)
