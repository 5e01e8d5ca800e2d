"""Attacks and battles, as a card and as the duel see them."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import bind_all, binding, pausing
from ygoengine.changes.raising import listeners
from ygoengine.flow import attack, damage_step
from ygoengine.questions import attacks, effects
from ygoengine.records.card import THE_PLAYER, Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group


def _battle_target(game: Game, card: Card) -> Card | None:
    battle = game.battle
    if card is battle.attacker:
        return battle.target
    return battle.attacker if card is battle.target else None


def _attackable(game: Game, card: Card) -> tuple[Group, bool]:
    options = attacks.attackable_targets(
        game, card, in_a_row=game.battle.chained_attacker_id == card.field_id
    )
    return Group(options.targets), options.direct


_CARD_READERS: dict[str, Callable[[Game, Card], object]] = {
    "GetBattleTarget": _battle_target,
    "GetBattlePosition": lambda _, card: card.battle_position,
    "IsRelateToBattle": lambda game, card: (
        card.real_field_id in (game.battle.attacker_id, game.battle.target_id)
    ),
    "IsAttackable": attacks.is_attackable,
    "GetAttackableTarget": _attackable,
    "GetAttackAnnouncedCount": lambda _, card: card.attacks.declarations,
    "GetAttackedCount": lambda _, card: card.attacks.reached_damage_step,
    "GetAttackedGroup": lambda _, card: Group(card.attacks.attacked.cards),
    "GetAttackedGroupCount": lambda _, card: len(card.attacks.attacked.times),
    "IsDirectAttacked": lambda _, card: THE_PLAYER in card.attacks.attacked.times,
    "GetBattledGroup": lambda _, card: Group(card.battled.cards),
    "GetBattledGroupCount": lambda _, card: len(card.battled.times),
}
bind_all("Card", _CARD_READERS)

_DUEL_READERS: dict[str, Callable[[Game], object]] = {
    "GetAttacker": lambda game: game.battle.attacker,
    "GetAttackTarget": lambda game: game.battle.target,
    "IsDamageCalculated": lambda game: game.battle.calculated,
    "IsAbleToEnterBP": attacks.is_able_to_enter_bp,
}
bind_all("Duel", _DUEL_READERS)
binding("Duel.NegateAttack")(pausing(attack.negate_attack))


@binding("Card.IsCanBeBattleTarget")
def is_can_be_battle_target(game: Game, card: Card, attacker: Card) -> bool:
    ignored = effects.against(game, card, k.EFFECT_IGNORE_BATTLE_TARGET, attacker)
    return not ignored and attacks.can_be_battle_target(game, attacker, card)


@binding("Card.IsChainAttackable")
def is_chain_attackable(game: Game, _: Card, total: int, monsters_only: bool) -> bool:
    """The core answers for the attacking monster, whichever card is asked."""
    card = guards.attacker(game)
    if (
        card.status & k.STATUS_BATTLE_DESTROYED
        or (card.controller, card.real_field_id) != (game.turn_player, game.battle.attacker_id)
        or attacks.obstacle(game, card)
        or 0 < total <= card.attacks.used
        or (total == 2 and effects.has(game, card, k.EFFECT_EXTRA_ATTACK))
    ):
        return False
    options = attacks.attackable_targets(game, card, in_a_row=True)
    return bool(options.targets) or (options.direct and not monsters_only)


@binding("Duel.GetBattleMonster")
def battle_monsters(game: Game, player: int) -> tuple[Card | None, Card | None]:
    by_player = {card.controller: card for card in (game.battle.target, game.battle.attacker) if card}
    return by_player.get(player), by_player.get(1 - player)


@binding("Duel.ChainAttack")
def chain_attack(game: Game, target: Card | None) -> None:
    battle = game.battle
    if battle.attacker and effects.can_affect(game, game.reason_effect, battle.attacker):
        battle.chained, battle.chained_attacker_id = True, battle.attacker.field_id
        battle.chained_target = target or battle.chained_target


@binding("Duel.ChangeAttacker")
def change_attacker(game: Game, card: Card, uncounted: bool) -> None:
    battle, former = game.battle, guards.attacker(game)
    if card is former:
        return
    former.attacks.used += 1
    damage_step.note_announced(game, former)
    battle.set_attacker(card)
    if not uncounted:
        card.attacks.declarations += 1
        if game.phase == k.PHASE_DAMAGE:
            card.attacks.reached_damage_step += 1
            card.attacks.attacked.add(battle.target)


@binding("Duel.ChangeAttackTarget")
def change_attack_target(game: Game, target: Card | None) -> bool:
    battle, card = game.battle, game.battle.attacker
    if not card or card.status & k.STATUS_ATTACK_CANCELED or not attacks.is_attackable(game, card):
        return False
    if target and target not in attacks.attackable_targets(game, card, in_a_row=battle.chained).targets:
        return False
    if not target and effects.has(game, card, k.EFFECT_CANNOT_DIRECT_ATTACK):
        return False
    battle.target = target
    battle.forced_direct |= not target
    attack.confirm_target(game, k.REASON_REPLACE)
    listeners.match_effects(game)
    return True


@binding("Duel.CalculateDamage")
def calculate_damage(game: Game, attacker: Card, target: Card | None, new_attack: bool) -> None:
    if attacker is not target:
        damage_step.calculate_damage_by_effect(game, attacker, target, new_attack=new_attack)


@binding("Duel.GetBattleDamage", player_at=0)
def battle_damage(game: Game, player: int) -> int:
    return game.battle.damage[player]


@binding("Duel.ChangeBattleDamage", player_at=0)
def change_battle_damage(game: Game, player: int, amount: int, only_if_any: bool) -> None:
    if game.battle.damage[player] or not only_if_any:
        game.battle.damage[player] = amount
