"""Who can attack, and what."""

from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects, obstacles
from ygoengine.records.card import THE_PLAYER, Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule


class Options(NamedTuple):
    targets: list[Card]
    direct: bool = False
    compelled: bool = False
    """The targets are those that an effect says must be attacked."""


def is_able_to_enter_bp(game: Game) -> bool:
    """Whether the turn player can still enter the Battle Phase."""
    return (
        bool(game.turn != 1 or game.options & k.DUEL_ATTACK_FIRST_TURN)
        and game.phase < k.PHASE_BATTLE_START
        and not effects.on_player(game, game.turn_player, k.EFFECT_CANNOT_BP)
    )


def _state_obstacle(game: Game, card: Card) -> Obstacle | None:
    upright = card.position & k.POS_FACEUP_ATTACK or (
        card.position & k.POS_FACEUP_DEFENSE and effects.has(game, card, k.EFFECT_DEFENSE_ATTACK)
    )
    if not upright:
        return Obstacle(Rule.NOT_IN_ATTACK_POSITION)
    return (
        obstacles.forbidden(card)
        or obstacles.on_card(game, card, k.EFFECT_CANNOT_ATTACK)
        or obstacles.on_card(game, card, k.EFFECT_ATTACK_DISABLED)
        or obstacles.on_player(game, game.turn_player, k.EFFECT_SKIP_BP)
    )


def is_attackable(game: Game, card: Card) -> bool:
    """Whether a monster is in a state to attack, as `Card.IsAttackable` asks."""
    return _state_obstacle(game, card) is None


def obstacle(game: Game, card: Card) -> Obstacle | None:
    """What keeps a monster from declaring an attack, or its cost from being paid."""
    return (
        _state_obstacle(game, card)
        or obstacles.on_card(game, card, k.EFFECT_CANNOT_ATTACK_ANNOUNCE)
        or obstacles.extra_cost(game, k.EFFECT_ATTACK_COST, game.turn_player, card)
    )


def target_obstacle(game: Game, attacker: Card, target: Card) -> Obstacle | None:
    """The effect on either monster that forbids choosing this target."""
    shield = effects.against(game, target, k.EFFECT_CANNOT_BE_BATTLE_TARGET, attacker)
    shield = shield or effects.against(game, attacker, k.EFFECT_CANNOT_SELECT_BATTLE_TARGET, target)
    return Obstacle(Rule.CANNOT_BE_CHOSEN, shield) if shield else None


def can_be_battle_target(game: Game, attacker: Card, target: Card) -> bool:
    """Whether neither monster has an effect that forbids choosing this target."""
    return target_obstacle(game, attacker, target) is None


def _most(game: Game, card: Card, code: int) -> int:
    return max([0, *(effects.value(game, effect, card) for effect in effects.on_card(game, card, code))])


def _has_attacks_left(game: Game, attacker: Card) -> bool:
    return attacker.attacks.used <= _most(game, attacker, k.EFFECT_EXTRA_ATTACK)


def _has_attacks_on_monsters_left(game: Game, attacker: Card) -> bool:
    record = attacker.attacks
    enough = record.used <= _most(game, attacker, k.EFFECT_EXTRA_ATTACK_MONSTER)
    return enough and not record.announced.times[THE_PLAYER]


def _not_yet_attacked(game: Game, attacker: Card, targets: list[Card]) -> list[Card]:
    """What is left for a monster that may attack every monster so many times each."""
    record = attacker.attacks
    sweep = effects.first(game, attacker, k.EFFECT_ATTACK_ALL) if record.may_attack_all else None
    if sweep is None:
        return []
    return [
        card
        for card in targets
        if record.announced.times[card.real_field_id] < effects.value(game, sweep, card)
    ]


def attackable_targets(
    game: Game, attacker: Card, *, in_a_row: bool = False, selecting: bool = True
) -> Options:
    """What a monster may attack: which monsters, and whether the player."""
    if attacker.controller not in (0, 1):
        raise CrashError(Crash.NO_CONTROLLER)
    monsters = game.monsters(1 - attacker.controller)
    lures = [card for card in monsters if effects.has(game, card, k.EFFECT_ONLY_BE_ATTACKED)]
    confined = not lures and effects.has(game, attacker, k.EFFECT_ONLY_ATTACK_MONSTER)
    compelled = not lures and not confined and effects.has(game, attacker, k.EFFECT_MUST_ATTACK_MONSTER)
    if confined or compelled:
        code = k.EFFECT_ONLY_ATTACK_MONSTER if confined else k.EFFECT_MUST_ATTACK_MONSTER
        monsters = [card for card in monsters if effects.against(game, attacker, code, card)]
    # Two monsters that each demand to be the only target leave none.
    if len(lures) > 1 or (confined and len(monsters) != 1):
        return Options([])
    monsters = lures or [
        c for c in monsters if not effects.against(game, c, k.EFFECT_IGNORE_BATTLE_TARGET, attacker)
    ]
    targets = monsters
    if selecting and not lures and not compelled:
        targets = [card for card in monsters if can_be_battle_target(game, attacker, card)]

    only_target = game.battle.chained_target if in_a_row else None
    needs_extra = not in_a_row and not _has_attacks_left(game, attacker)
    if needs_extra and not _has_attacks_on_monsters_left(game, attacker):
        return Options(_not_yet_attacked(game, attacker, targets), compelled=compelled)
    direct = (
        not (lures or confined or compelled or needs_extra or only_target)
        and (not monsters or game.battle.forced_direct or effects.has(game, attacker, k.EFFECT_DIRECT_ATTACK))
        and not effects.has(game, attacker, k.EFFECT_CANNOT_DIRECT_ATTACK)
    )
    return Options([card for card in targets if only_target in (None, card)], direct, compelled)


def defenders(game: Game) -> frozenset[int]:
    """The identities of the opponent's monsters. A change in them causes a replay."""
    return frozenset(card.real_field_id for card in game.monsters(1 - game.turn_player))
