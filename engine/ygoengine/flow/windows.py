"""The moments at which players may respond, and the chains that they build there."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.bookkeeping import chances, resets
from ygoengine.changes.dispatch import adjustment, continuous
from ygoengine.changes.raising import events, listeners
from ygoengine.flow import chain_building, resolution, triggers
from ygoengine.questions import activation, chaining, obstacles
from ygoengine.records.chain import FREE_CHAIN, ChainLink, Event
from ygoengine.records.chance import Obstacle, Occasion
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_FAST = (k.EFFECT_TYPE_ACTIVATE, k.EFFECT_TYPE_QUICK_O)


class Window(Enum):
    OPEN = "triggers, and anything fast"
    ONE_FREE_CHAIN = "the same, but any further chain has to answer something"
    ANSWERS_ONLY = "only effects that answer an event"
    SUMMON = "one chain, only to answer a Summon that has not succeeded yet"


def usable(
    game: Game, effect_type: int, code: int, player: int, event: Event, *, in_response: bool = True
) -> Iterator[ChainLink]:
    """The links that `player` could make with effects of this type and code."""
    for effect in game.registry.listening(effect_type, code):
        effect.note_location()
        too_slow = chaining.obstacle(game, effect, player) if in_response else None
        if chances.admits(game, effect, player, too_slow or activation.obstacle(game, effect, player, event)):
            yield ChainLink(effect, player, event)


def free_effects(
    game: Game, player: int, event: Event = FREE_CHAIN, *, in_response: bool = True
) -> list[ChainLink]:
    """The links that `player` could make with fast effects that need no event."""
    return [
        link
        for kind in _FAST
        for link in usable(game, kind, k.EVENT_FREE_CHAIN, player, event, in_response=in_response)
    ]


def continuous_effects(game: Game, code: int, player: int, event: Event) -> list[ChainLink]:
    """The continuous effects with this code that `player` could apply."""
    return [
        ChainLink(effect, player, event)
        for effect in game.registry.listening(k.EFFECT_TYPE_CONTINUOUS, code)
        if effect.handler_player == player
        and chances.admits(game, effect, player, activation.obstacle(game, effect, player, event))
    ]


def _listeners(game: Game, player: int) -> list[ChainLink]:
    """The fast effects that wait for one of the window's events."""
    state, registry = game.events, game.registry
    candidates = [
        ChainLink(effect, player, event)
        for event in state.current()
        if event.code in registry.codes
        for kind in _FAST
        for effect in registry.listening(kind, event.code)
        if not effect.flags & k.EFFECT_FLAG_DELAY
    ]
    for event in state.before_window:
        if event.code in registry.codes:
            cards = registry.listening(k.EFFECT_TYPE_ACTIVATE, event.code)
            candidates += [
                ChainLink(effect, player, event) for effect in cards if effect.flags & k.EFFECT_FLAG_DELAY
            ]
            for effect in listeners.delayed_quick_effects(game, event):
                state.delayed_quick[effect, event] = None
    return candidates


def _already_triggered(game: Game, player: int) -> list[ChainLink]:
    """The effects whose condition held at their event, and is not asked again."""
    state = game.events
    triggered = [ChainLink(effect, player, event) for effect, event in state.delayed_quick]
    for link in state.hidden:
        card = link.effect.handler
        triggers.catch_up_in_hand(game, link)
        available = link.player == player and link.is_related(card) and not card.status & k.STATUS_CHAINING
        if available and triggers.is_concealed(link):
            triggered.append(replace(link, operation_info={}))
    return triggered


def _answers(game: Game, player: int) -> list[ChainLink]:
    found = []
    for links, condition in ((_listeners(game, player), True), (_already_triggered(game, player), False)):
        for link in links:
            link.effect.note_location()
            obstacle = triggers.link_obstacle(game, link, condition=condition)
            if chances.admits(game, link.effect, player, obstacle):
                found.append(link)
    return found


def _due_obstacle(game: Game, link: ChainLink) -> Obstacle | None:
    return (
        chaining.obstacle(game, link.effect, link.player)
        or obstacles.count_limit(game, link.effect, link.player)
        or (None if link.is_related(link.effect.handler) else Obstacle(Rule.MOVED))
    )


def _chain_mandatory_quick_effects(game: Game) -> ChainLink | None:
    waiting, committed = game.events.forced_quick, []
    for player in game.turn_order:
        while waiting:
            chances.begin(game, Occasion.NARROW_WINDOW, player)
            for effect, link in list(waiting.items()):
                link.forced = True
                if not chances.admits(game, effect, link.player, _due_obstacle(game, link)):
                    del waiting[effect]
            own = [link for link in waiting.values() if link.player == player]
            chances.offer(game, own)
            chosen = choices.select_chain(game, player, own) if len(own) > 1 else next(iter(own), None)
            if chosen is None:
                break
            chain_building.commit(game, chosen)
            committed.append(waiting.pop(chosen.effect))
    for link in committed:
        chain_building.add_link(game, link)
    if committed:
        adjustment.adjust_all(game)
    return committed[-1] if committed else None


def pass_priority(game: Game, player: int, *, free: bool = True, passes: int = 0) -> None:
    """Let the players add links in turn, until both have passed."""
    while passes < 2:
        link = _chain_mandatory_quick_effects(game) if game.events.forced_quick else None
        if link is None:
            chances.begin(game, Occasion.WINDOW if free else Occasion.NARROW_WINDOW, player)
            options = _answers(game, player) + (free_effects(game, player) if free else [])
            chances.offer(game, options)
            link = choices.select_chain(game, player, options)
            if link:
                game.events.delayed_quick.pop((link.effect, link.event), None)
                chain_building.activate(game, link)
        if link:
            player, free, passes = 1 - link.player, True, 0
        else:
            player, passes = 1 - player, passes + 1
    events.clear_timings(game)


def _resolve(game: Game) -> None:
    resolution.resolve_chain(game)
    for side in game.sides:
        side.timing |= k.TIMING_CHAIN_END


def respond(game: Game, window: Window = Window.OPEN) -> None:
    """Open a window for what has just happened, and another after each chain, until nobody acts."""
    events.run_pending(game)
    state = game.events
    while True:
        state.answerable += state.fresh
        state.fresh.clear()
        if window is not Window.SUMMON:
            triggers.chain_triggers(game)
        if game.chain:
            pass_priority(game, 1 - game.chain[-1].player)
        elif not game.hand_limit_applied:
            pass_priority(game, game.turn_player, free=window in (Window.OPEN, Window.ONE_FREE_CHAIN))
        for stale in (state.hidden, state.before_window, state.delayed_quick, game.link_limits):
            stale.clear()
        if not game.chain:
            return resets.end_of_chain(game)
        if window is Window.SUMMON:
            return resolution.resolve_chain(game)
        _resolve(game)
        if window is Window.ONE_FREE_CHAIN:
            window = Window.ANSWERS_ONLY


def finish_chain(game: Game) -> bool:
    """Resolve the chain, if there is one, with all that follows from it."""
    game.link_limits.clear()
    if not game.chain:
        return False
    _resolve(game)
    respond(game)
    return True


def start(game: Game, link: ChainLink) -> None:
    """Use an effect that answers nothing."""
    if link.effect.type & k.EFFECT_TYPE_CONTINUOUS:
        continuous.solve_continuous(game, link)
        adjustment.adjust_instantly(game)
        respond(game)
    else:
        chain_building.activate(game, link)
        pass_priority(game, 1 - link.player)
        finish_chain(game)


def opponent_lets_pass(game: Game, timing: int) -> bool:
    """Give the opponent a chance to act before the turn player moves on. False if they take it."""
    game.sides[game.turn_player].timing = timing
    pass_priority(game, 1 - game.turn_player, passes=1)
    return not finish_chain(game)
