"""Noting what the rules decide about each effect. It does not bear on the duel: `explaining` reads it."""

from ygoengine.records.chain import ChainLink
from ygoengine.records.chance import Chance, Obstacle, Occasion
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_WAITING = Obstacle(Rule.WAITING)
_PASSED = Obstacle(Rule.PASSED)


def begin(game: Game, occasion: Occasion, player: int) -> None:
    """Start to work out a player's options."""
    game.chance = Chance(occasion, player)


def admits(game: Game, effect: Effect, player: int, obstacle: Obstacle | None) -> bool:
    """Whether there is no obstacle to `player`'s using an effect at this chance. One is noted."""
    if obstacle is None:
        return True
    game.chance.refused[effect] = obstacle
    if player == effect.handler_player:
        game.outcomes[effect] = obstacle
    return False


def offer(game: Game, links: list[ChainLink]) -> None:
    """Note the links on offer. Each counts as passed over until it is taken."""
    game.chance.links = links
    for link in links:
        game.outcomes[link.effect] = _PASSED


def answers(game: Game, effect: Effect, obstacle: Obstacle | None) -> bool:
    """Whether there is no obstacle to an effect's answering an event. Either way, that is noted."""
    game.outcomes[effect] = obstacle
    return obstacle is None


def triggers(game: Game, effect: Effect, obstacle: Obstacle | None) -> bool:
    """The same for an effect that then waits for a window."""
    game.outcomes[effect] = obstacle or _WAITING
    return obstacle is None


def drop(game: Game, effect: Effect, rule: Rule) -> None:
    """Note why a trigger stops waiting, unless its event never triggered it."""
    if game.outcomes.get(effect) is _WAITING:
        game.outcomes[effect] = Obstacle(rule)
