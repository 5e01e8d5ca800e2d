"""The effects that are used "during" a phase, which the players work through before it ends."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import sending
from ygoengine.changes.bookkeeping import chances, registry, resets
from ygoengine.changes.dispatch import adjustment
from ygoengine.flow import windows
from ygoengine.questions import effects
from ygoengine.records.card import Cause
from ygoengine.records.chain import ChainLink, Event
from ygoengine.records.chance import Occasion
from ygoengine.records.effect import EFFECT_SKIP_EP
from ygoengine.records.game import Game

_HAND_LIMIT = 6
_SKIPS_AND_TIMINGS = {
    k.PHASE_DRAW: (k.EFFECT_SKIP_DP, k.TIMING_DRAW_PHASE),
    k.PHASE_STANDBY: (k.EFFECT_SKIP_SP, k.TIMING_STANDBY_PHASE),
    k.PHASE_BATTLE_START: (k.EFFECT_SKIP_BP, k.TIMING_BATTLE_START),
    k.PHASE_BATTLE: (k.EFFECT_SKIP_BP, k.TIMING_BATTLE_END),
    k.PHASE_END: (EFFECT_SKIP_EP, k.TIMING_END_PHASE),
}


def is_skipped(game: Game, phase: int) -> bool:
    """Whether an effect makes the turn player skip a phase."""
    return bool(effects.on_player(game, game.turn_player, _SKIPS_AND_TIMINGS[phase][0]))


def _expiring_control(game: Game, phase: int, player: int, event: Event) -> list[ChainLink]:
    return [
        ChainLink(effect, player, event, forced=True)
        for effect in reversed(game.registry.until_phase)
        if effect.code == k.EFFECT_SET_CONTROL
        and effect.reset_flags & phase
        and effect.reset_count == 1
        and effect.handler_player == player
        and resets.counts_this_turn(game, effect, player)
        and effects.value(game, effect, effect.handler) == effect.handler.controller
    ]


def _next_link(game: Game, phase: int, player: int) -> ChainLink | None:
    event = Event(k.EVENT_PHASE + phase, player=game.turn_player)
    chances.begin(game, Occasion.NARROW_WINDOW if game.hand_limit_applied else Occasion.WINDOW, player)
    links = list(windows.usable(game, k.EFFECT_TYPE_TRIGGER_F, event.code, player, event, in_response=False))
    links += windows.continuous_effects(game, event.code, player, event)
    for link in links:
        link.forced = True
    if not game.hand_limit_applied:
        links += windows.usable(game, k.EFFECT_TYPE_TRIGGER_O, event.code, player, event, in_response=False)
        game.sides[game.turn_player].timing = _SKIPS_AND_TIMINGS[phase][1]
        links += windows.free_effects(game, player, event)
        links += windows.continuous_effects(game, k.EVENT_FREE_CHAIN, player, event)
    for link in links:
        link.effect.id = game.stamp()
    chances.offer(game, links[:])
    links += _expiring_control(game, phase, player, event)
    if len(links) == 1:
        only = links[0]
        if only.forced and not only.effect.type & k.EFFECT_TYPE_TRIGGER_F:
            return only
        if only.effect.type & k.EFFECT_TYPE_TRIGGER_O:
            return only if choices.select_yes_no(game, player, 0, only.effect.handler) else None
    return choices.select_chain(game, player, links) if links else None


def _work_through(game: Game, phase: int) -> bool:
    """Let the players use the phase's effects until both pass. False if it was skipped on the way."""
    player, passes = game.turn_player, 0
    while passes < 2:
        if is_skipped(game, phase):
            return False
        link = _next_link(game, phase, player)
        if link is None:
            player, passes = 1 - player, passes + 1
            continue
        passes = 0
        if link.effect.type & k.EFFECT_TYPE_ACTIONS:
            windows.start(game, link)
        else:
            registry.remove_effect(game, link.effect)
            adjustment.adjust_all(game)
            windows.respond(game)
    return True


def _discard_to_hand_limit(game: Game) -> bool:
    player = game.turn_player
    limits, hand = effects.on_player(game, player, k.EFFECT_HAND_LIMIT), game.sides[player].hand
    excess = len(hand) - (effects.value(game, limits[-1]) if limits else _HAND_LIMIT)
    if excess > 0:
        cause = Cause(k.REASON_RULE | k.REASON_DISCARD | k.REASON_ADJUST, None, player)
        sending.send_to(
            game, choices.select_cards(game, player, hand, excess, excess), k.LOCATION_GRAVE, cause
        )
        game.hand_limit_applied = True
        windows.respond(game)
    return excess > 0


def finish(game: Game, phase: int) -> None:
    """Work through a phase's effects, apply the hand limit, and reset what ends with the phase."""
    while _work_through(game, phase) and phase == k.PHASE_END and _discard_to_hand_limit(game):
        pass
    game.sides[game.turn_player].timing = 0
    resets.end_of_phase(game, phase)
    adjustment.adjust_all(game)
    state = game.events
    for stale in (state.forced_quick, state.fresh, state.answerable, state.since_window, state.before_window):
        stale.clear()
