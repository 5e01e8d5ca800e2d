"""Finding cards by where they are."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.geometry import FIELD_ZONE, PENDULUM_ZONES
from ygoengine.questions import effects
from ygoengine.records.card import NOT_YET_ON_FIELD, Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game, Side

_PILES = (k.LOCATION_DECK, k.LOCATION_EXTRA, k.LOCATION_HAND, k.LOCATION_GRAVE, k.LOCATION_REMOVED)
_SPELL_AREAS = k.LOCATION_SZONE | k.LOCATION_FZONE | k.LOCATION_PZONE


def _add_cards(found: list[Card], side: Side, locations: int) -> None:
    if locations & k.LOCATION_MZONE:
        found += filter(None, side.monsters)
    if locations & _SPELL_AREAS:
        found += [card for card in side.spells if card and card.areas & locations]
    if locations & ~k.LOCATION_ONFIELD:
        for location in _PILES:
            if locations & location:
                pile = side.piles[location]
                found += pile if location == k.LOCATION_HAND else reversed(pile)


def cards_in(game: Game, player: int, own: int, other: int = 0) -> list[Card]:
    """The cards in `player`'s `own` locations and in the opponent's `other` ones.

    In the order that a search meets them: zones from the left, the hand likewise, piles from the top.
    """
    found: list[Card] = []
    if player in (0, 1):
        if own:
            _add_cards(found, game.sides[player], own)
        if other:
            _add_cards(found, game.sides[1 - player], other)
    return found


def is_present(card: Card) -> bool:
    """Whether a card counts as being where it is. One whose Summon is under way or was negated does not."""
    return not (card.status & NOT_YET_ON_FIELD and card.location & k.LOCATION_ONFIELD)


def present_in(game: Game, player: int, own: int, other: int = 0) -> list[Card]:
    """The cards in these locations that a search can find."""
    cards = cards_in(game, player, own, other)
    if not (own | other) & (k.LOCATION_ONFIELD | _SPELL_AREAS):
        return cards
    return [card for card in cards if not card.status & NOT_YET_ON_FIELD or is_present(card)]


def card_at(game: Game, player: int, location: int, sequence: int) -> Card | None:
    """The card at one sequence of a location, as `Duel.GetFieldCard` finds it."""
    side = game.sides[player]
    row: list[Card | None]
    if location in (k.LOCATION_MZONE, k.LOCATION_SZONE):
        row = side.row(location)
    elif location == k.LOCATION_FZONE:
        row = [side.spells[FIELD_ZONE]]
    elif location == k.LOCATION_PZONE:
        ends = [side.spells[zone] for zone in PENDULUM_ZONES]
        row = [card if card and card.in_pendulum_zone else None for card in ends]
    else:
        row = list(side.piles.get(location, ()))
    return row[sequence] if 0 <= sequence < len(row) else None


def cards_in_zones(game: Game, player: int, mask: int) -> set[Card]:
    """The cards in the zones of a mask that is seen from `player`'s side."""
    own, other = game.sides[player], game.sides[1 - player]
    rows = ((0, own.monsters), (8, own.spells), (16, other.monsters), (24, other.spells))
    return {card for shift, row in rows for i, card in enumerate(row) if card and mask >> shift + i & 1}


def xyz_materials(game: Game, player: int, own: int, other: int) -> list[Card]:
    """The materials of the monsters on the chosen sides."""
    holders = present_in(game, player, own and k.LOCATION_MZONE, other and k.LOCATION_MZONE)
    return [material for holder in holders for material in holder.overlay_cards]


def in_target_range(game: Game, effect: Effect) -> list[Card]:
    """The cards in a field effect's target range, whatever its target function says."""
    if effect.flags & (k.EFFECT_FLAG_PLAYER_TARGET | k.EFFECT_FLAG_SPSUM_PARAM):
        return []
    return cards_in(game, effect.handler_player, effect.own_range & 0xFF, effect.other_range & 0xFF)


def covered_by(game: Game, effect: Effect) -> list[Card]:
    """The cards that a field effect's target range and target function take in."""
    if effect.type & k.EFFECT_TYPE_ACTIONS or not effect.type & k.EFFECT_TYPE_FIELD:
        return []
    return [card for card in in_target_range(game, effect) if effects.applies_to_card(game, effect, card)]


def has_hidden_place(game: Game, card: Card) -> bool:
    """Whether a card is in the Deck of the player who last selected cards, who must not learn its order."""
    return (
        card.location == k.LOCATION_DECK
        and card.controller == game.selecting_player
        and not (game.deck_order_revealed or game.options & k.DUEL_REVEAL_DECK_SEQ)
    )


def _hidden_order(game: Game, card: Card) -> tuple[int, ...]:
    """Traps, Spells, and monsters by rising Level. After them come the cards that both players can see."""
    if game.decks_reversed and card is game.sides[card.controller].deck[-1]:
        return (2,)
    if card.is_faceup:
        return 1, -card.sequence
    kind = card.data.type & (k.TYPE_MONSTER | k.TYPE_SPELL | k.TYPE_TRAP)
    return 0, -kind, card.data.level if kind & k.TYPE_MONSTER else 0, -card.data.code, -card.sequence


def in_board_order(game: Game, cards: Iterable[Card]) -> list[Card]:
    """The order in which cards are listed in a prompt, and in which several of them move."""

    def place(card: Card) -> tuple[int, ...]:
        holder = card.overlay_target or card
        side = holder.controller ^ game.turn_player if holder.controller != k.PLAYER_NONE else 2
        if has_hidden_place(game, card):
            return side, card.location, *_hidden_order(game, card)
        from_the_top = card.location in _PILES and card.location != k.LOCATION_HAND
        sequence = -card.sequence if from_the_top else holder.sequence
        return side, card.location, sequence, card.sequence, card.serial

    return sorted(cards, key=place)
