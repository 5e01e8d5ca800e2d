"""Setting Spells and Traps."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks, entering, sending
from ygoengine.changes.bookkeeping import registry
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events
from ygoengine.flow import summon_window
from ygoengine.geometry import FIELD_ZONE
from ygoengine.questions import effects, spell_setting, zones
from ygoengine.records.card import Card, Cause, oldest_first
from ygoengine.records.game import Game


def _set(game: Game, card: Card, player: int, side: int, sequence: int) -> None:
    entering.move_to_field_suspended(
        game, card, entering.Entry(player, side, k.LOCATION_SZONE, k.POS_FACEDOWN, 1 << sequence)
    )
    game.acted_this_phase = True
    card.status |= k.STATUS_SET_TURN
    if card.data.type & k.TYPE_MONSTER and (permit := effects.first(game, card, k.EFFECT_MONSTER_SSET)):
        registry.register_single_effect(
            game, card, k.EFFECT_CHANGE_TYPE, effects.value(game, permit), flags=0
        )


def _raise_sset(game: Game, cards: list[Card], cause: Cause) -> None:
    adjustment.adjust_instantly(game)
    events.raise_event(game, cards, k.EVENT_SSET, cause, cause.player)
    summon_window.finish_summon(game, cause.player, k.TIMING_SSET, in_chain=bool(game.chain))


def from_hand(game: Game, card: Card) -> None:
    """Set a Spell or Trap as a Main Phase command."""
    player = card.controller
    if card.data.type & k.TYPE_FIELD:
        free = 1 << FIELD_ZONE
    else:
        free = zones.usable_zones(game, card, player, k.LOCATION_SZONE, player).free
    # The core offers a Field Spell's one zone too, as the chance to cancel.
    sequence = choices.select_place(game, player, player, k.LOCATION_SZONE, free, cancelable=True)
    if sequence >= 0:
        callbacks.pay_card_costs(game, card, k.EFFECT_SSET_COST, player)
        _set(game, card, player, player, sequence)
        _raise_sset(game, [card], Cause(player=player))


def sset(game: Game, cards: set[Card], player: int, side: int) -> int:
    """Set Spells and Traps by an effect, as `Duel.SSet` does, and return how many."""
    game.operated = set()
    settable = [
        c
        for c in oldest_first(cards)
        if c.location != k.LOCATION_SZONE and spell_setting.may_set_spell(game, c, player)
    ]
    places, free = zones.usable_zones(game, None, side, k.LOCATION_SZONE, player)
    sequences = {}
    for card in settable:
        is_field = card.data.type & k.TYPE_FIELD
        if is_field or (places > 0 and free):
            callbacks.pay_card_costs(game, card, k.EFFECT_SSET_COST, player)
            sequences[card] = (
                FIELD_ZONE if is_field else choices.select_place(game, player, side, k.LOCATION_SZONE, free)
            )
            free &= ~(1 << sequences[card])
    for card, sequence in sequences.items():
        _set(game, card, player, side, sequence)
    sending.send_to_grave_by_rule(game, [card for card in settable if card not in sequences])
    if sequences:
        game.operated = set(sequences)
        _raise_sset(game, list(sequences), game.cause(0, player))
    return len(sequences)
