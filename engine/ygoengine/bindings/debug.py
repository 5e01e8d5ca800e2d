"""Debug: setting up a board."""

from ygoengine import constants as k
from ygoengine.bindings.table import NOTHING, binding
from ygoengine.changes.bookkeeping import copying, negation, placement, ties
from ygoengine.changes.dispatch import adjustment
from ygoengine.errors import ScriptError, UnsupportedError
from ygoengine.geometry import PENDULUM_ZONES
from ygoengine.interface import MESSAGE_LIMIT
from ygoengine.questions import search, zones
from ygoengine.records.card import SUMMON_KIND_BITS, SUMMON_VALUE_BITS, Card
from ygoengine.records.game import Game

_UNSUPPORTED_OPTIONS = {
    k.DUEL_OBSOLETE_RULING: "DUEL_OBSOLETE_RULING",
    k.DUEL_TAG_MODE: "DUEL_TAG_MODE",
}


@binding("Debug.Message")
def message(game: Game, *values: object) -> None:
    text = game.scripts.text(values[-1])
    game.environment.on_message(b"(null)" if text is None else text[:MESSAGE_LIMIT])


@binding("Debug.AddCard", player_at=2)
def add_card(
    game: Game, code: int, owner: int, player: int, location: int, sequence: int, position: int, proper: bool
) -> Card | tuple[()]:
    holder = search.card_at(game, player, location, sequence) if location == k.LOCATION_MZONE else None
    as_material = holder and holder.data.type & k.TYPE_XYZ
    if owner not in (0, 1) or not (as_material or zones.check_location(game, player, location, sequence)):
        return NOTHING
    if location == k.LOCATION_FZONE:  # The core keeps one byte of it, so the card ends up nowhere.
        location = 0
    elif location not in (k.LOCATION_MZONE, k.LOCATION_SZONE, k.LOCATION_PZONE, *game.sides[player].piles):
        raise ScriptError("Debug.AddCard needs one location. The Field Zone is sequence 5 of LOCATION_SZONE.")
    card = copying.new_card(game, code, owner)
    card.set_status(k.STATUS_PROC_COMPLETE, proper)
    if holder:
        ties.add_overlay_card(game, holder, card)
        return card
    if location == k.LOCATION_EXTRA:
        position = position or k.POS_FACEDOWN_DEFENSE
    if location == k.LOCATION_PZONE:
        placement.add_card(
            game, card, player, k.LOCATION_SZONE, PENDULUM_ZONES[sequence], position, pendulum=True
        )
    else:
        placement.add_card(game, card, player, location, sequence, position)
    card.position = position
    if card.is_faceup or not card.location & k.LOCATION_ONFIELD:
        negation.enable_effects(game, card)
        adjustment.adjust_instantly(game)
    return card


@binding("Debug.SetPlayerInfo", player_at=0)
def set_player_info(game: Game, player: int, life: int, opening_hand: int, draws: int) -> None:
    side = game.sides[player]
    side.lp = life
    side.opening_hand = opening_hand
    side.draws_per_turn = draws


@binding("Debug.PreSummon")
def pre_summon(_: Game, card: Card, summon_type: int, location: int) -> None:
    """The bits between a Summon type's kind and its value may hold the location."""
    card.summon_type = summon_type & (SUMMON_KIND_BITS | SUMMON_VALUE_BITS)
    card.summon_location = (summon_type >> 16 | location) & 0xFF


@binding("Debug.PreEquip")
def pre_equip(game: Game, card: Card, monster: Card) -> bool:
    fits = (card.location, monster.location) == (k.LOCATION_SZONE, k.LOCATION_MZONE) and monster.is_faceup
    if fits:
        ties.equip(game, card, monster)
    return fits


binding("Debug.PreSetTarget")(ties.set_card_target)


@binding("Debug.PreAddCounter")
def pre_add_counter(_: Game, card: Card, counter: int, count: int) -> None:
    card.counters[counter] = card.counters.get(counter, 0) + count


@binding("Debug.ReloadFieldBegin")
def reload_field_begin(game: Game, options: int, rule: int) -> None:
    if rule not in (0, k.MASTER_RULE_2020):
        raise UnsupportedError(
            f"Master Rule {rule} is not supported: the engine plays Master Rule 2020 (5) alone."
        )
    for option, name in _UNSUPPORTED_OPTIONS.items():
        if options & option:
            raise UnsupportedError(f"{name} is not supported by the engine.")
    if game.turn:
        raise UnsupportedError("Debug.ReloadFieldBegin is not supported once the duel has started.")
    game.scripts.free_all()
    game.clear()
    game.options = options


@binding("Debug.ReloadFieldEnd")
def reload_field_end(game: Game) -> None:
    for side in game.sides:
        side.needs_shuffle = 0
