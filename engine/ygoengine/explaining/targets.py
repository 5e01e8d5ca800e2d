"""Why a search does not find a card, so that it cannot be chosen."""

from dataclasses import replace

from ygoengine import constants as k
from ygoengine.explaining.asking import hindrance
from ygoengine.questions import attacks, protection, search
from ygoengine.records.card import Card
from ygoengine.records.chain import Event
from ygoengine.records.chance import Obstacle, Search
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule

# Of several searches, the one that the card got furthest in tells the most.
_PROGRESS = (
    Rule.SIDE_NOT_SEARCHED,
    Rule.NOT_SEARCHED,
    Rule.EXCEPTED,
    Rule.FILTER,
    Rule.UNTARGETABLE,
    Rule.CANNOT_BE_CHOSEN,
)


def why_not_found(game: Game, wanted: Search, card: Card) -> Hindrance | None:
    """For a search that a script is making now. The steps are those of `finding.matching`."""
    here = game.scripts.place()
    if card not in search.present_in(game, wanted.player, wanted.own, wanted.other):
        searched = wanted.own if card.controller == wanted.player else wanted.other
        return Hindrance(Rule.NOT_SEARCHED if searched else Rule.SIDE_NOT_SEARCHED, here, value=searched)
    if card in wanted.excluded:
        return Hindrance(Rule.EXCEPTED, here)
    obstacle = None
    if not game.scripts.test(wanted.accepts, card, *wanted.extra):
        obstacle = Obstacle(Rule.FILTER, None, wanted.accepts)
    elif wanted.targetable:
        obstacle = protection.target_obstacle(game, card, game.reason_effect, game.reason_player)
    if obstacle is None:
        return None
    found = hindrance(game, obstacle, card)
    return replace(found, place=found.place or here)


def why_not_offered(game: Game, card: Card) -> Hindrance:
    """For the selection that a player is being asked to make."""
    found, here, attacker = None, game.scripts.place(), game.battle.attacker
    if game.selection:
        found = why_not_found(game, game.selection, card)
    elif attacker and game.phase == k.PHASE_BATTLE_STEP and not here:
        obstacle = attacks.target_obstacle(game, attacker, card)
        found = obstacle and hindrance(game, obstacle, card)
    return found or Hindrance(Rule.NOT_IN_GROUP, here)


def why_not_chosen_by(game: Game, effect: Effect, card: Card) -> Hindrance | None:
    """Call an effect's target function with `chk` 0, and see how the card fares in the searches it makes.

    If some of them are for targets, only those count.
    """
    results: dict[bool, list[Hindrance | None]] = {True: [], False: []}

    def listen(wanted: Search) -> None:
        game.on_search = None
        results[wanted.targetable].append(why_not_found(game, wanted, card))
        game.on_search = listen

    offered = (link.event for link in (*game.chance.links, *game.chain) if link.effect is effect)
    event = next(offered, None) or game.events.find(effect.code) or Event(effect.code)
    player = effect.handler_player
    game.reason_effect, game.reason_player, effect.cost_checked = effect, player, True
    game.on_search = listen
    try:
        game.scripts.test(effect.target, effect, player, *event.arguments, 0)
    finally:
        game.on_search = None
    found = results[True] or results[False]
    if not found:
        return hindrance(game, Obstacle(Rule.NO_SEARCH, None, effect.target), card)
    return None if None in found else max(filter(None, found), key=lambda each: _PROGRESS.index(each.rule))
