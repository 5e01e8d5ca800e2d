"""The legality of Normal Summons, Sets and Flip Summons."""

from dataclasses import dataclass
from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.geometry import MAIN_ZONES
from ygoengine.questions import effects, obstacles, stats, tributes
from ygoengine.records.card import EXTRA_DECK_TYPES, Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_ONE_TRIBUTE_LEVEL, _TWO_TRIBUTE_LEVEL = 5, 7
_NOT_SUMMONABLE = Obstacle(Rule.NOT_SUMMONABLE)


class Manner(NamedTuple):
    """A Normal Summon and a Normal Set follow the same rules, each under its own effect codes."""

    position: int
    prohibition: int
    cost: int
    procedure: int
    only_procedure: int
    extra_count: int
    discount: int


SUMMON = Manner(
    k.POS_FACEUP_ATTACK,
    k.EFFECT_CANNOT_SUMMON,
    k.EFFECT_SUMMON_COST,
    k.EFFECT_SUMMON_PROC,
    k.EFFECT_LIMIT_SUMMON_PROC,
    k.EFFECT_EXTRA_SUMMON_COUNT,
    k.EFFECT_DECREASE_TRIBUTE,
)
SET = Manner(
    k.POS_FACEDOWN_DEFENSE,
    k.EFFECT_CANNOT_MSET,
    k.EFFECT_MSET_COST,
    k.EFFECT_SET_PROC,
    k.EFFECT_LIMIT_SET_PROC,
    k.EFFECT_EXTRA_SET_COUNT,
    k.EFFECT_DECREASE_TRIBUTE_SET,
)


class Terms(NamedTuple):
    least_tributes: int = 0
    zones: int = MAIN_ZONES
    sources: int = tributes.EITHER_FIELD


@dataclass(frozen=True, slots=True)
class Attempt:
    manner: Manner
    card: Card
    player: int
    free_of_count: bool = False
    terms: Terms = Terms()  # noqa: RUF009


def is_summonable_card(card: Card) -> bool:
    """Whether a card is of a kind that can ever be Normal Summoned."""
    never = EXTRA_DECK_TYPES | k.TYPE_RITUAL | k.TYPE_SPSUMMON | k.TYPE_TOKEN
    return bool(card.data.type & k.TYPE_MONSTER) and not card.data.type & never


def _player_obstacle(
    game: Game, manner: Manner, player: int, card: Card, summon_type: int, side: int
) -> Obstacle | None:
    position = k.POS_FACEUP if manner is SUMMON else k.POS_FACEDOWN
    summon_type |= k.SUMMON_TYPE_NORMAL
    return obstacles.on_act(game, player, manner.prohibition, card, player, summon_type, position, side)


def player_may(game: Game, manner: Manner, player: int, card: Card, summon_type: int, side: int) -> bool:
    """Whether no effect on `player` forbids this Summon or Set."""
    return _player_obstacle(game, manner, player, card, summon_type, side) is None


def has_normal_summon(game: Game, player: int) -> bool:
    """Whether `player` has a Normal Summon left this turn, not counting extra ones."""
    if player not in (0, 1):
        return False
    used = game.sides[player].activity.normal_summons_used
    limits = effects.on_player(game, player, k.EFFECT_SET_SUMMON_COUNT_LIMIT)
    return used < 1 or any(used < effects.value(game, limit) for limit in limits)


def extra_summons(game: Game, attempt: Attempt) -> list[Effect]:
    """The effects that could give this attempt an extra Normal Summon or Set."""
    if attempt.free_of_count or game.sides[attempt.player].activity.used_extra_summon:
        return []
    return list(effects.on_card(game, attempt.card, attempt.manner.extra_count))


def terms_under(game: Game, attempt: Attempt, extra: Effect | None) -> Terms:
    """The terms of an attempt that uses an extra Summon.

    An extra Summon may demand Tributes, limit the zones, and limit where the Tributes come from.
    """
    if extra is None:
        return attempt.terms
    least, allowed, sources = Terms(*effects.values(game, extra, attempt.card)[:3])
    sources += tributes.EITHER_FIELD if sources < 0 else 0
    return Terms(max(least, attempt.terms.least_tributes), allowed & attempt.terms.zones, sources)


def tributes_by_level(game: Game, card: Card) -> int:
    """How many Tributes a monster's Level calls for."""
    level = stats.level(game, card)
    return (level >= _ONE_TRIBUTE_LEVEL) + (level >= _TWO_TRIBUTE_LEVEL)


def discounts(game: Game, card: Card, among: list[Effect]) -> list[tuple[Effect, int]]:
    """Each usable discount and its amount, which packs two as the low and high 16 bits: off the fewest
    Tributes, and off the most. Those that name the same group count once."""
    found, groups = [], set()
    for effect in among:
        amount, group, *_ = (*effects.values(game, effect, card), 0, 0)
        if not effect.is_used_up and (group <= 0 or group not in groups):
            groups.add(group)
            found.append((effect, amount))
    return found


def tribute_range(game: Game, manner: Manner, card: Card) -> tuple[int, int]:
    """The fewest and the most Tributes for a monster, after discounts."""
    least = most = tributes_by_level(game, card)
    if least:
        for _, amount in discounts(game, card, list(effects.on_card(game, card, manner.discount))):
            least -= amount & 0xFFFF
            most -= amount >> 16
    return max(least, 0), max(least, most, 0)


def receiving_side(procedure: Effect | None, player: int) -> int:
    """The player to whose field a procedure Summons."""
    to_opponent = procedure and procedure.flags & k.EFFECT_FLAG_SPSUM_PARAM and procedure.other_range
    return 1 - player if to_opponent else player


def meets_terms(game: Game, attempt: Attempt, procedure: Effect | None, terms: Terms) -> bool:
    """Whether the Tributes and zone are there. No procedure means the one in the rules."""
    manner, card, player = attempt.manner, attempt.card, attempt.player
    if procedure:
        game.summoning.tribute_zones, game.summoning.tribute_sources = terms.zones, terms.sources
        met = effects.test_as(game, procedure, card.controller, procedure.condition, card, *terms)
        game.summoning.tribute_zones = game.summoning.tribute_sources = 0
        return met
    least, most = tribute_range(game, manner, card)
    if most and not player_may(game, manner, player, card, k.SUMMON_TYPE_ADVANCE, player):
        most = 0
    least = max(least, terms.least_tributes)
    return least <= most and tributes.check_tribute(
        game,
        card,
        least,
        most,
        card.controller,
        allowed=terms.zones,
        sources=terms.sources,
        position=manner.position,
    )


def _procedure_obstacle(game: Game, attempt: Attempt, procedure: Effect | None) -> Obstacle | None:
    """What keeps an attempt from succeeding by this procedure, or with None by the rules' own."""
    manner, card, player = attempt.manner, attempt.card, attempt.player
    side = receiving_side(procedure, player)
    if procedure and (spent := obstacles.count_limit(game, procedure, player)):
        return spent
    summon_type = effects.value(game, procedure, card) if procedure else 0
    if found := _player_obstacle(game, manner, player, card, summon_type, side):
        return found
    if manner is SUMMON and (found := obstacles.unique(game, card, side, k.LOCATION_MZONE)):
        return found
    if (
        attempt.free_of_count
        or game.sides[player].activity.used_extra_summon
        or has_normal_summon(game, player)
    ):
        is_met = meets_terms(game, attempt, procedure, attempt.terms)
    else:
        is_met = any(
            meets_terms(game, attempt, procedure, terms_under(game, attempt, extra))
            for extra in extra_summons(game, attempt)
        )
    if is_met:
        return None
    return Obstacle(Rule.PROCEDURE, procedure, procedure.condition) if procedure else Obstacle(Rule.TRIBUTES)


def _candidates(game: Game, attempt: Attempt, demanded: Effect | None) -> list[Effect | None]:
    only = effects.on_card(game, attempt.card, attempt.manner.only_procedure)
    if demanded:
        return [] if only else [demanded]
    return list(only) or [None, *effects.on_card(game, attempt.card, attempt.manner.procedure)]


def procedures(game: Game, attempt: Attempt, demanded: Effect | None = None) -> list[Effect | None]:
    """The ways to bring a monster from the hand. None is the ordinary one."""
    return [
        each for each in _candidates(game, attempt, demanded) if not _procedure_obstacle(game, attempt, each)
    ]


def has_a_count(game: Game, attempt: Attempt) -> bool:
    """Whether the attempt is free, or has a Normal Summon or an extra one to use."""
    return (
        attempt.free_of_count or has_normal_summon(game, attempt.player) or bool(extra_summons(game, attempt))
    )


def gemini_obstacle(game: Game, card: Card, player: int) -> Obstacle | None:
    """What keeps a monster on the field from being Normal Summoned again, as a Gemini monster is."""
    if (
        not card.is_faceup
        or not effects.has(game, card, k.EFFECT_DUAL_SUMMONABLE)
        or effects.has(game, card, k.EFFECT_DUAL_STATUS)
    ):
        return Obstacle(Rule.NOT_IN_HAND)
    return _player_obstacle(game, SUMMON, player, card, k.SUMMON_TYPE_DUAL, player)


def obstacle(game: Game, attempt: Attempt, procedure: Effect | None = None) -> Obstacle | None:
    """The first rule against an attempt. Of several ways to make it, that against the last."""
    manner, card, player = attempt.manner, attempt.card, attempt.player
    if player not in (0, 1) or not is_summonable_card(card):
        return _NOT_SUMMONABLE
    if found := obstacles.forbidden(card):
        return found
    if manner is SET and card.location != k.LOCATION_HAND:
        return Obstacle(Rule.NOT_IN_HAND)
    if not has_a_count(game, attempt):
        return Obstacle(Rule.NORMAL_SUMMON_USED)
    if found := obstacles.extra_cost(game, manner.cost, player, card):
        return found
    if card.location not in (k.LOCATION_HAND, k.LOCATION_MZONE):
        return None  # The core has no objection to a card that is anywhere else.
    if found := obstacles.on_card(game, card, manner.prohibition):
        return found
    if card.location == k.LOCATION_MZONE:
        return gemini_obstacle(game, card, player)
    ways = [_procedure_obstacle(game, attempt, each) for each in _candidates(game, attempt, procedure)]
    if None in ways:
        return None
    return ways[-1] if ways else _NOT_SUMMONABLE


def is_summonable(game: Game, attempt: Attempt, procedure: Effect | None = None) -> bool:
    """Whether an attempt can be made, as `Card.IsSummonable` and `Card.IsMSetable` ask."""
    return obstacle(game, attempt, procedure) is None


def flip_obstacle(game: Game, card: Card, player: int) -> Obstacle | None:
    """What keeps `player` from Flip Summoning a face-down monster in a Monster Zone now."""
    if card.status & k.STATUS_CANNOT_CHANGE_FORM:
        return Obstacle(Rule.POSITION_FIXED)
    return (
        obstacles.forbidden(card)
        or obstacles.unique(game, card, player, k.LOCATION_MZONE)
        or obstacles.on_act(game, player, k.EFFECT_CANNOT_FLIP_SUMMON, card, player)
        or obstacles.on_card(game, card, k.EFFECT_CANNOT_FLIP_SUMMON)
        or obstacles.on_card(game, card, k.EFFECT_CANNOT_CHANGE_POSITION)
        or obstacles.extra_cost(game, k.EFFECT_FLIPSUMMON_COST, player, card)
    )
