"""One attack, from its declaration to the Damage Step, with any replays."""

from enum import Enum

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks
from ygoengine.changes.bookkeeping import activity, chances, registry, resets
from ygoengine.changes.dispatch import adjustment, continuous
from ygoengine.changes.raising import events, listeners
from ygoengine.flow import damage_step, windows
from ygoengine.questions import attacks, effects
from ygoengine.records.card import Card
from ygoengine.records.chain import FREE_CHAIN
from ygoengine.records.chance import Occasion
from ygoengine.records.game import Game

_CONTINUE_ATTACK, _ATTACK_DIRECTLY = 30, 31


class _Targeting(Enum):
    TAKEN = "taken"
    CANCELED = "canceled"
    IMPOSSIBLE = "impossible"


def _select_attack_target(game: Game, attacker: Card, cancelable: bool) -> _Targeting:
    battle, player = game.battle, game.turn_player
    battle.forced_direct = False
    targets, direct, compelled = attacks.attackable_targets(game, attacker, in_a_row=battle.chained)
    rivalry = (
        compelled
        and len(targets) > 1
        and len(effects.on_card(game, attacker, k.EFFECT_MUST_ATTACK_MONSTER)) > 1
    )
    opponent_picks = rivalry or bool(effects.on_player(game, player, k.EFFECT_PATRICIAN_OF_DARKNESS))
    chooser = 1 - player if opponent_picks else player
    picked: list[Card] | None = targets
    if direct and (
        not targets
        or choices.select_yes_no(game, chooser, _ATTACK_DIRECTLY, attacker if opponent_picks else None)
    ):
        picked = []
    elif not targets:
        return _Targeting.IMPOSSIBLE
    elif direct or not opponent_picks or len(targets) > 1:
        picked = choices.cancelable_select(
            game, chooser, targets, 1, 1, cancelable and not compelled and not opponent_picks
        )
    if picked is None:
        return _Targeting.CANCELED
    battle.target = picked[0] if picked else None
    battle.target_id = picked[0].real_field_id if picked else 0
    return _Targeting.TAKEN


def confirm_target(game: Game, reason: int = 0) -> None:
    """Make the present target official."""
    battle = game.battle
    battle.replay, battle.defenders = False, attacks.defenders(game)
    if battle.target:
        cause = events.UNCAUSED._replace(reason=reason)
        events.raise_both(game, [battle.target], k.EVENT_BE_BATTLE_TARGET, cause, 1 - game.turn_player)


def _is_stopped(game: Game, attacker: Card) -> bool:
    return bool(
        attacker.status & k.STATUS_ATTACK_CANCELED
        or effects.on_player(game, game.turn_player, k.EFFECT_SKIP_BP)
    )


def _offer_continuous_effects(game: Game, player: int) -> None:
    while links := windows.continuous_effects(game, k.EVENT_FREE_CHAIN, player, FREE_CHAIN):
        chances.begin(game, Occasion.NARROW_WINDOW, player)
        chances.offer(game, links)
        link = choices.select_chain(game, player, links)
        if link is None:
            return
        continuous.solve_continuous(game, link)


def _battle_step(game: Game, declared: Card, *, replayed: bool) -> Card:
    """Declare the attack and let both players respond. Returns the attacker, which may have changed."""
    battle = game.battle
    confirm_target(game)
    if not replayed:
        events.raise_both(game, [declared], k.EVENT_ATTACK_ANNOUNCE, events.UNCAUSED, game.turn_player)
    declared.battle_controller, battle.attacker_id = declared.controller, declared.real_field_id
    listeners.match_effects(game)
    game.sides[game.turn_player].timing = k.TIMING_ATTACK
    windows.respond(game)
    if not battle.replay and not _is_stopped(game, battle.attacker or declared):
        for side in game.sides:
            side.timing = k.TIMING_BATTLE_PHASE
        for player in game.turn_order:
            _offer_continuous_effects(game, player)
        windows.respond(game)
        adjustment.adjust_all(game)
    attacker = battle.attacker or declared
    if effects.has(game, attacker, k.EFFECT_ATTACK_DISABLED):
        resets.by_code(game, attacker, k.EFFECT_ATTACK_DISABLED)
        attacker.status |= k.STATUS_ATTACK_CANCELED
    return attacker


def _pay_costs(game: Game, attacker: Card) -> bool:
    costs = effects.on_player_and_card(game, game.turn_player, attacker, k.EFFECT_ATTACK_COST)
    costs = [cost for cost in costs if cost.operation is not None]
    for cost in costs:
        callbacks.execute_operation(game, cost, game.turn_player)
        adjustment.adjust_all(game)
    return bool(costs)


def _replays_attack(game: Game, attacker: Card) -> bool:
    targets, direct, _ = attacks.attackable_targets(game, attacker, in_a_row=game.battle.chained)
    must = effects.has(game, attacker, k.EFFECT_MUST_ATTACK)
    if not (targets or direct) or not (
        must or choices.select_yes_no(game, game.turn_player, _CONTINUE_ATTACK)
    ):
        return False
    return _select_attack_target(game, attacker, cancelable=not must) is _Targeting.TAKEN


def announce_attack(game: Game, attacker: Card) -> None:
    """Play one attack: its costs, its target, any replays and the Damage Step."""
    battle = game.battle
    battle.set_attacker(attacker)
    attacker.status &= ~k.STATUS_ATTACK_CANCELED
    if battle.chained and battle.chained_attacker_id != attacker.field_id:
        battle.chained, battle.chained_attacker_id = False, 0
    paid = _pay_costs(game, attacker)
    stopped = attacker.status & k.STATUS_ATTACK_CANCELED
    aim = _Targeting.IMPOSSIBLE if stopped else _select_attack_target(game, attacker, cancelable=not paid)
    if aim is _Targeting.CANCELED:
        return
    game.acted_this_phase = True
    activity.count(game, game.turn_player, k.ACTIVITY_ATTACK, attacker)
    attacker.attacks.declarations += 1
    if aim is _Targeting.IMPOSSIBLE:
        attacker.attacks.used += 1
        attacker.status |= k.STATUS_CANNOT_CHANGE_FORM
        battle.chained = False
        return
    attacker = _battle_step(game, attacker, replayed=False)
    while battle.replay and not _is_stopped(game, attacker) and _replays_attack(game, attacker):
        attacker = _battle_step(game, attacker, replayed=True)
    if attacker.real_field_id == battle.attacker_id:
        damage_step.use_up_attack(game, attacker)
    if battle.replay or _is_stopped(game, attacker):
        battle.chained = False
        resets.end_of_phase(game, k.PHASE_DAMAGE)
        adjustment.adjust_all(game)
    else:
        damage_step.play(game, attacker)


def negate_attack(game: Game) -> bool:
    """Negate the attack, as `Duel.NegateAttack` does. False if there is none to negate."""
    attacker = game.battle.attacker
    if (
        not attacker
        or game.battle.by_effect
        or (attacker.real_field_id, attacker.location) != (game.battle.attacker_id, k.LOCATION_MZONE)
        or not attacks.is_attackable(game, attacker)
        or not effects.can_affect(game, game.reason_effect, attacker)
    ):
        return False
    registry.register_single_effect(game, attacker, k.EFFECT_ATTACK_DISABLED, reset=0)
    attacker.status |= k.STATUS_ATTACK_CANCELED
    events.raise_and_process(game, [attacker], k.EVENT_ATTACK_DISABLED, game.cause(), k.PLAYER_NONE)
    return True
