"""Whether a card can be Summoned, and how it was."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import bind_all, binding
from ygoengine.changes.bookkeeping import registry, ties
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import normal_summons, special_summons
from ygoengine.questions.normal_summons import SET, SUMMON, Attempt, Manner, Terms
from ygoengine.questions.special_summons import MaterialLimits, Plan
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of

_SOURCE_STATS = {
    k.SUMMON_INFO_CODE: "code",
    k.SUMMON_INFO_CODE2: "second_code",
    k.SUMMON_INFO_TYPE: "type",
    k.SUMMON_INFO_LEVEL: "level",
    k.SUMMON_INFO_RANK: "rank",
    k.SUMMON_INFO_ATTRIBUTE: "attribute",
    k.SUMMON_INFO_RACE: "race",
    k.SUMMON_INFO_ATTACK: "attack",
    k.SUMMON_INFO_DEFENSE: "defense",
}

_READERS: dict[str, Callable[[Game, Card], object]] = {
    "GetSummonType": lambda _, card: card.summon_type,
    "GetSummonLocation": lambda _, card: card.summon_location,
    "GetSummonPlayer": lambda _, card: card.summon_player,
    "GetMaterial": lambda _, card: Group(card.materials),
    "GetMaterialCount": lambda _, card: len(card.materials),
    "IsSummonableCard": lambda _, card: normal_summons.is_summonable_card(card),
    "GetTributeRequirement": lambda game, card: normal_summons.tribute_range(game, SUMMON, card),
}
bind_all("Card", _READERS)

_TESTS: dict[str, Callable[[Game, Card, int], bool]] = {
    "IsSummonType": lambda _, card, wanted: card.summon_type & wanted == wanted,
    "IsSummonLocation": lambda _, card, wanted: card.summon_location & wanted != 0,
    "IsSummonPlayer": lambda _, card, player: card.summon_player == player,
    "IsSpecialSummonable": lambda game, card, kind: special_summons.is_special_summonable(
        game, card, game.reason_player, kind
    ),
}
bind_all("Card", _TESTS)


@binding("Card.GetSpecialSummonInfo")
def special_summon_info(_: Game, card: Card, *wanted: int) -> tuple[object, ...]:
    profile, effect, player = card.summon_source
    known: dict[int, object] = {flag: getattr(profile, stat) for flag, stat in _SOURCE_STATS.items()}
    known |= {k.SUMMON_INFO_REASON_EFFECT: effect, k.SUMMON_INFO_REASON_PLAYER: player}
    return tuple(map(known.get, wanted))


@binding("Card.SetMaterial")
def set_material(game: Game, card: Card, materials: Group | None) -> None:
    ties.set_material(game, card, cards_of(materials))


@binding("Card.CompleteProcedure")
def complete_procedure(_: Game, card: Card) -> None:
    card.status |= k.STATUS_PROC_COMPLETE


@binding("Card.EnableReviveLimit")
def enable_revive_limit(game: Game, card: Card) -> None:
    flags = k.EFFECT_FLAG_CANNOT_DISABLE | k.EFFECT_FLAG_UNCOPYABLE
    registry.register_single_effect(game, card, k.EFFECT_REVIVE_LIMIT, reset=0, flags=flags)


@binding("Card.SetSPSummonOnce")
def set_spsummon_once(_: Game, card: Card, name: int) -> None:
    if not card.status & k.STATUS_COPYING_EFFECT:
        card.once_per_turn_name = name


def _bind_normal_check(name: str, manner: Manner) -> None:
    @binding(name)
    def is_possible(
        game: Game, card: Card, free: bool, procedure: Effect | None, tributes: int, zones: int
    ) -> bool:
        attempt = Attempt(manner, card, game.reason_player, free, Terms(tributes, zones))
        return not game.battle.by_effect and normal_summons.is_summonable(game, attempt, procedure)


_bind_normal_check("Card.IsSummonable", SUMMON)
_bind_normal_check("Card.IsMSetable", SET)


@binding("Card.IsCanBeSpecialSummoned")
def is_can_be_special_summoned(
    game: Game,
    card: Card,
    effect: Effect,
    summon_type: int,
    player: int,
    ignore_conditions: bool,
    ignore_limit: bool,
    positions: int,
    side: int | None,
    zones: int,
) -> bool:
    if guards.xyz_monster_known(effect).handler is card:
        effect.summons_itself = True
    side = player if side is None else side
    if side & 0xFF > k.PLAYER_ALL:
        raise CrashError(Crash.NOT_A_PLAYER)
    plan = Plan(effect, summon_type, player, side, positions, zones, ignore_conditions, ignore_limit)
    return special_summons.can_be_special_summoned(game, card, plan)


def _conditions_allow(game: Game, card: Card, summon_type: int) -> bool:
    return special_summons.meets_conditions(
        game, card, Plan(game.reason_effect, summon_type, game.reason_player, 0, 0)
    )


@binding("Card.IsSpecialSummonableCard")
def is_special_summonable_card(game: Game, card: Card) -> bool:
    spent = (
        card.location & (k.LOCATION_GRAVE | k.LOCATION_REMOVED | k.LOCATION_SZONE)
        or card.is_faceup_pendulum_in_extra
    )
    return (
        bool(card.data.type & k.TYPE_MONSTER)
        and not (spent and special_summons.awaits_proper_summon(game, card))
        and _conditions_allow(game, card, k.SUMMON_TYPE_SPECIAL)
    )


@binding("Card.IsFusionSummonableCard")
def is_fusion_summonable_card(game: Game, card: Card, summon_type: int) -> bool:
    in_place = card.data.type & k.TYPE_FUSION and not card.is_faceup_pendulum_in_extra
    return bool(in_place) and _conditions_allow(game, card, summon_type | k.SUMMON_TYPE_FUSION)


def material_limits(materials: tuple[Card | Group | None, ...], least: int, most: int) -> MaterialLimits:
    """The numbers reach the procedure only along with some materials."""
    if not any(materials):
        return ()
    return (*materials, least, most) if least else materials


def _has_procedure(game: Game, card: Card, card_type: int, summon_type: int, limits: MaterialLimits) -> bool:
    in_time = card.data.type & card_type and not game.battle.by_effect
    return bool(in_time) and special_summons.is_special_summonable(
        game, card, game.reason_player, summon_type, limits
    )


@binding("Card.IsSynchroSummonable")
def is_synchro_summonable(
    game: Game, card: Card, tuner: Card | None, among: Group | None, least: int, most: int
) -> bool:
    return _has_procedure(
        game, card, k.TYPE_SYNCHRO, k.SUMMON_TYPE_SYNCHRO, material_limits((tuner, among), least, most)
    )


@binding("Card.IsXyzSummonable")
def is_xyz_summonable(game: Game, card: Card, among: Group | None, least: int, most: int) -> bool:
    return _has_procedure(game, card, k.TYPE_XYZ, k.SUMMON_TYPE_XYZ, material_limits((among,), least, most))


@binding("Card.IsLinkSummonable")
def is_link_summonable(
    game: Game, card: Card, among: Group | None, required: Card | None, least: int, most: int
) -> bool:
    return _has_procedure(
        game, card, k.TYPE_LINK, k.SUMMON_TYPE_LINK, material_limits((among, required), least, most)
    )
