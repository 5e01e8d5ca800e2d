"""Materials for Fusion, Ritual, Synchro, Xyz and Link Summons."""

from typing import Any

from ygoengine import constants as k
from ygoengine.bindings.table import NOTHING, bind_all, binding
from ygoengine.changes.actions import destruction, material_choice, sending
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects, materials, synchro, xyz
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of
from ygoengine.records.scripts import Function

_ANY_NUMBER = 99

bind_all(
    "Card",
    {
        "IsCanBeFusionMaterial": materials.can_be_fusion_material,
        "IsCanBeRitualMaterial": materials.can_be_ritual_material,
        "IsCanBeSynchroMaterial": materials.can_be_synchro_material,
        "IsCanBeXyzMaterial": materials.can_be_xyz_material,
        "IsCanBeLinkMaterial": materials.can_be_link_material,
        "IsTuner": materials.is_tuner,
        "IsNotTuner": materials.is_non_tuner,
    },
)


def _as_set(group: Group | None) -> set[Card] | None:
    return None if group is None else set(group.cards)


def _as_group(cards: set[Card] | None) -> Group | None:
    return None if cards is None else Group(cards)


@binding("Duel.GetMustMaterial", player_at=0)
def must_material(game: Game, player: int, code: int) -> Group:
    return Group(materials.must_material(game, player, code))


@binding("Duel.CheckMustMaterial", player_at=0)
def check_must_material(game: Game, player: int, cards: Card | Group | None, code: int) -> bool:
    return materials.must_material(game, player, code) <= cards_of(cards)


@binding("Card.CheckFusionSubstitute")
def check_fusion_substitute(game: Game, card: Card, summoned: Card) -> bool:
    return materials.counts_as(game, card, k.EFFECT_FUSION_SUBSTITUTE, summoned)


@binding("Card.CheckFusionMaterial")
def check_fusion_material(
    game: Game,
    card: Card,
    among: Group | None,
    required: Card | None,
    check_field: int,
    not_as_material: bool,
) -> bool:
    recipe = materials.fusion_material_effect(card)
    if not recipe or recipe.condition is None:
        return False
    candidates = among and materials.fusion_candidates(game, card, among, check_field, not_as_material)
    game.summoning.not_as_material = not_as_material
    possible = effects.test_as(
        game, recipe, recipe.handler_player, recipe.condition, candidates, required, check_field
    )
    game.summoning.not_as_material = False
    return possible


@binding("Duel.GetFusionMaterial", player_at=0)
def fusion_material(game: Game, player: int, locations: int) -> tuple[Group, ...]:
    return tuple(map(Group, materials.fusion_pool(game, player, locations)))


@binding("Duel.SelectFusionMaterial", player_at=0)
def select_fusion_material(
    game: Game,
    player: int,
    card: Card,
    among: Group,
    required: Card | None,
    check_field: int,
    not_as_material: bool,
) -> Group:
    return Group(
        material_choice.select_fusion_material(
            game, player, card, among, required, check_field, not_as_material
        )
    )


@binding("Duel.SetFusionMaterial")
def set_fusion_material(game: Game, cards: Group) -> None:
    game.summoning.fusion_materials = cards_of(cards)


@binding("Duel.GetChainMaterial", player_at=0)
def chain_material(game: Game, player: int) -> tuple[Effect, ...]:
    return tuple(effects.on_player(game, player, k.EFFECT_CHAIN_MATERIAL)[:1])


@binding("Duel.GetRitualMaterial", player_at=0)
def ritual_material(game: Game, player: int) -> Group:
    return Group(materials.ritual_pool(game, player, needs_level=True))


@binding("Duel.GetRitualMaterialEx", player_at=0)
def any_ritual_material(game: Game, player: int) -> Group:
    return Group(materials.ritual_pool(game, player, needs_level=False))


@binding("Duel.ReleaseRitualMaterial")
def release_ritual_material(game: Game, cards: Group) -> None:
    cause = game.cause(k.REASON_RITUAL | k.REASON_EFFECT | k.REASON_MATERIAL)
    sent = {card for card in cards.cards if card.location & (k.LOCATION_OVERLAY | k.LOCATION_EXTRA)}
    banished = {card for card in cards.cards if card.location == k.LOCATION_GRAVE}
    sending.send_to(game, sent, k.LOCATION_GRAVE, cause)
    destruction.release(game, cards.cards - sent - banished, cause)
    sending.send_to(game, banished, k.LOCATION_REMOVED, cause)


@binding("Card.GetTunerLimit")
def tuner_limit(game: Game, card: Card) -> tuple[object, ...]:
    limit = effects.first(game, card, k.EFFECT_TUNER_MATERIAL_LIMIT)
    if limit is None:
        return NOTHING
    return limit, limit.target, limit.value or None, *materials.partner_range(limit, 0, _ANY_NUMBER)


@binding("Card.GetHandSynchro")
def hand_synchro(game: Game, card: Card) -> tuple[object, ...]:
    limit = effects.first(game, card, k.EFFECT_TUNER_MATERIAL_LIMIT)
    effect = effects.first(game, card, k.EFFECT_HAND_SYNCHRO) or (
        limit if limit and limit.value & k.LOCATION_HAND else None
    )
    if not effect or card.location != k.LOCATION_MZONE:
        return NOTHING
    return effect, effect.target, *materials.partner_range(effect, 0, _ANY_NUMBER)


@binding("Duel.GetSynchroMaterial", player_at=0)
def synchro_material(game: Game, player: int, face_down: bool) -> Group:
    return Group(
        c
        for c in materials.synchro_pool(game, player)
        if face_down or c.is_faceup or c.location != k.LOCATION_MZONE
    )


@binding("Duel.SetSynchroMaterial")
def set_synchro_material(game: Game, cards: Group) -> None:
    game.summoning.synchro_materials = cards_of(cards)


def _recipe(
    card: Card,
    tuners: Function | None,
    others: Function | None,
    least: int,
    most: int,
    required: Card | None,
    among: Group | None,
) -> synchro.Recipe:
    """A given group overrides a required card."""
    return synchro.Recipe(card, tuners, others, least, most, None if among else required, _as_set(among))


@binding("Duel.CheckSynchroMaterial")
def check_synchro_material(game: Game, card: Card, *terms: Any) -> bool:
    return bool(synchro.usable_tuners(game, _recipe(card, *terms), card.controller))


@binding("Duel.SelectSynchroMaterial", player_at=0)
def select_synchro_material(game: Game, player: int, *terms: Any) -> Group | tuple[()] | None:
    recipe = _recipe(*terms)
    tuners = synchro.usable_tuners(game, recipe, player)
    game.scripts.pause()
    return (
        _as_group(material_choice.select_synchro_material(game, player, recipe, tuners))
        if tuners
        else NOTHING
    )


@binding("Duel.CheckTunerMaterial")
def check_tuner_material(
    game: Game,
    card: Card,
    tuner: Card,
    tuners: Function | None,
    others: Function | None,
    least: int,
    most: int,
    among: Group | None,
) -> bool:
    return synchro.check_tuner_material(game, _recipe(card, tuners, others, least, most, None, among), tuner)


@binding("Duel.SelectTunerMaterial", player_at=0)
def select_tuner_material(
    game: Game,
    player: int,
    card: Card,
    tuner: Card,
    tuners: Function | None,
    others: Function | None,
    least: int,
    most: int,
    among: Group | None,
) -> Group | tuple[()]:
    recipe = _recipe(card, tuners, others, least, most, None, among)
    if not synchro.check_tuner_material(game, recipe, tuner):
        return NOTHING
    game.scripts.pause()
    return Group(material_choice.select_tuner_material(game, player, recipe, tuner))


@binding("Duel.CheckXyzMaterial")
def check_xyz_material(
    game: Game, card: Card, accepts: Function | None, level: int, least: int, most: int, among: Group | None
) -> bool:
    pool = xyz.pool(game, card, accepts, level, least, most, _as_set(among))
    return pool.can_complete(pool.required)


@binding("Duel.SelectXyzMaterial")
def select_xyz_material(
    game: Game,
    player: int,
    card: Card,
    accepts: Function | None,
    level: int,
    least: int,
    most: int,
    among: Group | None,
) -> Group | tuple[()] | None:
    pool = xyz.pool(game, card, accepts, level, least, most, _as_set(among))
    if player not in (0, 1):
        raise CrashError(Crash.NOBODY_TO_ASK)
    if not pool.can_complete(pool.required):
        return NOTHING
    return _as_group(material_choice.select_xyz_material(game, player, pool))
