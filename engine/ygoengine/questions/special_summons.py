"""The legality of Special Summons, by an effect or by a procedure."""

from typing import NamedTuple, TypeAlias

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects, normal_summons, obstacles, uniqueness, zones
from ygoengine.records.card import ANY_POSITION, SUMMON_METHOD_BITS, SUMMON_VALUE_BITS, Card, turned_face_up
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

MaterialLimits: TypeAlias = tuple[object, ...]
"""What an effect adds to the arguments of a procedure's callbacks: the materials allowed, and how many."""

_POSITIONS = (k.POS_FACEUP_ATTACK, k.POS_FACEDOWN_ATTACK, k.POS_FACEUP_DEFENSE, k.POS_FACEDOWN_DEFENSE)


class Plan(NamedTuple):
    effect: Effect | None
    summon_type: int
    player: int
    side: int
    positions: int = k.POS_FACEUP
    zones: int = zones.ANY_ZONE
    ignore_conditions: bool = False
    ignore_revive_limit: bool = False


def full_type(summon_type: int) -> int:
    """A script's Summon type, as the Summoned monster will report it."""
    return summon_type & (SUMMON_METHOD_BITS | SUMMON_VALUE_BITS) | k.SUMMON_TYPE_SPECIAL


def without_forbidden_sets(game: Game, player: int, positions: int) -> int:
    """The positions left where monsters cannot be Set: each face-down one becomes face-up."""
    if positions & k.POS_FACEDOWN and effects.on_player(game, player, k.EFFECT_DIVINE_LIGHT):
        return turned_face_up(positions)
    return positions


def allowed_positions(game: Game, card: Card, plan: Plan) -> int:
    """Those of the plan's positions in which the monster may be Special Summoned."""
    positions = plan.positions & (
        k.POS_FACEUP if card.data.type & (k.TYPE_TOKEN | k.TYPE_LINK) else ANY_POSITION
    )
    for limit in effects.on_player(game, plan.player, k.EFFECT_LIMIT_SPECIAL_SUMMON_POSITION):
        for position in _POSITIONS:
            args = (limit, card, plan.player, plan.summon_type, position, plan.side, plan.effect)
            if positions & position and limit.target is not None and game.scripts.test(limit.target, *args):
                positions &= ~position
    return positions


def within_count_limits(game: Game, player: int, count: int) -> bool:
    """Whether EFFECT_SPSUMMON_COUNT_LIMIT leaves `player` so many Special Summons."""
    return not game.global_flags & k.GLOBALFLAG_SPSUMMON_COUNT or all(
        limit.handler.spsummon_counts[player] + count <= limit.value
        for limit in effects.on_field(game, k.EFFECT_SPSUMMON_COUNT_LIMIT)
    )


def has_summons_left(game: Game, player: int, count: int) -> bool:
    """Whether every limit leaves `player` so many Special Summons."""
    return within_count_limits(game, player, count) and all(
        effects.value(game, limit, game.reason_effect, player) >= count
        for limit in effects.on_player(game, player, k.EFFECT_LEFT_SPSUMMON_COUNT)
    )


def _card_obstacle(game: Game, card: Card) -> Obstacle | None:
    return obstacles.forbidden(card) or obstacles.on_card(game, card, k.EFFECT_CANNOT_SPECIAL_SUMMON)


def _player_obstacle(game: Game, card: Card, plan: Plan) -> Obstacle | None:
    player, summon_type = plan.player, plan.summon_type | k.SUMMON_TYPE_SPECIAL
    if found := _card_obstacle(game, card):
        return found
    if card.data.type & k.TYPE_TOKEN and card.location & k.LOCATION_ONFIELD:
        return Obstacle(Rule.NO_POSITION)
    if card.data.type & k.TYPE_LINK:
        plan = plan._replace(positions=plan.positions & k.POS_FACEUP_ATTACK)
    positions = without_forbidden_sets(game, player, allowed_positions(game, card, plan))
    if player not in (0, 1) or not positions:
        return Obstacle(Rule.NO_POSITION)
    act = card, player, summon_type, positions, plan.side, plan.effect
    if found := obstacles.extra_cost(game, k.EFFECT_SPSUMMON_COST, player, card, summon_type):
        return found
    if found := obstacles.on_act(game, player, k.EFFECT_CANNOT_SPECIAL_SUMMON, *act):
        return found
    was_summoned = card.once_per_turn_name in game.sides[player].activity.summoned_names
    if was_summoned or not within_count_limits(game, player, 1):
        return Obstacle(Rule.SPECIAL_SUMMON_LIMIT)
    return None


def player_may(game: Game, card: Card, plan: Plan) -> bool:
    """Whether the player may make this Summon, as `Duel.IsPlayerCanSpecialSummon` asks."""
    return _player_obstacle(game, card, plan) is None


def meets_conditions(game: Game, card: Card, plan: Plan) -> bool:
    """Whether the plan meets the monster's Summoning conditions."""
    args = plan.effect, plan.player, plan.summon_type, plan.positions, plan.side
    conditions = effects.on_card(game, card, k.EFFECT_SPSUMMON_CONDITION)
    return all(effects.value_holds(game, condition, *args) for condition in conditions)


def awaits_proper_summon(game: Game, card: Card) -> bool:
    """Whether a monster must first be properly Summoned, and has not been."""
    return not card.status & k.STATUS_PROC_COMPLETE and effects.has(game, card, k.EFFECT_REVIVE_LIMIT)


def is_held_by_revive_limit(game: Game, card: Card, plan: Plan) -> bool:
    """Whether not having been properly Summoned stops this Summon from where the card is."""
    places = k.LOCATION_GRAVE | k.LOCATION_REMOVED | k.LOCATION_SZONE
    if not plan.ignore_conditions:
        places |= k.LOCATION_DECK | k.LOCATION_HAND
    return not plan.ignore_revive_limit and bool(card.location & places) and awaits_proper_summon(game, card)


def _breaks_unique_on_field(game: Game, card: Card, plan: Plan) -> bool:
    may_be_set = plan.positions & k.POS_FACEDOWN
    return not may_be_set and uniqueness.breaks_unique_on_field(game, card, plan.side, k.LOCATION_MZONE)


def is_acceptable(game: Game, card: Card, plan: Plan) -> bool:
    """Whether the part of the check passes that is repeated when the Summon happens."""
    return (
        card.location != k.LOCATION_MZONE
        and not is_held_by_revive_limit(game, card, plan)
        and (plan.ignore_conditions or bool(card.data.type & k.TYPE_MONSTER))
        and not _breaks_unique_on_field(game, card, plan)
        and (player_may(game, card, plan) if plan.player in (0, 1) else not _card_obstacle(game, card))
    )


def has_zone(game: Game, card: Card, plan: Plan) -> bool:
    """Whether there is a zone for the monster among those of the plan."""
    if plan.side not in (0, 1):
        raise CrashError(Crash.NOT_A_PLAYER)
    return (
        zones.usable_zones(game, card, plan.side, k.LOCATION_MZONE, plan.player, zones=plan.zones).places > 0
    )


def can_be_special_summoned(game: Game, card: Card, plan: Plan) -> bool:
    """Whether an effect could Special Summon a card, as `Card.IsCanBeSpecialSummoned` asks."""
    if card.location == k.LOCATION_REMOVED and card.position & k.POS_FACEDOWN:
        return False
    if card.is_faceup_pendulum_in_extra and (
        plan.summon_type in (k.SUMMON_TYPE_FUSION, k.SUMMON_TYPE_SYNCHRO, k.SUMMON_TYPE_XYZ)
        or (not plan.ignore_revive_limit and awaits_proper_summon(game, card))
    ):
        return False
    plan = plan._replace(
        summon_type=plan.summon_type | k.SUMMON_TYPE_SPECIAL,
        positions=without_forbidden_sets(game, plan.player, plan.positions),
    )
    return (
        is_acceptable(game, card, plan)
        and (plan.zones == zones.ANY_ZONE or has_zone(game, card, plan))
        and (plan.ignore_conditions or meets_conditions(game, card, plan))
    )


def plan_of(procedure: Effect, summon_type: int, player: int) -> Plan:
    """The Summon that a procedure makes."""
    positions = procedure.own_range if procedure.flags & k.EFFECT_FLAG_SPSUM_PARAM else k.POS_FACEUP
    return Plan(procedure, summon_type, player, normal_summons.receiving_side(procedure, player), positions)


def _condition_obstacle(game: Game, procedure: Effect, card: Card, limits: MaterialLimits) -> Obstacle | None:
    if effects.test_as(game, procedure, card.controller, procedure.condition, card, *limits):
        return None
    return Obstacle(Rule.PROCEDURE, procedure, procedure.condition)


def _procedure_obstacle(
    game: Game, procedure: Effect, card: Card, player: int, summon_type: int, limits: MaterialLimits
) -> Obstacle | None:
    if found := obstacles.count_limit(game, procedure, player) or _condition_obstacle(
        game, procedure, card, limits
    ):
        return found
    plan = plan_of(procedure, effects.value(game, procedure, card), player)
    if summon_type not in (0, plan.summon_type):
        return Obstacle(Rule.NO_PROCEDURE)
    if _breaks_unique_on_field(game, card, plan):
        return Obstacle(Rule.UNIQUE)
    return _player_obstacle(game, card, plan._replace(effect=game.reason_effect or procedure))


def _judged_procedures(
    game: Game, card: Card, player: int, summon_type: int, limits: MaterialLimits
) -> list[tuple[Effect, Obstacle | None]]:
    return [
        (procedure, _procedure_obstacle(game, procedure, card, player, summon_type, limits))
        for procedure in reversed(card.field_effects.get(k.EFFECT_SPSUMMON_PROC, ()))
        if effects.is_available(game, procedure)
    ]


def procedures(game: Game, card: Card, player: int, summon_type: int, limits: MaterialLimits) -> list[Effect]:
    """The card's own usable procedures, newest first. A `summon_type` of 0 accepts any."""
    return [each for each, found in _judged_procedures(game, card, player, summon_type, limits) if not found]


def obstacle(
    game: Game, card: Card, player: int, summon_type: int = 0, limits: MaterialLimits = ()
) -> Obstacle | None:
    """The first rule against a monster's own procedures. Of several, that against the oldest."""
    if not card.data.type & k.TYPE_MONSTER:
        return Obstacle(Rule.NOT_A_MONSTER)
    if found := _card_obstacle(game, card) or obstacles.extra_cost(
        game, k.EFFECT_SPSUMMON_COST, player, card, summon_type
    ):
        return found
    ways = [found for _, found in _judged_procedures(game, card, player, summon_type, limits)]
    if None in ways:
        return None
    return ways[-1] if ways else Obstacle(Rule.NO_PROCEDURE)


def is_special_summonable(
    game: Game, card: Card, player: int, summon_type: int = 0, limits: MaterialLimits = ()
) -> bool:
    """Whether a monster can be Special Summoned by a procedure of its own."""
    return obstacle(game, card, player, summon_type, limits) is None


def group_obstacle(game: Game, procedure: Effect, player: int) -> Obstacle | None:
    """The first rule against a procedure that Summons several monsters, as a Pendulum Summon does."""
    card = procedure.handler
    if spent := obstacles.count_limit(game, procedure, player):
        return spent
    if card.controller != player and not procedure.flags & k.EFFECT_FLAG_BOTH_SIDE:
        return Obstacle(Rule.OTHER_PLAYER)
    return _condition_obstacle(game, procedure, card, ())
