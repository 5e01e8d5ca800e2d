"""A board, and what changed on it, in plain sentences of the language in use."""

from collections.abc import Iterable, Iterator, Sequence

from ygodoc._board import cardface
from ygodoc._board.layout import zones_in_mask
from ygodoc._deferred import translated
from ygodoc._messages import gettext, ngettext, pgettext
from ygodoc._runner import wording
from ygodoc._runner.board import Board, CardState
from ygoengine import constants as c

_USUAL_LIFE_POINTS = 8000


def describe_board(board: Board) -> Iterator[str]:
    for player in (0, 1):
        if (points := board.life_points[player]) != _USUAL_LIFE_POINTS:
            sentence = gettext("The opponent's LP: {points}.") if player else gettext("Your LP: {points}.")
            yield sentence.format(points=points)
        holds = gettext("The opponent's {zone}: {cards}.") if player else gettext("Your {zone}: {cards}.")
        for card in board.cards_in(player, c.LOCATION_ONFIELD):
            details = _clauses(_details(board, card))
            yield holds.format(
                zone=translated(wording.zone_name(card.location, card.sequence)),
                cards=gettext("{card} ({details})").format(card=card.name, details=details),
            )
        for location, pile in wording.PILES.items():
            if cards := board.cards_in(player, location):
                yield holds.format(zone=translated(pile), cards=_items(card.name for card in cards))


def describe_mask(mask: int, viewer: int) -> str:
    zones = _items(translated(wording.place_name(*zone)) for _, zone in zones_in_mask(mask, viewer))
    sentence = gettext("{mask}, seen by you: {zones}.")
    if viewer:
        sentence = gettext("{mask}, seen by the opponent: {zones}.")
    return sentence.format(mask=hex(mask), zones=zones or gettext("no zone"))


def changes(before: Board, after: Board) -> Iterator[tuple[int | None, str]]:
    """Each sentence comes with the id of the card that it is about, if any."""
    if (before.turn, before.phase) != (after.turn, after.phase) and after.phase in wording.PHASES:
        sentence = gettext("Your turn, {phase}.")
        if after.turn_player:
            sentence = gettext("The opponent's turn, {phase}.")
        yield None, sentence.format(phase=translated(wording.PHASES[after.phase]))
    if after.attack and after.attack != before.attack:
        attacker, target = _names(after, [after.attack.attacker]), after.attack.target
        if target:
            sentence = gettext("{card} attacks {target}.")
            yield None, sentence.format(card=attacker, target=_names(after, [target]))
        else:
            yield None, gettext("{card} attacks directly.").format(card=attacker)
    earlier = {card.id: card for card in before.cards}
    for card in after.cards:
        old = earlier.pop(card.id, None)
        if old != card and (events := list(_card_changes(after, old, card))):
            # Translators: {events} is one or more of the messages with the context "what a card does".
            yield card.id, gettext("{card} {events}.").format(card=card.name, events=_clauses(events))
    for card in earlier.values():
        yield None, gettext("{card} leaves the duel.").format(card=card.name)
    for player, (was, now) in enumerate(zip(before.life_points, after.life_points, strict=True)):
        if now != was:
            sentence = gettext("Your LP go from {was} to {now}.")
            if player:
                sentence = gettext("The opponent's LP go from {was} to {now}.")
            yield None, sentence.format(was=was, now=now)


def _card_changes(board: Board, old: CardState | None, card: CardState) -> Iterator[str]:
    if old is None or _place(old) != _place(card):
        yield _move(card, is_new=old is None)
    if old is None:
        return
    if old.location == card.location:
        if card.location & c.LOCATION_ONFIELD:
            yield from _changes_on_the_field(old, card)
        yield from _changes_of_stats(old, card)
    if card.equip_target and card.equip_target != old.equip_target:
        event = pgettext("what a card does", "is equipped to {card}")
        yield event.format(card=_names(board, [card.equip_target]))


def _move(card: CardState, is_new: bool) -> str:
    if card.location == c.LOCATION_OVERLAY:
        return pgettext("what a card does", "becomes Xyz material")
    is_down = card.location & c.LOCATION_ONFIELD and card.position & c.POS_FACEDOWN
    if is_new and is_down:
        event = pgettext("what a card does", "appears face-down in {place}")
    elif is_new:
        event = pgettext("what a card does", "appears in {place}")
    elif is_down:
        event = pgettext("what a card does", "goes face-down to {place}")
    else:
        event = pgettext("what a card does", "goes to {place}")
    return event.format(place=place_of(card))


def _changes_on_the_field(old: CardState, card: CardState) -> Iterator[str]:
    if _position(old) != (position := _position(card)):
        event = pgettext("what a card does", "turns {position}")
        if card.location == c.LOCATION_MZONE:
            event = pgettext("what a card does", "changes to {position}")
        yield event.format(position=position)
    if old.summoning and not card.summoning:
        # Translators: By any kind of Summon.
        yield pgettext("what a card does", "is Summoned")
    if card.negated and not old.negated:
        yield pgettext("what a card does", "has its effects negated")
    if old.negated and not card.negated:
        yield pgettext("what a card does", "is no longer negated")
    if old.counters != card.counters:
        yield pgettext("what a card does", "has {counters}").format(counters=counters_on(card))


def _changes_of_stats(old: CardState, card: CardState) -> Iterator[str]:
    if old.attack != card.attack:
        event = pgettext("what a card does", "goes from {was} to {now} ATK")
        yield event.format(was=old.attack, now=card.attack)
    if old.defense != card.defense:
        event = pgettext("what a card does", "goes from {was} to {now} DEF")
        yield event.format(was=old.defense, now=card.defense)
    if old.level != card.level:
        yield pgettext("what a card does", "becomes {level}").format(level=_level(card))
    if old.attribute != card.attribute and card.attribute:
        event = pgettext("what a card does", "becomes {attribute}")
        yield event.format(attribute=cardface.attribute_text(card.attribute))


def place_of(card: CardState) -> str:
    return translated(_place(card))


def _place(card: CardState) -> str:
    return wording.place_name(card.controller, card.location, card.sequence, in_prose=True)


def _position(card: CardState) -> str:
    if card.location == c.LOCATION_MZONE and card.position in wording.POSITIONS:
        return translated(wording.POSITIONS[card.position])
    return gettext("face-up") if card.position & c.POS_FACEUP else gettext("face-down")


def _level(card: CardState) -> str:
    return cardface.level_text(card.type, card.level)


def counters_on(card: CardState) -> str:
    count = sum(number for _, number in card.counters)
    return ngettext("{count} counter", "{count} counters", count).format(count=count)


def _details(board: Board, card: CardState) -> Iterator[str]:
    if card.location == c.LOCATION_MZONE:
        yield _level(card)
        yield pgettext("about a card", "{points} ATK").format(points=card.attack)
        if not card.type & c.TYPE_LINK:
            yield pgettext("about a card", "{points} DEF").format(points=card.defense)
    yield _position(card)
    if card.link_markers and (markers := cardface.marker_names(card.link_markers)):
        directions = pgettext("between Link Markers", " and ").join(markers)
        yield pgettext("about a card", "pointing {directions}").format(directions=directions)
    if card.negated:
        yield pgettext("about a card", "negated")
    if card.equip_target:
        yield pgettext("about a card", "equipped to {card}").format(card=_names(board, [card.equip_target]))
    if card.materials:
        # Translators: As Xyz materials.
        yield pgettext("about a card", "holding {cards}").format(cards=_names(board, card.materials))
    if card.counters:
        yield counters_on(card)


def _names(board: Board, ids: Iterable[int]) -> str:
    return listed([name_of(board.card(each)) for each in ids])


def name_of(card: CardState | None) -> str:
    return card.name if card else gettext("a card that is gone")


def listed(names: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    if len(names) < 2:
        return "".join(names)
    return pgettext("names of cards", "{others} and {last}").format(others=_items(names[:-1]), last=names[-1])


def in_a_row(sentences: Iterable[str]) -> str:
    return translated(wording.SENTENCE_GAP).join(sentences)


def _items(items: Iterable[str]) -> str:
    return translated(wording.COMMA).join(items)


def _clauses(clauses: Iterable[str]) -> str:
    return pgettext("between clauses", ", ").join(clauses)
