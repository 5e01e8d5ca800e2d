"""The fixed answers that DUEL_SIMPLE_AI gives for player 1, as far as they follow from the prompt alone."""

from ygoengine import constants as k
from ygoengine import prompts
from ygoengine.errors import UnsupportedError
from ygoengine.geometry import FIELD_ZONE

PLAYER = 1
_POSITIONS = (k.POS_FACEUP_DEFENSE, k.POS_FACEUP_ATTACK, k.POS_FACEDOWN_DEFENSE, k.POS_FACEDOWN_ATTACK)
_MAIN_ZONES = (2, 1, 3, 0, 4)
_OWN_ZONES = (6, 5, *_MAIN_ZONES, *(8 + zone for zone in _MAIN_ZONES))
_ZONE_BITS = (*_OWN_ZONES, *(16 + bit for bit in _OWN_ZONES), 8 + FIELD_ZONE)
"""Its own side first, monsters before Spells, Extra Monster Zones first, and then from the middle out."""

Answerable = (
    prompts.YesNo
    | prompts.EffectYesNo
    | prompts.SelectOption
    | prompts.SelectCards
    | prompts.SelectZones
    | prompts.SelectPosition
    | prompts.SortCards
)


def answer(prompt: Answerable) -> prompts.Answer:
    """It says yes, and takes the first of what is on offer, and as little as it may."""
    match prompt:
        case prompts.YesNo() | prompts.EffectYesNo():
            return True
        case prompts.SelectOption():
            return 0
        case prompts.SelectCards():
            return tuple(range(prompt.minimum))
        case prompts.SelectZones():
            return _zone(prompt)
        case prompts.SelectPosition():
            return next(position for position in _POSITIONS if position & prompt.positions)
        case prompts.SortCards():
            return None


def _zone(prompt: prompts.SelectZones) -> int:
    free = [1 << bit for bit in _ZONE_BITS if prompt.available >> bit & 1]
    if prompt.count > 1 or not free:
        raise UnsupportedError(
            "DUEL_SIMPLE_AI cannot choose several zones at once, or the other player's Field Zone. "
            "The core goes on with zones that nobody chose."
        )
    return free[0]
