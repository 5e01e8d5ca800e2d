"""The obstacles that many questions meet.

A question whose name ends in `obstacle` gives the first rule that says no, or None. So `a or b` asks in turn.
"""

from ygoengine import constants as k
from ygoengine.questions import effects, uniqueness
from ygoengine.records.card import Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule


def imposed(by: Effect | None) -> Obstacle | None:
    """A "cannot" effect, if there is one."""
    return Obstacle(Rule.PROHIBITED, by) if by else None


def on_card(game: Game, card: Card, code: int) -> Obstacle | None:
    """A "cannot" effect with this code that applies to the card."""
    return imposed(effects.first(game, card, code))


def on_player(game: Game, player: int, code: int) -> Obstacle | None:
    """A "cannot" effect with this code that applies to the player, whatever its target function says."""
    return imposed(next(iter(effects.on_player(game, player, code)), None))


def on_act(game: Game, player: int, code: int, *act: object) -> Obstacle | None:
    """A "cannot" effect on the player whose target function takes in this act."""
    return imposed(effects.prohibition(game, player, code, *act))


def forbidden(card: Card) -> Obstacle | None:
    """EFFECT_FORBIDDEN."""
    return Obstacle(Rule.FORBIDDEN) if card.status & k.STATUS_FORBIDDEN else None


def extra_cost(game: Game, code: int, player: int, card: Card, *args: object) -> Obstacle | None:
    """An extra cost with this code that cannot be paid."""
    unpaid = effects.unpaid_cost(game, code, player, card, *args)
    return Obstacle(Rule.EXTRA_COST, unpaid, unpaid.cost) if unpaid else None


def count_limit(game: Game, effect: Effect, player: int) -> Obstacle | None:
    """An effect's having no use left. The obstacle names the effect that took the last."""
    if effects.check_count_limit(game, effect, player):
        return None
    user = game.registry.last_users.get(effects.count_key(effect, player)) if effect.uses_left else None
    return Obstacle(Rule.COUNT_LIMIT, effect) if user in (None, effect) else Obstacle(Rule.SHARED_LIMIT, user)


def unique(game: Game, card: Card, player: int, location: int) -> Obstacle | None:
    """A "you can only control 1"."""
    return Obstacle(Rule.UNIQUE) if uniqueness.breaks_unique_on_field(game, card, player, location) else None
