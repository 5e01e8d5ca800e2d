"""A board, and what changed on it, in plain sentences."""

from collections.abc import Iterable, Iterator, Sequence

from ygodoc._board import cardface
from ygodoc._board.layout import zones_in_mask
from ygodoc._runner import wording
from ygodoc._runner.board import Board, CardState
from ygoengine import constants as c

OWNERS = ("Your", "The opponent's")
_USUAL_LIFE_POINTS = 8000


def describe_board(board: Board) -> Iterator[str]:
    for player, owner in enumerate(OWNERS):
        if board.life_points[player] != _USUAL_LIFE_POINTS:
            yield f"{owner} LP: {board.life_points[player]}."
        for card in board.cards_in(player, c.LOCATION_ONFIELD):
            zone = wording.zone_name(card.location, card.sequence)
            yield f"{owner} {zone}: {card.name} ({', '.join(_details(board, card))})."
        for location, pile in wording.PILES.items():
            if cards := board.cards_in(player, location):
                yield f"{owner} {pile}: {', '.join(card.name for card in cards)}."


def describe_mask(mask: int, viewer: int) -> str:
    zones = ", ".join(wording.place_name(*zone) for _, zone in zones_in_mask(mask, viewer))
    return f"{mask:#x}, seen by {('you', 'the opponent')[viewer]}: {zones or 'no zone'}."


def changes(before: Board, after: Board) -> Iterator[tuple[int | None, str]]:
    """Each sentence comes with the id of the card that it is about, if any."""
    if (before.turn, before.phase) != (after.turn, after.phase) and after.phase in wording.PHASES:
        yield None, f"{OWNERS[after.turn_player]} turn, {wording.PHASES[after.phase]}."
    if after.attack and after.attack != before.attack:
        target = _names(after, [after.attack.target]) if after.attack.target else "directly"
        yield None, f"{_names(after, [after.attack.attacker])} attacks {target}."
    earlier = {card.id: card for card in before.cards}
    for card in after.cards:
        old = earlier.pop(card.id, None)
        if old != card and (events := list(_card_changes(after, old, card))):
            yield card.id, f"{card.name} {', '.join(events)}."
    for card in earlier.values():
        yield None, f"{card.name} leaves the duel."
    for owner, old_points, points in zip(OWNERS, before.life_points, after.life_points, strict=True):
        if points != old_points:
            yield None, f"{owner} LP go from {old_points} to {points}."


def _card_changes(board: Board, old: CardState | None, card: CardState) -> Iterator[str]:
    if old is None or place_of(old) != place_of(card):
        yield _move(card, is_new=old is None)
    if old is None:
        return
    if old.location == card.location:
        if card.location & c.LOCATION_ONFIELD:
            yield from _changes_on_the_field(old, card)
        yield from _changes_of_stats(old, card)
    if card.equip_target and card.equip_target != old.equip_target:
        yield f"is equipped to {_names(board, [card.equip_target])}"


def _move(card: CardState, is_new: bool) -> str:
    if card.location == c.LOCATION_OVERLAY:
        return "becomes Xyz material"
    down = " face-down" if card.location & c.LOCATION_ONFIELD and card.position & c.POS_FACEDOWN else ""
    return f"appears{down} in {place_of(card)}" if is_new else f"goes{down} to {place_of(card)}"


def _changes_on_the_field(old: CardState, card: CardState) -> Iterator[str]:
    if _position(old) != _position(card):
        yield f"{'changes to' if card.location == c.LOCATION_MZONE else 'turns'} {_position(card)}"
    if old.summoning and not card.summoning:
        yield "is Summoned"
    if old.negated != card.negated:
        yield "has its effects negated" if card.negated else "is no longer negated"
    if old.counters != card.counters:
        yield f"has {_counters(card)}"


def _changes_of_stats(old: CardState, card: CardState) -> Iterator[str]:
    for was, now, label in (old.attack, card.attack, "ATK"), (old.defense, card.defense, "DEF"):
        if was != now:
            yield f"goes from {was} to {now} {label}"
    if old.level != card.level:
        yield f"becomes {_level(card)}"
    if old.attribute != card.attribute and card.attribute:
        yield f"becomes {cardface.attribute_text(card.attribute)}"


def place_of(card: CardState) -> str:
    return wording.place_name(card.controller, card.location, card.sequence).replace(
        "opponent", "the opponent"
    )


def _position(card: CardState) -> str:
    if card.location == c.LOCATION_MZONE and card.position in wording.POSITIONS:
        return wording.POSITIONS[card.position]
    return "face-up" if card.position & c.POS_FACEUP else "face-down"


def _level(card: CardState) -> str:
    return cardface.level_text(card.type, card.level)


def _counters(card: CardState) -> str:
    count = sum(number for _, number in card.counters)
    return f"{count} counter{'s' * (count != 1)}"


def _details(board: Board, card: CardState) -> Iterator[str]:
    if card.location == c.LOCATION_MZONE:
        yield f"{_level(card)}, {card.attack} ATK" + (
            "" if card.type & c.TYPE_LINK else f", {card.defense} DEF"
        )
    yield _position(card)
    if markers := [name for marker, (_, name) in cardface.MARKERS.items() if card.link_markers & marker]:
        yield f"pointing {' and '.join(markers)}"
    if card.negated:
        yield "negated"
    if card.equip_target:
        yield f"equipped to {_names(board, [card.equip_target])}"
    if card.materials:
        yield f"holding {_names(board, card.materials)}"
    if card.counters:
        yield _counters(card)


def _names(board: Board, ids: Iterable[int]) -> str:
    return listed([card.name if (card := board.card(each)) else "a card that is gone" for each in ids])


def listed(names: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
