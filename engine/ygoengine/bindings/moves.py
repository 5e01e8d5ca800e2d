"""Duel: moving cards, and changing their position or controller."""

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.finding import matching
from ygoengine.bindings.table import NOTHING, binding, pausing
from ygoengine.changes import choices
from ygoengine.changes.actions import (
    control,
    deck,
    destruction,
    disabled_zones,
    entering,
    equipping,
    positions,
    sending,
)
from ygoengine.changes.bookkeeping import negation, placement
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events, listeners
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import ScriptError
from ygoengine.geometry import FIELD_ZONE, MAIN_ZONES
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.effect import ANY_PHASE
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of
from ygoengine.records.scripts import Function


def _receiver(player: int | None) -> int | None:
    return player if player in (0, 1) else None


@binding("Duel.Destroy")
def destroy(game: Game, cards: Card | Group, reason: int, location: int, by: int | None) -> int:
    return destruction.destroy(game, cards_of(cards), game.cause(reason, by), location & 0xFF)


@binding("Duel.Remove")
def banish(game: Game, cards: Card | Group, position: int, reason: int, by: int | None) -> int:
    return sending.send_to(
        game, cards_of(cards), k.LOCATION_REMOVED, game.cause(reason, by), position=position
    )


@binding("Duel.SendtoGrave")
def send_to_grave(game: Game, cards: Card | Group, reason: int, by: int | None) -> int:
    return sending.send_to(game, cards_of(cards), k.LOCATION_GRAVE, game.cause(reason, by))


@binding("Duel.SendtoHand")
def send_to_hand(game: Game, cards: Card | Group, player: int | None, reason: int, by: int | None) -> int:
    return sending.send_to(game, cards_of(cards), k.LOCATION_HAND, game.cause(reason, by), _receiver(player))


@binding("Duel.SendtoDeck")
def send_to_deck(
    game: Game,
    cards: Card | Group,
    player: int | None,
    sequence: int,
    reason: int,
    by: int | None,
    even_if_leaving: bool,
) -> int:
    cause = game.cause(reason, by)
    return sending.send_to(
        game,
        cards_of(cards),
        k.LOCATION_DECK,
        cause,
        _receiver(player),
        sequence=sequence,
        even_if_leaving=even_if_leaving,
    )


@binding("Duel.SendtoExtraP")
def send_to_extra(game: Game, cards: Card | Group, player: int | None, reason: int) -> int:
    return sending.send_to(game, cards_of(cards), k.LOCATION_EXTRA, game.cause(reason), _receiver(player))


@binding("Duel.GetOperatedGroup")
def operated_group(game: Game) -> Group:
    return Group(game.operated)


@binding("Duel.Draw", player_at=0)
def draw(game: Game, player: int, count: int, reason: int) -> int:
    return deck.draw(game, player, count, game.cause(reason))


@binding("Duel.DiscardDeck")
def mill(game: Game, player: int, count: int, reason: int) -> int:
    return deck.discard_deck(game, guards.player(player), count, game.cause(reason))


@binding("Duel.DiscardHand")
def discard(
    game: Game,
    player: int,
    accepts: Function | None,
    least: int,
    most: int,
    reason: int,
    excluded: Card | Group | None,
    *extra: object,
) -> int:
    chosen = choices.select_cards(
        game, player, matching(game, accepts, player, k.LOCATION_HAND, 0, excluded, extra), least, most
    )
    return sending.send_to(game, chosen, k.LOCATION_GRAVE, game.cause(reason)) if chosen else 0


binding("Duel.SwapDeckAndGrave", player_at=0)(deck.swap_deck_and_grave)


@binding("Duel.SortDecktop", player_at=0)
def sort_decktop(game: Game, chooser: int, player: int, count: int) -> None:
    if player in (0, 1):
        deck.sort_decktop(game, chooser, player, count)


def _bind_shuffle(name: str, location: int) -> None:
    binding(name, player_at=0)(lambda game, player: placement.shuffle(game, player, location))


_bind_shuffle("Duel.ShuffleDeck", k.LOCATION_DECK)
_bind_shuffle("Duel.ShuffleHand", k.LOCATION_HAND)
_bind_shuffle("Duel.ShuffleExtra", k.LOCATION_EXTRA)


@binding("Duel.DisableShuffleCheck")
def disable_shuffle_check(game: Game, disable: bool) -> None:
    game.shuffles_suspended = disable


@binding("Duel.ChangePosition")
def change_position(
    game: Game,
    cards: Card | Group,
    usual: int,
    from_set_attack: int | None,
    from_defense: int | None,
    from_set: int | None,
    quietly: bool,
) -> int:
    special = {
        k.POS_FACEUP_ATTACK: usual,
        k.POS_FACEUP_DEFENSE: from_defense,
        k.POS_FACEDOWN_DEFENSE: from_set,
    }
    wanted = {card: special.get(card.position, from_set_attack) for card in cards_of(cards)}
    flag = k.NO_FLIP_EFFECT if quietly else 0
    changes = {card: (usual if position is None else position) | flag for card, position in wanted.items()}
    return positions.change_position(game, changes, game.cause(), enable=True)


def _set_aside(game: Game, card: Card) -> None:
    negation.suspend_effects(game, card)
    adjustment.adjust_instantly(game)
    events.run_pending(game)


@binding("Duel.MoveToField", player_at=2)
def move_to_field(
    game: Game, card: Card, mover: int, side: int, location: int, position: int, enable: bool, zones: int
) -> bool:
    entry = entering.Entry(mover, side, location, position, zones)
    if location == k.LOCATION_FZONE:
        entry = entry._replace(location=k.LOCATION_SZONE, zones=1 << FIELD_ZONE)
    elif location == k.LOCATION_PZONE:
        entry = entry._replace(location=k.LOCATION_SZONE, pendulum=True)
    _set_aside(game, card)
    return entering.move_to_field(game, card, entry, enable=enable)


@binding("Duel.ReturnToField")
def return_to_field(game: Game, card: Card, position: int | None, zones: int) -> bool | tuple[()]:
    if not card.cause.reason & k.REASON_TEMPORARY:
        return NOTHING
    side, location, _, old_position, pendulum = card.previous
    _set_aside(game, card)
    disabled_zones.recount(game)
    banisher = card.cause.effect
    if location not in (k.LOCATION_MZONE, k.LOCATION_SZONE):
        return False
    if banisher is None:
        raise CrashError(Crash.NOT_BANISHED_BY_AN_EFFECT)
    if banisher.creator is not guards.reason_effect(game).creator:
        return False
    entry = entering.Entry(
        side, side, location, old_position if position is None else position, zones, pendulum
    )
    return entering.move_to_field(game, card, entry._replace(occasion=entering.Occasion.RETURN), enable=True)


def _report_move(game: Game, cards: list[Card]) -> None:
    events.raise_both(game, cards, k.EVENT_MOVE, game.cause(), cards[0].controller)
    listeners.match_effects(game)


@binding("Duel.MoveSequence")
def move_sequence(game: Game, card: Card, sequence: int) -> None:
    if effects.can_affect(game, game.reason_effect, card):
        placement.move_sequence(game, card, sequence)
        _report_move(game, [card])


@binding("Duel.SwapSequence")
def swap_sequence(game: Game, one: Card, other: Card) -> None:
    if one.controller == other.controller and all(
        card.location == k.LOCATION_MZONE and effects.can_affect(game, game.reason_effect, card)
        for card in (one, other)
    ):
        placement.move_between_zones(
            game, (one, one.controller, other.sequence), (other, one.controller, one.sequence)
        )
        _report_move(game, [one, other])


@binding("Duel.ShuffleSetCard")
def shuffle_set_cards(game: Game, group: Group) -> None:
    cards = group.ordered
    if len(cards) < 2 or len({(card.controller, card.location) for card in cards}) > 1:
        return
    in_main_zones = all(
        card.location & k.LOCATION_ONFIELD and MAIN_ZONES >> card.sequence & 1 for card in cards
    )
    if not in_main_zones or any(card.is_faceup for card in cards):
        return
    sequences = [card.sequence for card in cards]
    for last in reversed(range(1, len(cards))):
        other = game.dice.between(0, last)
        cards[last], cards[other] = cards[other], cards[last]
    for card, sequence in zip(cards, sequences, strict=True):
        game.sides[card.controller].row(card.location)[sequence], card.sequence = card, sequence
        # A card's own effects hear the cause of its previous move.
        events.raise_single_event(game, card, k.EVENT_MOVE, card.cause, card.controller)
    events.raise_event(game, cards, k.EVENT_MOVE, game.cause(), cards[0].controller)
    listeners.match_effects(game)


@binding("Duel.Equip", player_at=0)
def equip(game: Game, player: int, card: Card, monster: Card, face_up: bool, as_step: bool) -> bool:
    return equipping.equip(game, player, card, monster, face_up=face_up, as_step=as_step)


binding("Duel.EquipComplete")(pausing(equipping.equip_complete))


@binding("Duel.GetControl", player_at=1)
def get_control(game: Game, cards: Card | Group, player: int, phase: int, count: int, zones: int) -> int:
    return control.get_control(
        game, cards_of(cards), player, game.cause(), control.Term(phase & ANY_PHASE, count), zones
    )


@binding("Duel.SwapControl")
def swap_control(game: Game, first: Card | Group, second: Card | Group, phase: int, count: int) -> bool:
    if type(first) is not type(second):
        raise ScriptError('Parameter 1 should be "Card" or "Group".')
    return control.swap_control(
        game, cards_of(first), cards_of(second), game.cause(), control.Term(phase & ANY_PHASE, count)
    )
