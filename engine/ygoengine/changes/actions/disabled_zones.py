"""Zones that effects make unusable. An effect keeps the zones that were chosen for it in its value."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks
from ygoengine.geometry import MAIN_ZONES, flipped, on_both_sides, zone_shift
from ygoengine.questions import effects, zones
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_REAL_ZONES = 0x1F7F1F7F
_CHOSE_NOTHING = 0x80  # A bit that is no zone, so that the player is not asked again.
_OCCUPIERS = {k.EFFECT_USE_EXTRA_MZONE: k.LOCATION_MZONE, k.EFFECT_USE_EXTRA_SZONE: k.LOCATION_SZONE}
_CODES = (k.EFFECT_DISABLE_FIELD, *_OCCUPIERS)


def recount(game: Game) -> None:
    """Work out which zones are disabled, without asking anyone."""
    mask = 0
    game.sides[0].disabled_zones = game.sides[1].disabled_zones = 0
    for effect in effects.on_field(game, k.EFFECT_DISABLE_FIELD):
        mask |= effects.value(game, effect) & _REAL_ZONES
    for code, location in _OCCUPIERS.items():
        for effect in effects.on_field(game, code):
            chosen = effects.value(game, effect) >> 16 & MAIN_ZONES
            mask |= chosen << zone_shift(effect.handler_player == 0, location)
    mask = on_both_sides(mask)
    game.sides[0].disabled_zones, game.sides[1].disabled_zones = mask & 0xFFFF, mask >> 16


def _occupy(game: Game, effect: Effect, location: int) -> None:
    """Have the player choose the further zones that a card takes up.

    The low 16 bits of the value say how many zones the card takes up, and the rest which it has.
    """
    player, value = effect.handler_player, effects.value(game, effect)
    free = MAIN_ZONES & ~zones.taken(game, player, location)
    count = min((value & 0xFFFF) - (value >> 16 & MAIN_ZONES).bit_count(), free.bit_count())
    if count > 0:
        shift = zone_shift(True, location)
        effect.value |= choices.select_field(game, player, count, free << shift) >> shift << 16
        recount(game)


def refresh(game: Game) -> None:
    """Work out the disabled zones, and have zones chosen for the effects that still lack them."""
    if game.registry.codes.isdisjoint(_CODES):
        return
    recount(game)
    for effect in effects.on_field(game, k.EFFECT_DISABLE_FIELD):
        if effect.value_function is not None and not effects.value(game, effect):
            # The core goes on to write zones where it keeps the function, and then tries to call them.
            game.scripts.log('"CallFunction": attempt to call an error function')
            effect.value_function, effect.value = None, 0
        if effect.value_function is None and not effect.value:
            chosen = (
                callbacks.execute_operation(game, effect, effect.handler_player) & _REAL_ZONES
                or _CHOSE_NOTHING
            )
            effect.value = flipped(chosen) if effect.handler_player else chosen
            recount(game)
    for code, location in _OCCUPIERS.items():
        for effect in effects.on_field(game, code):
            _occupy(game, effect, location)
