"""The Damage Step, whether an attack reaches it or an effect starts it."""

from functools import partial

from ygoengine import constants as k
from ygoengine.changes import activity, destruction, events, life, negation, positions, resets, settling
from ygoengine.flow import windows
from ygoengine.flow.windows import Window
from ygoengine.questions import battle_damage, effects
from ygoengine.records.card import Card, Cause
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
    attacker.attacks.used += 1
    attacker.status |= k.STATUS_CANNOT_CHANGE_FORM
    note_announced(game, attacker)


def _fighters(game: Game) -> list[Card]:
    return [card for card in (game.battle.attacker, game.battle.target) if card]


def _raise(game: Game, code: int, cause: Cause = events.UNCAUSED) -> None:
    for is_target, card in enumerate(_fighters(game)):
        events.tell(game, card, code, cause, 0, is_target)
    events.announce(game, None, code, cause)
    events.dispatch(game)


def _is_called_off(game: Game) -> bool:
    return bool(_fighters(game)[0].status & k.STATUS_ATTACK_CANCELED)


def _begin(game: Game, attacker: Card, target: Card | None) -> None:
    game.phase = k.PHASE_DAMAGE
    game.battle.attacker_id, game.battle.target_id = attacker.arrival_id, target.arrival_id if target else 0
    attacker.attacks.reached_damage_step += 1


def _reveal(game: Game, target: Card | None) -> None:
    if target and target.position & k.POS_FACEDOWN:
        positions.change(game, {target: target.position >> 1}, Cause(), switch_on=True)
        settling.settle(game)


def _calculate(game: Game) -> battle_damage.Outcome:
    outcome = battle_damage.calculate(game, _fighters(game)[0], game.battle.target)
    game.battle.damage = outcome.damage
    return outcome


def _inflict(game: Game) -> None:
    """Work out the result, mark the losers and deal the damage."""
    battle, fighters = game.battle, _fighters(game)
    for card in fighters:
        card.status &= ~(k.STATUS_BATTLE_RESULT | k.STATUS_BATTLE_DESTROYED)
        card.set_status(k.STATUS_OPPO_BATTLE, fighters[0].controller != fighters[-1].controller)
    battle.calculated_controllers = fighters[0].controller, fighters[-1].controller
    _, losers, dealer, as_effect = _calculate(game)
    for card, foe in zip(fighters, reversed(fighters), strict=True):
        if card in losers and not effects.against(game, card, k.EFFECT_INDESTRUCTABLE_BATTLE, foe):
            card.status |= k.STATUS_BATTLE_RESULT
    source = dealer.controller if dealer else k.PLAYER_NONE
    for player in game.turn_order:
        if dealer and not as_effect and battle.damage[player]:
            for card in fighters:
                events.tell(
                    game,
                    card,
                    k.EVENT_PRE_BATTLE_DAMAGE,
                    Cause(0, None, source),
                    player,
                    battle.damage[player],
                )
            events.announce(
                game,
                [dealer],
                k.EVENT_PRE_BATTLE_DAMAGE,
                Cause(0, None, source),
                player,
                battle.damage[player],
            )
    events.dispatch(game)
    battle.calculated = True
    events.react(game)
    game.phase, game.sides[game.turn_player].timing, battle.chained = k.PHASE_DAMAGE, 0, False
    fighters[0].battled.add(battle.target)
    if battle.target:
        battle.target.battled.add(fighters[0])
    resets.end_of_phase(game, k.PHASE_DAMAGE_CAL)
    for player, amount in enumerate(tuple(battle.damage)):
        if as_effect:
            life.damage(game, player, amount, Cause(k.REASON_EFFECT, as_effect, source))
        else:
            life.damage(game, player, amount, Cause(k.REASON_BATTLE, None, source), dealer)
    settling.settle(game)


def _is_still_there(game: Game, card: Card) -> bool:
    return card.location == k.LOCATION_MZONE and card.arrival_id in (
        game.battle.attacker_id,
        game.battle.target_id,
    )


def _condemn_losers(game: Game) -> Group:
    fighters, losers = _fighters(game), set()
    for card, foe in zip(fighters, reversed(fighters), strict=True):
        if card.status & k.STATUS_BATTLE_RESULT and _is_still_there(game, card):
            redirect = (
                effects.first(game, foe, k.EFFECT_BATTLE_DESTROY_REDIRECT)
                if card.data.type & k.TYPE_MONSTER
                else None
            )
            place = effects.value(game, redirect, card) if redirect else k.LOCATION_GRAVE
            destruction.condemn(
                card, Cause(k.REASON_BATTLE, None, foe.controller), place & 0xFFFF, place >> 16
            )
            card.reason_card = foe
            losers.add(card)
        card.status &= ~k.STATUS_BATTLE_RESULT
    doomed = destruction.appeal_battle(game, losers)
    settling.settle(game)
    for card in doomed.ordered:
        card.status = card.status & ~k.STATUS_DESTROY_CONFIRMED | k.STATUS_BATTLE_DESTROYED
        negation.recheck_dependents(game, card)
    return doomed


def _release_flips(game: Game) -> None:
    state = game.events
    held, state.held_flips = state.held_flips or [], None
    state.optional[:0] = [link for link in held if link.effect.type & k.EFFECT_TYPE_TRIGGER_O]
    state.mandatory[:0] = [link for link in held if not link.effect.type & k.EFFECT_TYPE_TRIGGER_O]


def _fight(game: Game) -> Group:
    _inflict(game)
    doomed = _condemn_losers(game)
    game.self_destruction_suspended = False
    settling.settle(game)
    _release_flips(game)
    _raise(game, k.EVENT_BATTLED, Cause())
    events.react(game)
    return doomed


def _send_off(game: Game, doomed: Group) -> None:
    for side in game.sides:
        side.timing |= k.TIMING_BATTLED
    windows.respond(game, Window.ONE_FREE_CHAIN)
    doomed.cards = {card for card in doomed.cards if _is_still_there(game, card)}
    if doomed.cards:
        destruction.execute(game, doomed, Cause(k.REASON_BATTLE))
    settling.settle(game)


def _end(game: Game) -> None:
    battle, fighters = game.battle, _fighters(game)
    battle.calculated, game.self_destruction_suspended = True, False
    _release_flips(game)
    victims = [
        c for c in fighters if c.status & k.STATUS_BATTLE_DESTROYED and c.cause.reason & k.REASON_BATTLE
    ]
    for card in victims:
        index = fighters.index(card)
        cause = Cause(card.cause.reason, None, battle.calculated_controllers[1 - index])
        events.tell(game, fighters[-1 - index], k.EVENT_BATTLE_DESTROYING, cause, 0, 1 - index)
        for code in (k.EVENT_BATTLE_DESTROYED, k.EVENT_DESTROYED):
            events.tell(game, card, code, cause, 0, index)
    if victims:
        events.announce(
            game, [fighters[-1 - fighters.index(card)] for card in victims], k.EVENT_BATTLE_DESTROYING
        )
        events.announce(game, victims, k.EVENT_BATTLE_DESTROYED)
        events.announce(game, victims, k.EVENT_DESTROYED)
    _raise(game, k.EVENT_DAMAGE_STEP_END)
    for card in fighters:
        card.status &= ~k.STATUS_BATTLE_DESTROYED
    windows.respond(game, Window.ONE_FREE_CHAIN)
    for card in fighters:
        card.status &= ~k.STATUS_OPPO_BATTLE
    game.phase = k.PHASE_BATTLE_STEP
    resets.end_of_phase(game, k.PHASE_DAMAGE)
    settling.settle(game)


def _reaches_calculation(game: Game) -> bool:
    turn_side = game.sides[game.turn_player]
    _raise(game, k.EVENT_BATTLE_START)
    windows.respond(game, Window.ONE_FREE_CHAIN)
    if _is_called_off(game):
        return False
    if game.battle.target:
        for card in _fighters(game):
            card.battle_position = card.position
        _reveal(game, game.battle.target)
    _raise(game, k.EVENT_BATTLE_CONFIRM)
    turn_side.timing = k.TIMING_DAMAGE_STEP
    windows.respond(game)
    if _is_called_off(game):
        return False
    game.phase = k.PHASE_DAMAGE_CAL
    settling.settle(game)
    _calculate(game)
    _raise(game, k.EVENT_PRE_DAMAGE_CALCULATE)
    turn_side.timing = k.TIMING_DAMAGE_CAL
    windows.respond(game, Window.ONE_FREE_CHAIN)
    if not _is_called_off(game):
        return True
    resets.end_of_phase(game, k.PHASE_DAMAGE_CAL)
    game.phase = k.PHASE_DAMAGE
    settling.settle(game)
    return False


def play(game: Game, attacker: Card) -> None:
    battle = game.battle
    _begin(game, attacker, battle.target)
    battle.chained = battle.calculated = False
    game.self_destruction_suspended, game.events.held_flips = True, []
    for card in _fighters(game):
        card.battle_controller = card.controller
    attacker.attacks.attacked.add(battle.target)
    game.sides[game.turn_player].activity.battles += 1
    settling.settle(game)
    if _reaches_calculation(game):
        _send_off(game, _fight(game))
    _end(game)


def calculate_by_effect(game: Game, attacker: Card, target: Card | None, *, new_attack: bool) -> None:
    """The damage is dealt now. The rest of the Damage Step follows the chain, and ends any real attack."""
    battle = game.battle
    if battle.by_effect and not new_attack:
        return
    interrupted = partial(_resume, game, battle.attacker, battle.target, game.phase)
    battle.by_effect, battle.attacker, battle.target = True, attacker, target
    if any(card.location != k.LOCATION_MZONE for card in _fighters(game)):
        return interrupted()
    if new_attack:
        activity.record(game, game.turn_player, k.ACTIVITY_ATTACK, attacker)
        game.sides[game.turn_player].activity.battles += 1
    note_announced(game, attacker)
    _begin(game, attacker, target)
    _reveal(game, target)
    game.phase = k.PHASE_DAMAGE_CAL
    doomed = _fight(game)

    def finish() -> None:
        _send_off(game, doomed)
        _end(game)
        interrupted()

    battle.remainder = finish


def _resume(game: Game, attacker: Card | None, target: Card | None, phase: int) -> None:
    game.battle.by_effect, game.battle.attacker, game.battle.target, game.phase = (
        False,
        attacker,
        target,
        phase,
    )
    for card in _fighters(game):
        card.status |= k.STATUS_ATTACK_CANCELED
    if attacker:
        use_up_attack(game, attacker)
