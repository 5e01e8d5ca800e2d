"""What damage calculation does to the players and to the monsters that battled."""

from collections.abc import Iterator

from ygoengine import constants as k
from ygoengine.changes.actions import destruction, life_points
from ygoengine.changes.bookkeeping import rechecks, resets
from ygoengine.changes.raising import events, listeners
from ygoengine.questions import battle_damage, effects, movement
from ygoengine.records.card import Card, Cause
from ygoengine.records.game import Game
from ygoengine.records.group import Group


def calculate(game: Game) -> battle_damage.Outcome:
    """Work out the battle's damage and losers, and record the damage for scripts to read or change."""
    outcome = battle_damage.calculate(game, game.battle.battling_monsters[0], game.battle.target)
    game.battle.damage = outcome.damage
    return outcome


def _with_foes(fighters: list[Card]) -> Iterator[tuple[Card, Card]]:
    return zip(fighters, reversed(fighters), strict=True)


def _mark_losers(game: Game, fighters: list[Card]) -> battle_damage.Outcome:
    first, last = game.battle.calculated_controllers = fighters[0].controller, fighters[-1].controller
    for card in fighters:
        card.status &= ~(k.STATUS_BATTLE_RESULT | k.STATUS_BATTLE_DESTROYED)
        card.set_status(k.STATUS_OPPO_BATTLE, first != last)
    outcome = calculate(game)
    for card, foe in _with_foes(fighters):
        if card in outcome.losers and not effects.against(game, card, k.EFFECT_INDESTRUCTABLE_BATTLE, foe):
            card.status |= k.STATUS_BATTLE_RESULT
    return outcome


def _raise_pre_battle_damage(game: Game, fighters: list[Card], dealer: Card) -> None:
    cause = Cause(player=dealer.controller)
    for player in game.turn_order:
        if amount := game.battle.damage[player]:
            for card in fighters:
                events.raise_single_event(game, card, k.EVENT_PRE_BATTLE_DAMAGE, cause, player, amount)
            events.raise_event(game, [dealer], k.EVENT_PRE_BATTLE_DAMAGE, cause, player, amount)


def inflict_battle_damage(game: Game) -> None:
    """Work out the result, mark the losers and deal the damage."""
    battle, fighters = game.battle, game.battle.battling_monsters
    _, _, dealer, as_effect = _mark_losers(game, fighters)
    source = dealer.controller if dealer else k.PLAYER_NONE
    if dealer and not as_effect:
        _raise_pre_battle_damage(game, fighters, dealer)
    listeners.match_effects(game)
    battle.calculated = True
    events.run_pending(game)
    game.phase = k.PHASE_DAMAGE
    game.sides[game.turn_player].timing = 0
    battle.chained = False
    fighters[0].battled.add(battle.target)
    if battle.target:
        battle.target.battled.add(fighters[0])
    resets.end_of_phase(game, k.PHASE_DAMAGE_CAL)
    for player, amount in enumerate(tuple(battle.damage)):
        if as_effect:
            life_points.damage(game, player, amount, Cause(k.REASON_EFFECT, as_effect, source))
        else:
            life_points.damage(game, player, amount, Cause(k.REASON_BATTLE, None, source), dealer)
    game.dispatch.adjust_all()


def is_still_there(game: Game, card: Card) -> bool:
    """Whether a monster that battled has stayed in a Monster Zone since."""
    battle = game.battle
    return card.location == k.LOCATION_MZONE and card.real_field_id in (battle.attacker_id, battle.target_id)


def _place_for_loser(game: Game, card: Card, foe: Card) -> int:
    is_monster = card.data.type & k.TYPE_MONSTER
    redirect = effects.first(game, foe, k.EFFECT_BATTLE_DESTROY_REDIRECT) if is_monster else None
    return effects.value(game, redirect, card) if redirect else k.LOCATION_GRAVE


def confirm_battle_destroyed(game: Game) -> Group:
    """Settle which of the losers are destroyed by battle, and return them."""
    losers = set()
    for card, foe in _with_foes(game.battle.battling_monsters):
        if card.status & k.STATUS_BATTLE_RESULT and is_still_there(game, card):
            location, sequence = movement.unpack_place(_place_for_loser(game, card, foe))
            destruction.confirm_destroy(
                card, Cause(k.REASON_BATTLE, None, foe.controller), location, sequence
            )
            card.reason_card = foe
            losers.add(card)
        card.status &= ~k.STATUS_BATTLE_RESULT
    doomed = destruction.confirm_battle_destroy(game, losers)
    game.dispatch.adjust_all()
    for card in doomed.ordered:
        card.status = card.status & ~k.STATUS_DESTROY_CONFIRMED | k.STATUS_BATTLE_DESTROYED
        rechecks.recheck_dependents(game, card)
    return doomed


def raise_battle_destroyed(game: Game) -> None:
    """Raise the events of destroying, and of being destroyed, by battle.

    A card's own events have the value 0 if it attacked, and 1 if it was attacked.
    """
    victors, victims = [], []
    for role, (card, foe) in enumerate(_with_foes(game.battle.battling_monsters)):
        if card.status & k.STATUS_BATTLE_DESTROYED and card.cause.reason & k.REASON_BATTLE:
            victors.append(foe)
            victims.append(card)
            cause = Cause(card.cause.reason, None, game.battle.calculated_controllers[1 - role])
            events.raise_single_event(game, foe, k.EVENT_BATTLE_DESTROYING, cause, value=1 - role)
            events.raise_single_event(game, card, k.EVENT_BATTLE_DESTROYED, cause, value=role)
            events.raise_single_event(game, card, k.EVENT_DESTROYED, cause, value=role)
    if victims:
        events.raise_event(game, victors, k.EVENT_BATTLE_DESTROYING)
        events.raise_event(game, victims, k.EVENT_BATTLE_DESTROYED)
        events.raise_event(game, victims, k.EVENT_DESTROYED)
