"""Damage calculation."""

from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.questions import attack_defense, effects
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect, oldest_effect_first
from ygoengine.records.game import Game


class Outcome(NamedTuple):
    damage: list[int]
    losers: list[Card]
    dealer: Card | None = None
    as_effect: Effect | None = None
    """The effect that makes this effect damage."""


class _Fighter(NamedTuple):
    player: int
    card: Card | None
    foe: Card | None

    def protection(self, game: Game, code: int) -> Effect | None:
        own = effects.against(game, self.card, code, self.foe) if self.card else None
        return own or next(iter(effects.on_player(game, self.player, code)), None)

    def shares(self, game: Game) -> bool:
        code = k.EFFECT_ALSO_BATTLE_DAMAGE
        return bool(
            (self.card and effects.has(game, self.card, code)) or effects.on_player(game, self.player, code)
        )


def _redistribute(
    game: Game, damage: list[int], fighters: dict[int, _Fighter], attacking_player: int
) -> None:
    """Apply the effects that have the other player take the damage too, or instead."""
    cards = [fighter.card for fighter in fighters.values() if fighter.card]
    hurt = 0 if damage[0] else 1
    if any(effects.has(game, card, k.EFFECT_BOTH_BATTLE_DAMAGE) for card in cards):
        damage[1 - hurt] = damage[hurt]
    mirrors = {p: fighter.protection(game, k.EFFECT_REFLECT_BATTLE_DAMAGE) for p, fighter in fighters.items()}
    if all(damage):
        # Only one mirror works: the attacking player's effects come first.
        order = (attacking_player, 1 - attacking_player)
        for owner in order:
            for player in order:
                if (mirror := mirrors[player]) and mirror.handler_player == owner:
                    damage[1 - player], damage[player] = sum(damage), 0
                    return
        return
    amount = damage[hurt]
    if mirrors[hurt]:
        damage[1 - hurt] = amount
        damage[hurt] = amount if fighters[1 - hurt].shares(game) else 0
    elif fighters[hurt].shares(game):
        damage[hurt], damage[1 - hurt] = (2 * amount, 0) if mirrors[1 - hurt] else (amount, amount)


def _changed(game: Game, amount: int, player: int, changes: list[Effect], piercing: bool) -> int:
    values = [
        effects.value(game, change)
        if change.flags & k.EFFECT_FLAG_PLAYER_TARGET
        else effects.value(game, change, player)
        for change in changes
        if not change.flags & k.EFFECT_FLAG_PLAYER_TARGET or effects.applies_to_player(change, player)
    ]
    doubled, halved = k.DOUBLE_DAMAGE in values, k.HALF_DAMAGE in values
    if doubled != halved:
        amount = amount * 2 if doubled else amount // 2
    fixed = [value for value in values if value >= 0]
    if not fixed or not amount:
        return amount
    return fixed[-1] if piercing and 0 not in fixed else min(fixed)


def _modify(
    game: Game, damage: list[int], dealer: Card, other: Card | None, hurt: int, piercing: bool
) -> None:
    fighters = {hurt: _Fighter(hurt, other, dealer), 1 - hurt: _Fighter(1 - hurt, dealer, other)}
    _redistribute(game, damage, fighters, (game.battle.attacker or dealer).controller)
    changes = list(effects.on_card(game, dealer, k.EFFECT_CHANGE_BATTLE_DAMAGE))
    for fighter in fighters.values():
        changes += effects.on_player(game, fighter.player, k.EFFECT_CHANGE_BATTLE_DAMAGE)
        if fighter.card:
            changes += effects.on_card(game, fighter.card, k.EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE)
    changes.sort(key=oldest_effect_first)
    for player, fighter in fighters.items():
        harmless = fighter.foe and effects.has(game, fighter.foe, k.EFFECT_NO_BATTLE_DAMAGE)
        spared = harmless or fighter.protection(game, k.EFFECT_AVOID_BATTLE_DAMAGE)
        damage[player] = 0 if spared else _changed(game, damage[player], player, changes, piercing)


def _pierce(game: Game, attacker: Card, target: Card, excess: int) -> Outcome:
    damage = [0, 0]
    sources = effects.on_card(game, attacker, k.EFFECT_PIERCE)
    doubled = any(effects.value(game, source) == k.DOUBLE_DAMAGE for source in sources)
    for source in sources:
        damage[1 - source.handler_player] = 2 * excess if doubled else excess
    if sources:
        _modify(game, damage, attacker, target, target.controller, piercing=True)
    return Outcome(damage, [target], attacker if any(damage) else None)


def _strength(game: Game, attacker: Card) -> int:
    attack, defense = attack_defense.in_battle(game, attacker)
    if not attacker.position & k.POS_FACEUP_DEFENSE:
        return attack
    stance = effects.first(game, attacker, k.EFFECT_DEFENSE_ATTACK)
    return defense if stance and effects.value(game, stance, attacker) else attack


def calculate(game: Game, attacker: Card, target: Card | None) -> Outcome:
    """The damage to each player, and the monsters that lose, if these two battle."""
    strength = _strength(game, attacker)
    fights_back = bool(target and target.position & k.POS_ATTACK)
    target_attack, target_defense = attack_defense.in_battle(game, target) if target else (0, 0)
    margin = strength - (target_attack if fights_back else target_defense)
    if margin == 0:
        return Outcome([0, 0], [attacker, target] if target and fights_back and strength else [])
    if target and margin > 0 and not fights_back:
        return _pierce(game, attacker, target, margin)
    dealer, other = (target, attacker) if target and margin < 0 else (attacker, target)
    hurt = other.controller if other else 1 - attacker.controller
    if hurt not in (0, 1):
        return Outcome([0, 0], [])
    damage = [0, 0]
    damage[hurt] = abs(margin)
    as_effect = effects.first(game, dealer, k.EFFECT_BATTLE_DAMAGE_TO_EFFECT)
    if not as_effect:
        _modify(game, damage, dealer, other, hurt, piercing=False)
    losers = [other] if other and fights_back else []
    return Outcome(damage, losers, dealer if any(damage) else None, as_effect)
