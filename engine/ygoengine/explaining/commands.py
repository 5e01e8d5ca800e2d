"""Why a card cannot be Summoned, Set, turned or made to attack."""

from ygoengine import constants as k
from ygoengine.explaining import continuous
from ygoengine.explaining.asking import hindrance, without_trace
from ygoengine.prompts import Verb
from ygoengine.questions import attacks, normal_summons, obstacles
from ygoengine.records.card import Card
from ygoengine.records.chance import Obstacle, Occasion
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule

SPECIAL_PROCEDURES = (k.EFFECT_SPSUMMON_PROC, k.EFFECT_SPSUMMON_PROC_G)
NORMAL_PROCEDURES = (
    k.EFFECT_SUMMON_PROC,
    k.EFFECT_LIMIT_SUMMON_PROC,
    k.EFFECT_SET_PROC,
    k.EFFECT_LIMIT_SET_PROC,
)
_MANNERS = {Verb.SUMMON: normal_summons.SUMMON, Verb.SET_MONSTER: normal_summons.SET}


def _noted(game: Game, verb: Verb, card: Card, obstacle: Obstacle) -> Hindrance:
    if obstacle.rule is not Rule.TRIBUTES:
        return hindrance(game, obstacle, card)
    with without_trace(game):
        least, _ = normal_summons.tribute_range(game, _MANNERS[verb], card)
    return Hindrance(Rule.TRIBUTES, value=least) if least else Hindrance(Rule.NO_MONSTER_ZONE)


def _why_no_procedure(game: Game, procedures: list[Effect]) -> Hindrance | None:
    """None if one of them is available."""
    with without_trace(game):
        found = [continuous.why_unavailable(game, procedure) for procedure in procedures]
    if not found:
        return Hindrance(Rule.NO_PROCEDURE)
    if None in found or found[0] is None:
        return None
    return (
        Hindrance(Rule.PROCEDURE_WITHOUT_CARD, found[0].place)
        if found[0].rule is Rule.CONDITION
        else found[0]
    )


def _misplacement(verb: Verb, card: Card) -> Rule | None:
    if verb in (Verb.REPOSITION, Verb.ATTACK):
        return None if card.location == k.LOCATION_MZONE else Rule.NOT_IN_MONSTER_ZONE
    if verb in _MANNERS and not normal_summons.is_summonable_card(card):
        return Rule.NOT_SUMMONABLE if card.data.type & k.TYPE_MONSTER else Rule.NOT_A_MONSTER
    return None if card.location == k.LOCATION_HAND else Rule.NOT_IN_HAND


def why_not_leave(game: Game, verb: Verb) -> Hindrance:
    """For a command to enter the next phase, or end the turn, that the open state does not offer."""
    player = game.turn_player
    ban = {Verb.TO_BATTLE: k.EFFECT_CANNOT_BP, Verb.TO_MAIN2: k.EFFECT_CANNOT_M2}.get(
        verb, k.EFFECT_CANNOT_EP
    )
    obstacle = obstacles.on_player(game, player, ban)
    if verb is not Verb.TO_BATTLE:
        for card in game.monsters(player):
            if attacks.is_attackable(game, card):
                obstacle = obstacle or obstacles.on_card(game, card, k.EFFECT_MUST_ATTACK)
    return hindrance(game, obstacle, game.no_card) if obstacle else Hindrance(Rule.NO_BATTLE_PHASE)


def why_not(game: Game, verb: Verb, card: Card, procedures: list[Effect]) -> Hindrance | None:
    """None exactly if the command is on offer. `procedures` are the card's own for a Special Summon."""
    chance = game.chance
    obstacle = chance.commands.get((verb, card))
    if obstacle is None and (verb, card) in chance.commands:
        return None
    if obstacle and obstacle.rule not in (Rule.OTHER_PLAYER, Rule.NOT_SUMMONABLE):
        return _noted(game, verb, card, obstacle)
    if verb is Verb.SPECIAL_SUMMON:
        if found := _why_no_procedure(game, procedures):
            return found
    elif rule := _misplacement(verb, card):
        return Hindrance(rule)
    needed = Occasion.BATTLE_STEP if verb is Verb.ATTACK else Occasion.MAIN_PHASE
    if chance.occasion is needed and chance.player == card.controller:
        return Hindrance(Rule.BOARD_CHANGED)
    return Hindrance(Rule.NEEDS_BATTLE_PHASE if verb is Verb.ATTACK else Rule.NEEDS_MAIN_PHASE)
