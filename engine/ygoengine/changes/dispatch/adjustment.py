"""Bringing the board into line with the continuous effects, between one action and the next."""

from ygoengine import constants as k
from ygoengine.changes.actions import destruction, disabled_zones, positions, sending
from ygoengine.changes.bookkeeping import chances, copying, negation, placement, rechecks, registry, resets
from ygoengine.changes.dispatch import control_return, self_destruction
from ygoengine.changes.raising import events, level_up
from ygoengine.errors import N_, LimitError
from ygoengine.questions import attacks, effects, search, stats
from ygoengine.records.card import BY_RULE, POSITION_BITS, Card, Cause, oldest_first
from ygoengine.records.effect import NEGATION_CODES, Effect
from ygoengine.records.game import Game, GameOver
from ygoengine.verdicts import Rule

_MOST_ROUNDS = 1000


def adjust_instantly(game: Game) -> None:
    """Bring negation up to date and queue self-destruction, as `Duel.AdjustInstantly` does.

    This part of adjusting is done even in the middle of an effect.
    """
    negation.adjust_negation(game)
    self_destruction.schedule(game)


def _check_for_a_winner(game: Game) -> None:
    for lost in ([side.decked_out for side in game.sides], [side.lp <= 0 for side in game.sides]):
        if any(lost):
            raise GameOver(k.PLAYER_NONE if all(lost) else lost.index(False))
    if game.declared_winner is not None:
        raise GameOver(game.declared_winner)


def _revert_negated_trap_monsters(game: Game) -> bool:
    if k.EFFECT_DISABLE_TRAPMONSTER not in game.registry.codes:
        return False
    traps = {
        card
        for card in game.monsters()
        if stats.card_type(game, card) & k.TYPE_TRAPMONSTER
        and effects.has(game, card, k.EFFECT_DISABLE_TRAPMONSTER)
    }
    homeless = {
        card
        for player in game.turn_order
        for card in positions.without_spell_zone(game, traps, player, player)
    }
    for card in sorted(oldest_first(traps - homeless), key=lambda card: card.controller != game.turn_player):
        resets.by_event(game, card, k.RESET_TURN_SET)
        positions.revert_to_trap(game, card, card.position)
    sending.send_to_grave_by_rule(game, homeless)
    return bool(traps)


def _update_grants(game: Game) -> bool:
    changed = False
    for grant, holders in list(game.registry.grants.items()):
        model = grant.label_object
        if (
            not isinstance(model, Effect)
            or model.type & k.EFFECT_TYPE_GRANT
            or model.code == k.EFFECT_UNIQUE_CHECK
        ):
            continue
        covered = search.covered_by(game, grant) if effects.is_available(game, grant) else []
        entitled = {card for card in covered if effects.can_affect(game, grant, card)}
        for card in oldest_first(entitled ^ holders.keys()):
            changed = True
            if card in holders:
                registry.remove_effect(game, holders.pop(card))
            else:
                holders[card] = copying.clone(model, card)
                level_up.register_effect(game, card, holders[card])
    return changed


def _destroy_unfit_equips(game: Game) -> bool:
    unfit = [
        card
        for player in game.turn_order
        for card in game.sides[player].spells
        if card
        and card.equip_target
        and not effects.against(game, card, k.EFFECT_EQUIP_LIMIT, card.equip_target)
    ]
    if unfit:
        destruction.destroy(game, unfit, BY_RULE)
    return bool(unfit)


def _force_positions(game: Game) -> bool:
    if k.EFFECT_SET_POSITION not in game.registry.codes:
        return False
    wanted = {}
    for card in game.monsters(*game.turn_order):
        fixed = card.data.type & k.TYPE_LINK or effects.has(game, card, k.EFFECT_CANNOT_CHANGE_POS_E)
        if not fixed and (demands := effects.on_card(game, card, k.EFFECT_SET_POSITION)):
            position = effects.value(game, demands[-1])
            if position & POSITION_BITS != card.position:
                wanted[card] = position
            card.set_status(k.STATUS_CONTINUOUS_POS, card in wanted and card.status & k.STATUS_JUST_POS)
            card.status &= ~k.STATUS_JUST_POS
    if wanted:
        positions.change_position(game, wanted, Cause(), enable=True)
    return bool(wanted)


def _update_hands_and_decks(game: Game) -> None:
    for player in game.turn_order:
        side = game.sides[player]
        for card in side.hand:
            if card.position != k.POS_FACEDOWN or k.EFFECT_PUBLIC in game.registry.codes:
                was_public = card.is_faceup
                placement.show_if_public(game, card)
                if was_public and not card.is_faceup:
                    side.needs_shuffle |= k.LOCATION_HAND
        if side.needs_shuffle & k.LOCATION_HAND:
            placement.shuffle(game, player, k.LOCATION_HAND)
    checked = game.global_flags & k.GLOBALFLAG_DECK_REVERSE_CHECK
    if checked and game.decks_reversed != bool(effects.on_field(game, k.EFFECT_REVERSE_DECK)):
        game.decks_reversed = not game.decks_reversed
        for side in game.sides:
            side.deck.reverse()
            placement.renumber(side.deck)


def _is_still_battling(card: Card, real_field_id: int) -> bool:
    stayed = card.location == k.LOCATION_MZONE and card.real_field_id == real_field_id
    return stayed and card.controller == card.battle_controller


def _review_attack(game: Game) -> None:
    battle = game.battle
    attacker, target = battle.attacker, battle.target
    if not attacker or attacker.status & k.STATUS_ATTACK_CANCELED:
        return
    goes_on = _is_still_battling(attacker, battle.attacker_id)
    if game.phase in (k.PHASE_DAMAGE, k.PHASE_DAMAGE_CAL):
        lying = attacker.position & k.POS_DEFENSE and not effects.has(game, attacker, k.EFFECT_DEFENSE_ATTACK)
        goes_on = goes_on and not lying and (not target or _is_still_battling(target, battle.target_id))
    else:
        goes_on = goes_on and attacks.is_attackable(game, attacker)
        if goes_on and not battle.replay:
            options = attacks.attackable_targets(game, attacker, in_a_row=battle.chained, selecting=False)
            reachable = target in options.targets if target else options.direct
            battle.replay = not reachable or attacks.defenders(game) != battle.defenders
    attacker.set_status(k.STATUS_ATTACK_CANCELED, not goes_on)


def _adjust_once(game: Game) -> bool:
    """Check for a winner and apply each rule once. Returns whether anything changed."""
    _check_for_a_winner(game)
    if not game.registry.codes.isdisjoint(NEGATION_CODES):
        for player in game.turn_order:
            rechecks.recheck(game, *game.sides[player].on_field())
    negation.adjust_negation(game)
    disabled_zones.refresh(game)
    changed = (
        _revert_negated_trap_monsters(game)
        | control_return.return_to_rightful_controllers(game)
        | control_return.return_to_owners(game)
    )
    changed |= _update_grants(game)
    if not game.self_destruction_suspended:
        self_destruction.schedule(game)
        events.run_pending(game)
        changed |= _destroy_unfit_equips(game)
    changed |= _force_positions(game)
    _update_hands_and_decks(game)
    _review_attack(game)
    events.raise_and_process(game, None, k.EVENT_ADJUST, Cause(), k.PLAYER_NONE)
    return changed


def adjust_all(game: Game) -> None:
    """Apply the rules and continuous effects until the board is stable, as `Duel.AdjustAll` does."""
    events.run_pending(game)
    game.readjustments.clear()
    for _ in range(_MOST_ROUNDS):
        game.needs_readjust = False
        if not _adjust_once(game) and not game.needs_readjust:
            placement.shuffle_as_needed(game)
            return
    raise LimitError(N_("The continuous effects on the field keep undoing each other."))


def break_effect(game: Game) -> None:
    """Mark that something else happens now, as `Duel.BreakEffect` does.

    The optional "when" triggers of what came before miss the timing.
    """
    events.clear_timings(game)
    for link in game.events.optional:
        if not link.effect.flags & k.EFFECT_FLAG_DELAY:
            chances.drop(game, link.effect, Rule.MISSED_TIMING)
    game.events.optional = [link for link in game.events.optional if link.effect.flags & k.EFFECT_FLAG_DELAY]
    game.events.fresh.clear()
    adjust_instantly(game)
