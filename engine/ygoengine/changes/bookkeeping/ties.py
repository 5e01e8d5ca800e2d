"""The bonds between cards: equips, lasting targets and Xyz material."""

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import rechecks, registry
from ygoengine.questions import effects
from ygoengine.records.card import ByCode, Card, oldest_first
from ygoengine.records.effect import NEGATION_CODES, Effect
from ygoengine.records.game import Game


def _recheck_if_negating(game: Game, shelf: ByCode, card: Card) -> None:
    if any(shelf.get(code) for code in NEGATION_CODES):
        rechecks.recheck(game, card)


def set_card_target(game: Game, card: Card, target: Card) -> None:
    """Make one card go on targeting another."""
    card.targets.add(target)
    target.targeted_by.add(card)
    _recheck_if_negating(game, card.target_effects, target)


def cancel_card_target(game: Game, card: Card, target: Card) -> None:
    """End one card's lasting target on another."""
    if target in card.targets:
        card.targets.remove(target)
        target.targeted_by.discard(card)
        _recheck_if_negating(game, card.target_effects, target)


def cancel_own_card_targets(game: Game, card: Card) -> None:
    """End a card's lasting targets, and the effects that it kept on them."""
    for target in oldest_first(card.targets):
        cancel_card_target(game, card, target)
        for effect in list(target.effects):
            lasting = effect.type & k.EFFECT_TYPE_SINGLE and effect.flags & k.EFFECT_FLAG_OWNER_RELATE
            if lasting and effect.creator is card:
                registry.remove_effect(game, effect)


def clear_card_targets(game: Game, card: Card) -> None:
    """End the lasting targets from a card and on it."""
    for source in oldest_first(card.targeted_by):
        cancel_card_target(game, source, card)
    cancel_own_card_targets(game, card)


def equip(game: Game, card: Card, monster: Card) -> None:
    """Tie an Equip Card to its monster."""
    if not card.equip_target:
        card.equip_target = monster
        monster.equip_cards.add(card)
        _recheck_if_negating(game, card.equip_effects, monster)
    card.targets.add(monster)
    monster.targeted_by.add(card)


def unequip(game: Game, card: Card) -> None:
    """Untie an Equip Card from its monster."""
    if monster := card.equip_target:
        _recheck_if_negating(game, card.equip_effects, monster)
        monster.equip_cards.discard(card)
        card.previous_equip_target, card.equip_target = monster, None


def unequip_all(game: Game, monster: Card) -> set[Card]:
    """Untie all of a monster's Equip Cards, and return them."""
    shed = set(monster.equip_cards)
    for card in shed:
        unequip(game, card)
    return shed


def _lent_field_effects(material: Card) -> list[Effect]:
    return [e for row in material.material_effects.values() for e in row if e.type & k.EFFECT_TYPE_FIELD]


def add_overlay_card(game: Game, holder: Card, material: Card) -> None:
    """Put a card that is nowhere under an Xyz Monster."""
    material.overlay_target, material.sequence = holder, len(holder.overlay_cards)
    material.controller, material.location = k.PLAYER_NONE, k.LOCATION_OVERLAY
    holder.overlay_cards.append(material)
    for effect in _lent_field_effects(material):
        registry.add_field_effect(game, effect)


def remove_overlay_card(game: Game, material: Card) -> None:
    """Take a card out from under its Xyz Monster, if it has one. It is then nowhere."""
    if holder := material.overlay_target:
        holder.overlay_cards.remove(material)
        for sequence, other in enumerate(holder.overlay_cards):
            other.sequence = sequence
        material.previous = material.place._replace(position=material.previous.position)
        material.overlay_target = None
        material.location = 0
        material.sequence = 0
        for effect in _lent_field_effects(material):
            registry.remove_field_effect(game, effect)


def set_material(game: Game, card: Card, materials: set[Card]) -> None:
    """Record a monster's materials, as `Card.SetMaterial` does."""
    card.materials = materials
    for material in materials:
        material.reason_card = card
    for check in effects.on_card(game, card, k.EFFECT_MATERIAL_CHECK):
        effects.value(game, check, card)
