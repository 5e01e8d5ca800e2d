"""Asking a player for Fusion, Synchro and Xyz materials. None means that the player canceled."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks
from ygoengine.questions import effects, materials, synchro, xyz
from ygoengine.records.card import Card
from ygoengine.records.chain import NO_EVENT, Event
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_SELECT_MORE = 93


def select_fusion_material(
    game: Game,
    player: int,
    summoned: Card,
    among: Group,
    required: Card | None,
    check_field: int,
    not_as_material: bool,
) -> set[Card]:
    """Run the Fusion Monster's own selection, and return the materials that it sets."""
    state = game.summoning
    state.fusion_materials = set()
    if recipe := materials.fusion_material_effect(summoned):
        candidates = materials.fusion_candidates(game, summoned, among, check_field, not_as_material)
        state.not_as_material = not_as_material
        event = Event(cards=candidates, effect=recipe, reason_player=player)
        callbacks.execute_operation(game, recipe, player, event, required, check_field)
        state.not_as_material = False
    return state.fusion_materials | ({required} if required else set())


def _non_tuners(game: Game, player: int, lineup: synchro.Lineup) -> set[Card]:
    if lineup.most <= 0:
        return set(lineup.fixed)
    lineup.optional = [card for card in lineup.optional if synchro.compatible_pools(game, lineup, [card])]
    first: list[Card] = []
    if lineup.blockers is not None and not lineup.blockers.issuperset(lineup.optional):
        first = choices.select_cards(game, player, lineup.blockers.intersection(lineup.optional), 1, 1)
    pools = synchro.compatible_pools(game, lineup, first) or [[]]
    rule = synchro.exclusion(game, lineup.optional)
    declined = rule and len(pools) > 1 and not choices.select_yes_no(game, player, rule.description)
    pool = pools[1] if declined else pools[0]
    fixed = lineup.fixed + first
    counts = range(max(lineup.least - len(first), 0), lineup.most - len(first) + 1)
    rest = [card for card in pool if card not in first and counts.stop > 1]
    return {*fixed, *choices.select_with_sum(game, player, rest, fixed, lineup.levels, lineup.level, counts)}


def select_tuner_material(game: Game, player: int, recipe: synchro.Recipe, tuner: Card) -> set[Card]:
    """Have the non-Tuners chosen for a given Tuner, and return all the materials."""
    synchro.apply_synchro_check(game, tuner, tuner)
    custom = effects.against(game, tuner, k.EFFECT_SYNCHRO_MATERIAL_CUSTOM, recipe.summoned)
    if custom and custom.operation is not None:
        game.summoning.synchro_materials = set()
        callbacks.execute_operation(
            game, custom, player, NO_EVENT, recipe.summoned, recipe.other_filter, recipe.least, recipe.most
        )
        chosen = game.summoning.synchro_materials
    else:
        lineup = synchro.lineup(game, recipe, tuner)
        if lineup and lineup.most > 0 and recipe.other_filter is None:
            # The core's check lets a missing filter pass, but its selection calls it on each candidate.
            for _ in lineup.optional:
                game.scripts.log('"CallFunction": attempt to call an error function')
            lineup.most = 0
        chosen = _non_tuners(game, player, lineup) if lineup else set()
    game.scripts.drop_assumptions()
    return {tuner, *chosen}


def select_synchro_material(
    game: Game, player: int, recipe: synchro.Recipe, tuners: list[Card]
) -> set[Card] | None:
    """Have a Tuner chosen, and then the monsters that go with it."""
    cancelable = game.summoning.cancelable
    if not cancelable and recipe.among is not None and recipe.least == recipe.most == len(recipe.among) - 1:
        return recipe.among
    picked = choices.cancelable_select(game, player, tuners, 1, 1, cancelable)
    return select_tuner_material(game, player, recipe, picked[0]) if picked else None


def _next_xyz_question(pool: xyz.Pool, chosen: set[Card]) -> tuple[set[Card], int, int, bool]:
    """What to offer, how many to ask for, and whether that ends the selection."""
    if missing := pool.required - chosen:
        return missing, len(missing), len(missing), False
    rest = {card for card in pool.company if card not in chosen and pool.can_complete(chosen | {card})}
    least = max(max([pool.least, *(pool.company[card] for card in chosen)]) - len(chosen), 1)
    if pool.blockers is not None and pool.blockers.isdisjoint(chosen) and len(rest - pool.blockers) >= least:
        return rest & pool.blockers, 1, 1, False
    if any(refused & rest for card, refused in pool.refusals.items() if card in rest):
        return rest, 1, 1, False
    if any(pool.company[card] > len(chosen) + least for card in rest):
        return rest, least, least, False
    return rest, least, pool.most - len(chosen), True


def select_xyz_material(game: Game, player: int, pool: xyz.Pool) -> set[Card] | None:
    """Have Xyz materials chosen, in as many questions as their restrictions need."""
    chosen: set[Card] = set()
    while len(chosen) < pool.most:
        among, least, most, last = _next_xyz_question(pool, chosen)
        if not among or (
            chosen and pool.accepts(chosen) and not choices.select_yes_no(game, player, _SELECT_MORE)
        ):
            break
        picked = choices.cancelable_select(game, player, among, least, most, game.summoning.cancelable)
        if picked is None:
            return None
        chosen.update(picked)
        if last:
            break
    return chosen
