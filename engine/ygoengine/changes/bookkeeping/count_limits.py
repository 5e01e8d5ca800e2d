"""Counting the uses of limited effects, and keeping or taking back their oaths."""

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import registry
from ygoengine.questions import effects
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game


def use_count_limit(game: Game, effect: Effect, player: int = k.PLAYER_NONE) -> None:
    """Count one use of a limited effect."""
    if effect.flags & k.EFFECT_FLAG_COUNT_LIMIT and effect.uses_left:
        if not effect.count_code or effect.flags & k.EFFECT_FLAG_NO_TURN_RESET:
            effect.uses_left -= 1
        if effect.count_code:
            key = effects.count_key(effect, player)
            game.registry.uses[key] += 1
            game.registry.last_users[key] = effect


def keep_oaths(game: Game, *sworn_for: Effect | None) -> None:
    """Make final the oaths that were sworn for these effects."""
    oaths = game.registry.oaths
    oaths.update({oath: None for oath, effect in oaths.items() if effect in sworn_for})


def undo_oaths(game: Game, effect: Effect, player: int) -> None:
    """Undo the oaths, and the "only activate once", of something that was negated."""
    for oath in [oath for oath, sworn_for in game.registry.oaths.items() if sworn_for is effect]:
        registry.remove_effect(game, oath)
    key = effect.count_code, player
    if effect.count_code & k.EFFECT_COUNT_CODE_OATH and game.registry.uses[key]:
        game.registry.uses[key] -= 1


def reset_count_codes(game: Game, period: int) -> None:
    """Start the count codes of a period afresh: EFFECT_COUNT_CODE_CHAIN, or 0 for the turn."""
    uses = game.registry.uses
    for code, player in list(uses):
        if code & (k.EFFECT_COUNT_CODE_DUEL | k.EFFECT_COUNT_CODE_CHAIN) == period:
            del uses[code, player]
