"""The phases of a turn, and the turns of a duel."""

from typing import NoReturn

from ygoengine import constants as k
from ygoengine.changes.actions import deck
from ygoengine.changes.bookkeeping import count_limits, registry, resets
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events
from ygoengine.flow import commands, phase_end, windows
from ygoengine.prompts import Verb
from ygoengine.questions import effects
from ygoengine.records.card import BY_RULE, THIS_TURN, AttackRecord, Cause, Opponents
from ygoengine.records.game import Activity, Game


def draw_count(game: Game, player: int) -> int:
    """How many cards a player draws in their Draw Phase."""
    if game.turn == 1 and game.turn_player == player:
        return 0
    counts = [effects.value(game, effect) for effect in effects.on_player(game, player, k.EFFECT_DRAW_COUNT)]
    return 0 if 0 in counts else max([game.sides[player].draws_per_turn, *counts])


def _forget_attacks(game: Game) -> None:
    for card in game.monsters():
        card.attacks, card.battled = AttackRecord(), Opponents()


def _begin_turn(game: Game, player: int) -> None:
    game.scripts.free_read_only_groups()
    registry.free_removed(game)
    count_limits.reset_count_codes(game, 0)
    _forget_attacks(game)
    for side in game.sides:
        side.activity = Activity()
        for card in side.on_field():
            card.status &= ~THIS_TURN
            card.indestructable_counts.clear()
    for effect in game.registry.limited:
        if not effect.flags & k.EFFECT_FLAG_NO_TURN_RESET:
            effect.uses_left = effect.uses
    for limit in game.registry.auras.get(k.EFFECT_SPSUMMON_COUNT_LIMIT, ()):
        if not limit.flags & k.EFFECT_FLAG_NO_TURN_RESET:
            limit.handler.spsummon_counts = [0, 0]
    game.turn += 1
    game.sides[player].turns += 1
    game.turn_player = player


def _drop_triggers(game: Game) -> None:
    state = game.events
    for stale in (state.mandatory, state.optional, state.forced_quick, state.next_delayed_quick):
        stale.clear()


def _answer_triggers(game: Game, window: windows.Window = windows.Window.OPEN) -> None:
    if game.events.mandatory or game.events.optional:
        windows.respond(game, window)


def _raise_turn_event(game: Game, code: int) -> None:
    events.raise_and_process(game, None, code, events.UNCAUSED, game.turn_player)


def _enter(game: Game, phase: int) -> None:
    game.phase, game.acted_this_phase = phase, False


def _open(game: Game) -> None:
    _raise_turn_event(game, k.EVENT_PHASE_START + game.phase)
    adjustment.adjust_all(game)


def _skip(game: Game, *phases: int) -> None:
    resets.end_of_phase(game, *phases)
    adjustment.adjust_all(game)


def _draw_phase(game: Game) -> None:
    _enter(game, k.PHASE_DRAW)
    game.hand_limit_applied = False
    _open(game)
    _drop_triggers(game)
    if phase_end.is_skipped(game, k.PHASE_DRAW):
        return _skip(game, k.PHASE_DRAW)
    _raise_turn_event(game, k.EVENT_PREDRAW)
    _answer_triggers(game, windows.Window.ANSWERS_ONLY)
    if count := draw_count(game, game.turn_player):
        deck.draw(game, game.turn_player, count, Cause(k.REASON_RULE, None, game.turn_player))
        windows.respond(game)
    phase_end.finish(game, k.PHASE_DRAW)


def _standby_phase(game: Game) -> None:
    _enter(game, k.PHASE_STANDBY)
    _drop_triggers(game)
    if phase_end.is_skipped(game, k.PHASE_STANDBY):
        return _skip(game, k.PHASE_STANDBY)
    start = k.EVENT_PHASE_START + k.PHASE_STANDBY
    _raise_turn_event(game, start)
    if [event.code for event in game.events.fresh[-1:]] != [start]:
        windows.respond(game)
    _answer_triggers(game)
    phase_end.finish(game, k.PHASE_STANDBY)


def _battle_step(game: Game) -> tuple[Verb, bool]:
    """Play the Battle Step. Returns the way out, and whether another Battle Phase is due."""
    battle, player = game.battle, game.turn_player
    _enter(game, k.PHASE_BATTLE_STEP)
    _drop_triggers(game)
    battle.chained = False
    way_out, abrupt = None, False
    while way_out is None:
        if not battle.chained:
            battle.chained_attacker_id, battle.chained_target = 0, None
        battle.attacker = None
        battle.target = None
        battle.forced_direct = False
        if skips := effects.on_player(game, player, k.EFFECT_SKIP_BP):
            way_out, abrupt = Verb.TO_MAIN2, skips[0].has_value
        else:
            way_out = commands.battle_command(game)
    twice = bool(effects.on_player(game, player, k.EFFECT_BP_TWICE))
    if abrupt:
        game.sides[player].timing = 0
        _skip(game, k.PHASE_BATTLE)
    else:
        _skip(game, k.PHASE_BATTLE_STEP)
        game.phase = k.PHASE_BATTLE
        phase_end.finish(game, k.PHASE_BATTLE)
        adjustment.adjust_all(game)
    battle.attacker = battle.target = None
    return way_out, twice


def _battle_phase(game: Game) -> Verb | None:
    """Play the Battle Phase. Returns the way out, or None if it was skipped and the turn goes to its end."""
    for _ in range(2):
        _enter(game, k.PHASE_BATTLE_START)
        _drop_triggers(game)
        game.sides[game.turn_player].activity.counts[k.ACTIVITY_BATTLE_PHASE] += 1
        if phase_end.is_skipped(game, k.PHASE_BATTLE):
            _skip(game, k.PHASE_BATTLE_START, k.PHASE_BATTLE_STEP, k.PHASE_BATTLE)
            return None
        _open(game)
        _answer_triggers(game)
        phase_end.finish(game, k.PHASE_BATTLE_START)
        way_out, twice = _battle_step(game)
        if not twice or game.sides[game.turn_player].activity.counts[k.ACTIVITY_BATTLE_PHASE] > 1:
            break
        _forget_attacks(game)
    return way_out


def _main_and_battle_phases(game: Game) -> None:
    _enter(game, k.PHASE_MAIN1)
    _open(game)
    _drop_triggers(game)
    if commands.main_phase(game) is Verb.TO_BATTLE and (way_out := _battle_phase(game)):
        _enter(game, k.PHASE_MAIN2)
        _open(game)
        _answer_triggers(game)
        _drop_triggers(game)
        commands.main_phase(game, ending_turn=way_out is Verb.END_TURN)


def _end_phase(game: Game) -> None:
    _enter(game, k.PHASE_END)
    if phase_end.is_skipped(game, k.PHASE_END):
        return _skip(game, k.PHASE_END)
    _open(game)
    _answer_triggers(game)
    _drop_triggers(game)
    phase_end.finish(game, k.PHASE_END)


def play(game: Game) -> NoReturn:
    """Take turns until `GameOver` is raised."""
    events.run_pending(game)
    for player, side in enumerate(game.sides):
        side.needs_shuffle = 0
        deck.draw(game, player, side.opening_hand, BY_RULE)
    while True:
        player = game.turn % 2
        _begin_turn(game, player)
        if effects.on_player(game, player, k.EFFECT_SKIP_TURN):
            _skip(game, k.PHASE_DRAW, k.PHASE_STANDBY, k.PHASE_END)
        else:
            _draw_phase(game)
            _standby_phase(game)
            _main_and_battle_phases(game)
            _end_phase(game)
        _raise_turn_event(game, k.EVENT_TURN_END)
        adjustment.adjust_all(game)
        _drop_triggers(game)
