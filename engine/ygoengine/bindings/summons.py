"""Duel: Summoning and Setting."""

from collections.abc import Callable
from functools import partial

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.summon_checks import material_limits
from ygoengine.bindings.table import binding
from ygoengine.changes.bookkeeping import copying
from ygoengine.crashes import Crash, CrashError
from ygoengine.flow import effect_summon, normal_summon, procedure_summon, setting, summon_window
from ygoengine.questions import effects, normal_summons, special_summons
from ygoengine.questions.normal_summons import SET, SUMMON, Attempt, Manner, Terms
from ygoengine.questions.special_summons import MaterialLimits, Plan
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of


def _bind_special_summon(name: str, act: Callable[[Game, Card | Group, Plan], object]) -> None:
    @binding(name)
    def special_summon(
        game: Game,
        cards: Card | Group,
        summon_type: int,
        player: int,
        side: int,
        ignore_conditions: bool,
        ignore_limit: bool,
        positions: int,
        zones: int,
    ) -> object:
        if player not in (0, 1):
            raise CrashError(Crash.NOBODY_TO_ASK)
        summon_type = special_summons.full_type(summon_type)
        positions = special_summons.without_forbidden_sets(game, player, positions)
        plan = Plan(
            game.reason_effect, summon_type, player, side, positions, zones, ignore_conditions, ignore_limit
        )
        return act(game, cards, plan)


_bind_special_summon(
    "Duel.SpecialSummon", lambda game, cards, plan: effect_summon.special_summon(game, cards_of(cards), plan)
)
_bind_special_summon(
    "Duel.SpecialSummonStep",
    lambda game, card, plan: effect_summon.special_summon_step(game, cards_of(card).pop(), plan),
)
binding("Duel.SpecialSummonComplete")(effect_summon.special_summon_complete)


@binding("Duel.CreateToken", player_at=0, otherwise=False)
def create_token(game: Game, player: int, code: int) -> Card:
    token = copying.new_card(game, code, player)
    token.controller = player
    return token


def _now_or_reserved(game: Game, summon: Callable[..., None]) -> None:
    """Inside a chain there is one slot for a Summon, which happens when the Chain Link has finished."""
    if game.battle.by_effect:
        return
    game.summoning.cancelable = False
    if game.chain:
        game.summoning.reserved = partial(summon, in_chain=True)
    else:
        summon()


def _bind_normal_summon(name: str, manner: Manner) -> None:
    @binding(name, player_at=0)
    def summon(
        game: Game, player: int, card: Card, free: bool, procedure: Effect | None, tributes: int, zones: int
    ) -> None:
        attempt = Attempt(manner, card, player, free, Terms(tributes, zones))
        _now_or_reserved(
            game, guards.blaming(game, name, partial(normal_summon.summon_or_set, game, attempt, procedure))
        )


_bind_normal_summon("Duel.Summon", SUMMON)
_bind_normal_summon("Duel.MSet", SET)


@binding("Duel.SpecialSummonRule", player_at=0)
def by_procedure(game: Game, player: int, card: Card, summon_type: int, limits: MaterialLimits = ()) -> None:
    _now_or_reserved(
        game, partial(procedure_summon.special_summon_rule, game, card, player, summon_type, limits)
    )


def _lasting(group: Group | None) -> Group | None:
    return group and Group(group.cards, read_only=True)


@binding("Duel.SynchroSummon", player_at=0)
def synchro_summon(
    game: Game, player: int, card: Card, tuner: Card | None, among: Group | None, least: int, most: int
) -> None:
    by_procedure(
        game, player, card, k.SUMMON_TYPE_SYNCHRO, material_limits((tuner, _lasting(among)), least, most)
    )


@binding("Duel.XyzSummon", player_at=0)
def xyz_summon(game: Game, player: int, card: Card, among: Group | None, least: int, most: int) -> None:
    by_procedure(game, player, card, k.SUMMON_TYPE_XYZ, material_limits((_lasting(among),), least, most))


@binding("Duel.LinkSummon", player_at=0)
def link_summon(
    game: Game, player: int, card: Card, among: Group | None, required: Card | None, least: int, most: int
) -> None:
    by_procedure(
        game, player, card, k.SUMMON_TYPE_LINK, material_limits((_lasting(among), required), least, most)
    )


@binding("Duel.SSet", player_at=0)
def set_spells(game: Game, player: int, cards: Card | Group, side: int | None, _show: bool) -> int:
    return setting.sset(game, cards_of(cards), player, side if side in (0, 1) else player)


@binding("Duel.NegateSummon")
def negate_summon(game: Game, cards: Card | Group) -> None:
    summon_window.negate_summon(game, cards_of(cards))


@binding("Duel.IsSummonCancelable")
def is_summon_cancelable(game: Game) -> bool:
    return game.summoning.cancelable


@binding("Duel.CheckSummonedCount")
def check_summoned_count(game: Game, card: Card | None) -> bool:
    has_extra = card is not None and effects.has(game, card, k.EFFECT_EXTRA_SUMMON_COUNT)
    return has_extra or normal_summons.has_normal_summon(game, game.reason_player)


@binding("Duel.IncreaseSummonedCount")
def increase_summoned_count(game: Game, card: Card | None) -> None:
    if card and (extra := effects.first(game, card, k.EFFECT_EXTRA_SUMMON_COUNT)):
        effects.value(game, extra, card)
    elif game.reason_player in (0, 1):
        game.sides[game.reason_player].activity.normal_summons_used += 1
