"""The Damage Step, whether an attack reaches it or an effect starts it."""

from functools import partial

from ygoengine import constants as k
from ygoengine.changes.actions import battle_result, destruction, positions
from ygoengine.changes.bookkeeping import activity, resets
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events, listeners
from ygoengine.flow import windows
from ygoengine.flow.windows import Window
from ygoengine.questions import effects
from ygoengine.records.card import Card, Cause, turned_face_up
from ygoengine.records.game import Game
from ygoengine.records.group import Group


def note_announced(game: Game, attacker: Card) -> None:
    """Remember the present target as one that `attacker` has had its attack on."""
    target = game.battle.target
    attacker.attacks.announced.add(target)
    sweep = effects.first(game, attacker, k.EFFECT_ATTACK_ALL)
    if not target or (sweep and not effects.value(game, sweep, target)):
        attacker.attacks.may_attack_all = False


def use_up_attack(game: Game, attacker: Card) -> None:
    """Count an attack as made."""
    attacker.attacks.used += 1
    attacker.status |= k.STATUS_CANNOT_CHANGE_FORM
    note_announced(game, attacker)


def _raise(game: Game, code: int, cause: Cause = events.UNCAUSED) -> None:
    for role, card in enumerate(game.battle.battling_monsters):
        events.raise_single_event(game, card, code, cause, value=role)
    events.raise_event(game, None, code, cause)
    listeners.match_effects(game)


def _is_attack_canceled(game: Game) -> bool:
    return bool(game.battle.battling_monsters[0].status & k.STATUS_ATTACK_CANCELED)


def _begin(game: Game, attacker: Card, target: Card | None) -> None:
    game.phase = k.PHASE_DAMAGE
    game.battle.attacker_id, game.battle.target_id = (
        attacker.real_field_id,
        target.real_field_id if target else 0,
    )
    attacker.attacks.reached_damage_step += 1


def _flip_target(game: Game, target: Card | None) -> None:
    if target and target.position & k.POS_FACEDOWN:
        positions.change_position(game, {target: turned_face_up(target.position)}, Cause(), enable=True)
        adjustment.adjust_all(game)


def _queue_flip_effects(game: Game) -> None:
    state = game.events
    held, state.held_flips = state.held_flips or [], None
    state.optional[:0] = [link for link in held if link.effect.type & k.EFFECT_TYPE_TRIGGER_O]
    state.mandatory[:0] = [link for link in held if not link.effect.type & k.EFFECT_TYPE_TRIGGER_O]


def _calculate_damage(game: Game) -> Group:
    battle_result.inflict_battle_damage(game)
    doomed = battle_result.confirm_battle_destroyed(game)
    game.self_destruction_suspended = False
    adjustment.adjust_all(game)
    _queue_flip_effects(game)
    _raise(game, k.EVENT_BATTLED, Cause())
    events.run_pending(game)
    return doomed


def _send_destroyed_to_grave(game: Game, doomed: Group) -> None:
    for side in game.sides:
        side.timing |= k.TIMING_BATTLED
    windows.respond(game, Window.ONE_FREE_CHAIN)
    doomed.cards = {card for card in doomed.cards if battle_result.is_still_there(game, card)}
    if doomed.cards:
        destruction.destroy_confirmed(game, doomed, Cause(k.REASON_BATTLE))
    adjustment.adjust_all(game)


def _end(game: Game) -> None:
    battle, fighters = game.battle, game.battle.battling_monsters
    battle.calculated, game.self_destruction_suspended = True, False
    _queue_flip_effects(game)
    battle_result.raise_battle_destroyed(game)
    _raise(game, k.EVENT_DAMAGE_STEP_END)
    for card in fighters:
        card.status &= ~k.STATUS_BATTLE_DESTROYED
    windows.respond(game, Window.ONE_FREE_CHAIN)
    for card in fighters:
        card.status &= ~k.STATUS_OPPO_BATTLE
    game.phase = k.PHASE_BATTLE_STEP
    resets.end_of_phase(game, k.PHASE_DAMAGE)
    adjustment.adjust_all(game)


def _reaches_calculation(game: Game) -> bool:
    turn_side = game.sides[game.turn_player]
    _raise(game, k.EVENT_BATTLE_START)
    windows.respond(game, Window.ONE_FREE_CHAIN)
    if _is_attack_canceled(game):
        return False
    if game.battle.target:
        for card in game.battle.battling_monsters:
            card.battle_position = card.position
        _flip_target(game, game.battle.target)
    _raise(game, k.EVENT_BATTLE_CONFIRM)
    turn_side.timing = k.TIMING_DAMAGE_STEP
    windows.respond(game)
    if _is_attack_canceled(game):
        return False
    game.phase = k.PHASE_DAMAGE_CAL
    adjustment.adjust_all(game)
    battle_result.calculate(game)
    _raise(game, k.EVENT_PRE_DAMAGE_CALCULATE)
    turn_side.timing = k.TIMING_DAMAGE_CAL
    windows.respond(game, Window.ONE_FREE_CHAIN)
    if not _is_attack_canceled(game):
        return True
    resets.end_of_phase(game, k.PHASE_DAMAGE_CAL)
    game.phase = k.PHASE_DAMAGE
    adjustment.adjust_all(game)
    return False


def play(game: Game, attacker: Card) -> None:
    """Play the Damage Step of an attack, from its start to its end."""
    battle = game.battle
    _begin(game, attacker, battle.target)
    battle.chained = battle.calculated = False
    game.self_destruction_suspended, game.events.held_flips = True, []
    for card in game.battle.battling_monsters:
        card.battle_controller = card.controller
    attacker.attacks.attacked.add(battle.target)
    game.sides[game.turn_player].activity.battles += 1
    adjustment.adjust_all(game)
    if _reaches_calculation(game):
        _send_destroyed_to_grave(game, _calculate_damage(game))
    _end(game)


def calculate_damage_by_effect(game: Game, attacker: Card, target: Card | None, *, new_attack: bool) -> None:
    """Make two monsters battle, as `Duel.CalculateDamage` does.

    The damage is dealt now. The rest of the Damage Step follows the chain, and ends any real attack.
    """
    battle = game.battle
    if battle.by_effect and not new_attack:
        return
    interrupted = partial(_resume, game, battle.attacker, battle.target, game.phase)
    battle.by_effect = True
    battle.attacker = attacker
    battle.target = target
    if any(card.location != k.LOCATION_MZONE for card in game.battle.battling_monsters):
        return interrupted()
    if new_attack:
        activity.count(game, game.turn_player, k.ACTIVITY_ATTACK, attacker)
        game.sides[game.turn_player].activity.battles += 1
    note_announced(game, attacker)
    _begin(game, attacker, target)
    _flip_target(game, target)
    game.phase = k.PHASE_DAMAGE_CAL
    doomed = _calculate_damage(game)

    def finish() -> None:
        _send_destroyed_to_grave(game, doomed)
        _end(game)
        interrupted()

    battle.remainder = finish


def _resume(game: Game, attacker: Card | None, target: Card | None, phase: int) -> None:
    game.battle.by_effect = False
    game.battle.attacker = attacker
    game.battle.target = target
    game.phase = phase
    for card in game.battle.battling_monsters:
        card.status |= k.STATUS_ATTACK_CANCELED
    if attacker:
        use_up_attack(game, attacker)
