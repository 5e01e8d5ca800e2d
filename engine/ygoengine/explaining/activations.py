"""Why an effect is not on offer, or did not answer its event.

Where the rules asked about the effect, the answer is the one that they noted. What is worked out here is only
why they did not ask.
"""

from ygoengine import constants as k
from ygoengine.explaining import making
from ygoengine.explaining.asking import hindrance, status_source
from ygoengine.questions import activation, chaining, effects
from ygoengine.records.chance import Obstacle, Occasion
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule

_FAST = k.EFFECT_TYPE_ACTIVATE | k.EFFECT_TYPE_QUICK_O
_EITHER_PLAYER = k.EFFECT_FLAG_BOTH_SIDE | k.EFFECT_FLAG_EVENT_PLAYER


def is_offered(game: Game, effect: Effect) -> bool:
    """Whether the latest chance offers an effect."""
    return any(link.effect is effect for link in game.chance.links)


def caveat(game: Game, effect: Effect) -> Hindrance | None:
    """Why an effect that is on offer would do nothing."""
    card = effect.handler
    if card.location & k.LOCATION_ONFIELD and effects.is_negated(effect):
        source = status_source(game, card, Rule.NEGATED)
        return hindrance(game, Obstacle(Rule.RESOLVES_NEGATED, source), card)
    only_plays_the_card = effect.type & k.EFFECT_TYPE_ACTIVATE and effect.target is None
    return Hindrance(Rule.NO_OPERATION) if effect.operation is None and not only_plays_the_card else None


def _noted(game: Game, effect: Effect, obstacle: Obstacle, is_past: bool = False) -> Hindrance:
    value = chaining.spell_speed(obstacle.by) if obstacle.rule is Rule.SPELL_SPEED and obstacle.by else 0
    return hindrance(game, obstacle, effect.handler, value, is_past)


def _is_queued(game: Game, effect: Effect) -> bool:
    state = game.events
    links = [
        *state.mandatory,
        *state.optional,
        *state.hidden,
        *(state.held_flips or ()),
        *game.chance.waiting,
    ]
    quick = [*state.forced_quick, *(each for each, _ in (*state.delayed_quick, *state.next_delayed_quick))]
    return effect in quick or any(link.effect is effect for link in links)


def _without_its_event(game: Game, effect: Effect) -> Hindrance | None:
    state, past = game.events, game.outcomes.get(effect)
    if past and past.rule is Rule.WAITING:
        return Hindrance(Rule.WAITING) if _is_queued(game, effect) else Hindrance(Rule.LAPSED, is_past=True)
    if effect.type & _FAST and not effect.flags & k.EFFECT_FLAG_DELAY:
        if state.find(effect.code):
            is_asked = game.chance.player == effect.handler_player
            if not is_asked and game.chance.occasion in (Occasion.WINDOW, Occasion.NARROW_WINDOW):
                return Hindrance(Rule.OTHER_PLAYER)
        elif any(event.code == effect.code for event in state.before_window):
            return Hindrance(Rule.MISSED_TIMING)
    # A phase's effect is asked about again once it has been used.
    if past and not (effect.is_phase_effect and past.rule is Rule.COUNT_LIMIT):
        return _noted(game, effect, past, is_past=True)
    if effect.type & k.EFFECT_TYPE_CONTINUOUS:
        if obstacle := activation.applying_obstacle(effect):
            return _noted(game, effect, obstacle)
        if effect in game.outcomes:
            return None
    if effect.is_phase_effect:
        return Hindrance(Rule.WRONG_PHASE)
    return Hindrance(Rule.NO_OWN_EVENT if effect.type & k.EFFECT_TYPE_SINGLE else Rule.NO_EVENT)


def _at_another_moment(game: Game, effect: Effect) -> Hindrance:
    """For an effect that needs no event."""
    chance = game.chance
    is_asked = chance.player == effect.handler_player
    is_slow = not effect.type & k.EFFECT_TYPE_CONTINUOUS and chaining.spell_speed(effect) <= 1
    if is_slow and not (is_asked and chance.occasion is Occasion.MAIN_PHASE):
        return Hindrance(Rule.NEEDS_MAIN_PHASE)
    if not is_asked:
        past = game.outcomes.get(effect)
        is_telling = past and past.rule not in (Rule.PASSED, Rule.SPELL_SPEED, Rule.CHAIN_LIMIT)
        return (
            _noted(game, effect, past, is_past=True) if past and is_telling else Hindrance(Rule.OTHER_PLAYER)
        )
    is_left_out = chance.occasion is Occasion.WINDOW and effect.type & k.EFFECT_TYPE_CONTINUOUS
    if is_left_out or chance.occasion is Occasion.NARROW_WINDOW:
        return Hindrance(Rule.NOT_A_FREE_WINDOW)
    return Hindrance(Rule.BOARD_CHANGED)


def why_not(game: Game, effect: Effect) -> Hindrance | None:
    """None if the effect is on offer, or is a continuous one that answered its event the last time."""
    if is_offered(game, effect):
        return None
    if fault := making.fault(effect) or making.range_fault(effect):
        return fault
    card = effect.handler
    is_played = card.location == k.LOCATION_SZONE and card.is_faceup
    if effect.type & k.EFFECT_TYPE_ACTIVATE and is_played:
        return Hindrance(Rule.ALREADY_FACE_UP)
    is_asked = game.chance.player == effect.handler_player or effect.flags & _EITHER_PLAYER
    if is_asked and (obstacle := game.chance.refused.get(effect)):
        return _noted(game, effect, obstacle)
    if effect.type & k.EFFECT_TYPE_IGNITION or effect.code == k.EVENT_FREE_CHAIN:
        return _at_another_moment(game, effect)
    return _without_its_event(game, effect)
