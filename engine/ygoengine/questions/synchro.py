"""Whether a Tuner and some other monsters make a Synchro Summon."""

from dataclasses import dataclass
from typing import NamedTuple

from ygoengine import constants as k
from ygoengine import sums
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects, materials, stats, zones
from ygoengine.records.card import Card, oldest_first
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function


class Recipe(NamedTuple):
    summoned: Card
    tuner_filter: Function | None
    other_filter: Function | None
    least: int
    most: int
    """Both count the non-Tuners."""
    required: Card | None = None
    among: set[Card] | None = None


@dataclass(slots=True)
class Lineup:
    """The choice that is left once the Tuner is known."""

    level: int
    fixed: list[Card]
    optional: list[Card]
    levels: dict[Card, int]
    least: int
    most: int
    """Both count the cards still to be added to `fixed`."""
    blockers: set[Card] | None
    """If no zone is free, the monsters of which one has to be used."""

    def completes(self, extra: list[Card], pool: list[Card]) -> bool:
        rest = [self.levels[card] for card in pool if card not in extra]
        used = [self.levels[card] for card in self.fixed + extra]
        least, most = self.least - len(extra), self.most - len(extra)
        return most >= 0 and sums.can_add_up(used, rest, self.level, least, most)


def exclusion(game: Game, cards: list[Card]) -> Effect | None:
    """The effect of a material that refuses some company, if there is one."""
    if not game.global_flags & k.GLOBALFLAG_SCRAP_CHIMERA:
        return None
    return next(filter(None, (effects.first(game, card, k.EFFECT_SCRAP_CHIMERA) for card in cards)), None)


def compatible_pools(game: Game, lineup: Lineup, extra: list[Card]) -> list[list[Card]]:
    """The pools that can complete the Summon: with the choosy materials, then without them."""
    used, pools = lineup.fixed + extra, [lineup.optional]
    if rule := exclusion(game, used + lineup.optional):
        refused = {card for card in used + lineup.optional if effects.value(game, rule, card)}
        choosy = {card for card in used + lineup.optional if effects.has(game, card, k.EFFECT_SCRAP_CHIMERA)}
        if refused:
            pools = [
                [c for c in lineup.optional if c not in out]
                for out in (refused, choosy)
                if out.isdisjoint(used)
            ]
    return [pool for pool in pools if lineup.completes(extra, pool)]


def apply_synchro_check(game: Game, tuner: Card, card: Card) -> None:
    """Let the Tuner change how a would-be material is seen."""
    if check := effects.first(game, tuner, k.EFFECT_SYNCHRO_CHECK):
        effects.value(game, check, card)


def _is_hidden(card: Card) -> bool:
    return card.location == k.LOCATION_MZONE and not card.is_faceup


def lineup(game: Game, recipe: Recipe, tuner: Card) -> Lineup | None:
    """The non-Tuners that could go with this Tuner, or None if the Summon is ruled out."""
    summoned, player = recipe.summoned, recipe.summoned.controller
    if player not in (0, 1):
        raise CrashError(Crash.NO_CONTROLLER)
    limit = effects.first(game, tuner, k.EFFECT_TUNER_MATERIAL_LIMIT)
    least, most = recipe.least, recipe.most
    if limit:
        least, most = materials.partner_range(limit, least, most)
    surplus = -zones.zone_limit(game, player, k.LOCATION_MZONE, player)
    if surplus > 0 and limit and limit.value == k.LOCATION_HAND:
        return None

    def fits(card: Card) -> bool:
        if not materials.can_be_synchro_material(game, card, summoned, tuner) or _is_hidden(card):
            return False
        if limit and limit.value and not card.location & limit.value:
            return False
        if limit and limit.target is not None and not game.scripts.number(limit.target, limit, card):
            return False
        apply_synchro_check(game, tuner, card)
        return game.scripts.test(recipe.other_filter, card, summoned)

    required = materials.must_material(game, player, k.EFFECT_MUST_BE_SMATERIAL) - {tuner}
    if recipe.among is not None and not required <= recipe.among:
        return None
    fixed = oldest_first(required | ({recipe.required} if recipe.required else set()))
    if not all(map(fits, fixed)):
        return None
    pool = materials.synchro_pool(game, player, limit) if recipe.among is None else recipe.among
    optional = list(filter(fits, oldest_first(pool - {tuner, *fixed})))
    blockers = zones.blockers(game, summoned, player)
    return Lineup(
        stats.level(game, summoned),
        [tuner, *fixed],
        optional,
        {card: stats.synchro_level(game, card, summoned) for card in (tuner, *fixed, *optional)},
        max(least, surplus) - len(fixed),
        most - len(fixed),
        blockers if blockers is not None and blockers.isdisjoint([tuner, *fixed]) else None,
    )


def _check_tuner_material(game: Game, recipe: Recipe, tuner: Card) -> bool:
    summoned = recipe.summoned
    if _is_hidden(tuner) or not materials.is_tuner(game, tuner, summoned):
        return False
    if not materials.can_be_synchro_material(game, tuner, summoned):
        return False
    if recipe.among is not None and tuner not in recipe.among:
        return False
    apply_synchro_check(game, tuner, tuner)
    if not game.scripts.test(recipe.tuner_filter, tuner):
        return False
    if custom := effects.against(game, tuner, k.EFFECT_SYNCHRO_MATERIAL_CUSTOM, summoned):
        args = custom, summoned, recipe.other_filter, recipe.least, recipe.most
        return custom.target is not None and game.scripts.test(custom.target, *args)
    loan = effects.first(game, tuner, k.EFFECT_EXTRA_SYNCHRO_MATERIAL)
    if loan and not (
        effects.check_count_limit(game, loan, summoned.controller) and effects.value(game, loan, summoned) > 0
    ):
        return False
    choice = lineup(game, recipe, tuner)
    if choice is None:
        return False
    if choice.blockers is None:
        return bool(compatible_pools(game, choice, []))
    return any(compatible_pools(game, choice, [card]) for card in choice.optional if card in choice.blockers)


def check_tuner_material(game: Game, recipe: Recipe, tuner: Card) -> bool:
    """Whether the Summon can be made with this Tuner, as `Duel.CheckTunerMaterial` asks."""
    works = _check_tuner_material(game, recipe, tuner)
    game.scripts.drop_assumptions()
    return works


def usable_tuners(game: Game, recipe: Recipe, player: int) -> list[Card]:
    """The Tuners with which the Summon can be made."""
    if recipe.among is None and player not in (0, 1):
        raise CrashError(Crash.NO_CONTROLLER)
    pool = materials.synchro_pool(game, player) if recipe.among is None else recipe.among
    return [card for card in oldest_first(pool) if check_tuner_material(game, recipe, card)]
