"""The pieces that a frame is drawn from. A piece that several frames share is written to the page once."""

from collections.abc import Iterator
from functools import lru_cache
from gettext import NullTranslations
from html import escape
from typing import NamedTuple

from ygodoc import _deferred as later
from ygodoc._board import cardface
from ygodoc._board.language import language_attribute, width_of
from ygodoc._board.layout import FIELD_SEQUENCE, LINE, TRAYS, Box, Layout, Zone, zones_in_mask
from ygodoc._board.steps import Step
from ygodoc._board.words import counters_on
from ygodoc._deferred import translated
from ygodoc._messages import gettext, ngettext, pgettext, translations_in_use
from ygodoc._runner import wording
from ygodoc._runner.board import CardState
from ygoengine import constants as c

# Triangles around a card, in a picture that reaches a little beyond it.
_MARKER_PATHS = {
    c.LINK_MARKER_TOP_LEFT: "M2 2h18L2 20z",
    c.LINK_MARKER_TOP: "M45-2l12 11H33z",
    c.LINK_MARKER_TOP_RIGHT: "M88 2v18L70 2z",
    c.LINK_MARKER_LEFT: "M-1 54l11-12v24z",
    c.LINK_MARKER_RIGHT: "M91 54L80 42v24z",
    c.LINK_MARKER_BOTTOM_LEFT: "M2 106V88l18 18z",
    c.LINK_MARKER_BOTTOM: "M45 110l12-11H33z",
    c.LINK_MARKER_BOTTOM_RIGHT: "M88 106H70l18-18z",
}
# What fits on a card at the usual size, even in a wide font.
_LETTERS_OF_A_NAME, _LETTERS_OF_A_WORD = 19, 7
_MEANINGS = {
    "link": later.pgettext("key to the marks", "Chain Link"),
    "aimed": later.pgettext("key to the marks", "Target"),
    "arrow broken": later.pgettext("key to the marks", "Lost"),
    "arrow attack": later.pgettext("key to the marks", "Attack"),
    "arrow equip": later.pgettext("key to the marks", "Equipped to"),
    "linked": later.pgettext("key to the marks", "Linked zone"),
    "masked": later.pgettext("key to the marks", "In the mask"),
    "changed": later.pgettext("key to the marks", "Changed"),
}


class Piece(NamedTuple):
    tag: str
    attributes: str
    content: str = ""


def as_html(text: str) -> str:
    return escape(translated(text), quote=False)


def placed(classes: str, box: Box, content: str = "", attributes: str = "") -> Piece:
    style = f"--x:{box.x};--y:{box.y};--w:{box.width};--h:{box.height}"
    return Piece("div", f'class="{classes}" style="{style}"{attributes}', content)


def picture(layout: Layout, classes: str, content: str) -> Piece:
    view = f'viewBox="0 0 {layout.width} {layout.height}" preserveAspectRatio="none"'
    return Piece("svg", f'class="{classes}" {view}', content)


def key_piece(piece: Piece) -> Piece | None:
    """The entry that explains a mark, in the key below the board."""
    classes = piece.attributes.split('"')[1]
    if classes not in _MEANINGS:
        return None
    return Piece("span", f'class="{classes.split()[-1]}"', as_html(_MEANINGS[classes]))


def empty_mat(layout: Layout) -> Iterator[Piece]:
    for box, zones in layout.rows():
        yield placed("zones", box, _row_of_zones(tuple(zones), translations_in_use()))
    for (_, location), tray in layout.trays.items():
        yield placed("tray", tray, as_html(TRAYS[location]))


@lru_cache(maxsize=64)
def _row_of_zones(zones: tuple[Zone | None, ...], _language: NullTranslations) -> str:
    return "".join(map(_zone, zones))


def _zone(zone: Zone | None) -> str:
    if zone is None:
        return "<i></i>"
    if zone.location == c.LOCATION_MZONE:
        # Translators: Short for Monster Zone.
        label = pgettext("label of a zone", "M{sequence}")
    elif zone.sequence != FIELD_SEQUENCE:
        # Translators: Short for Spell & Trap Zone.
        label = pgettext("label of a zone", "S{sequence}")
    elif zone.player:
        label = pgettext("label of a zone", "Opp. Field")
    else:
        label = pgettext("label of a zone", "Your Field")
    label = escape(label.format(sequence=zone.sequence), quote=False)
    return f"<i data-zone={zone.player}-{zone.location}-{zone.sequence}>{label}</i>"


def frame_pieces(
    layout: Layout, step: Step, boxes: dict[int, Box], first_seen: dict[int, CardState]
) -> Iterator[Piece]:
    """Stats are coloured by how they differ from those in `first_seen`."""
    board = step.board
    yield from (_seat(layout, step, player) for player in (1, 0))
    yield from _zone_lights(layout, step)
    for card in board.cards:
        if box := boxes.get(card.id):
            is_passing = step.moment.is_midway and card.id in step.changed
            yield _card(card, box, first_seen[card.id], translations_in_use(), has_stats=not is_passing)
            if card.id in step.changed:
                yield placed("changed", box.grown(1))
    for (player, location), tray in layout.trays.items():
        if unseen := sum(card.id not in boxes for card in board.cards_in(player, location)):
            yield placed("more", tray, f"+{unseen}")


def _seat(layout: Layout, step: Step, player: int) -> Piece:
    board, points = step.board, step.board.life_points[player]
    turn = (
        (board.turn, board.phase) if board.turn_player == player and board.phase in wording.PHASES else None
    )
    content = _seat_text(
        player, points, points - step.earlier_life_points[player], turn, translations_in_use()
    )
    return placed("seat opp" if player else "seat", layout.seats[player], content)


@lru_cache(maxsize=16)
def _seat_text(
    player: int, points: int, gain: int, turn: tuple[int, int] | None, _language: NullTranslations
) -> str:
    name = pgettext("player", "Opponent") if player else pgettext("player", "You")
    life_points = gettext("{points} LP").format(points=points)
    content = f"<b>{as_html(name)}</b><i>{as_html(life_points)}</i>"
    if gain:
        content += f"<u>{gain:+}</u>"
    if turn:
        number, phase = turn
        text = gettext("Turn {turn} · {phase}").format(turn=number, phase=translated(wording.PHASES[phase]))
        content += f"<small>{as_html(text)}</small>"
    return content


def _zone_lights(layout: Layout, step: Step) -> Iterator[Piece]:
    if step.mask:
        bits: dict[Box, int] = {}
        for bit, zone in zones_in_mask(*step.mask):
            box = layout.zone_box(zone)
            bits[box] = bits.get(box, 0) | bit
        for box, value in bits.items():
            yield placed("masked", box)
            # Below the zone's number, and over a card's heading.
            yield placed("bit", Box(box.x, box.y + LINE + 1, box.width, LINE + 2), f"<b>{value:#x}</b>")
        return
    linked: set[Zone] = {zone for card in step.board.cards for _, zone in zones_in_mask(card.linked_zones, 0)}
    yield from (placed("linked", box) for box in sorted({layout.zone_box(zone) for zone in linked}))


@lru_cache(maxsize=64)
def _card(
    card: CardState, box: Box, original: CardState, _language: NullTranslations, *, has_stats: bool
) -> Piece:
    """Most cards look the same from one frame to the next."""
    classes = f"card {cardface.frame_classes(card.type)} {cardface.art_class(card.type, card.attribute)}"
    language = language_attribute(card.name)
    words = () if language else card.name.split()  # Those languages break a line anywhere.
    is_long = width_of(card.name) > _LETTERS_OF_A_NAME or any(
        len(word) > _LETTERS_OF_A_WORD for word in words
    )
    content = f"<b{' class=long' if is_long else ''}{language}>{escape(card.name)}</b>"
    if card.position & c.POS_FACEDOWN and card.location & (c.LOCATION_ONFIELD | c.LOCATION_REMOVED):
        classes += " down"
    elif card.location & c.LOCATION_ONFIELD:
        classes += " sideways" * (box.width > box.height)
        heading, foot = _face(card, original) if has_stats else ("", "")
        content = f"<small>{as_html(heading)}</small>{content}<i>{foot}</i>"
        if card.link_markers and card.location == c.LOCATION_MZONE:
            content += _markers(card)
    if not card.location & c.LOCATION_ONFIELD:
        classes += " chip"
    elif tags := list(_tags(card)):
        content += f"<u>{'<br>'.join(map(as_html, tags))}</u>"
    if card.negated:
        classes += " negated"
    return placed(classes, box, content, f' data-card="{card.id}"')


def _face(card: CardState, original: CardState) -> tuple[str, str]:
    """The text of its heading, and the HTML of its foot."""
    if card.location == c.LOCATION_SZONE and original.type & c.TYPE_PENDULUM and not card.equip_target:
        scale = pgettext("on a card", "Scale {scale}").format(scale=card.left_scale)
        return pgettext("kind of card", "Pendulum"), as_html(scale)
    if card.location == c.LOCATION_SZONE:
        kind, spell_or_trap = cardface.spell_or_trap_kind(card.type)
        return kind, as_html(spell_or_trap)

    def stat(now: int, before: int) -> str:
        return str(now) if now == before else f"<s class={'up' if now > before else 'low'}>{now}</s>"

    attack = stat(card.attack, original.attack)
    if card.type & c.TYPE_LINK:
        return cardface.level_text(card.type, card.level), attack
    level = f"★{card.level}"
    if card.type & c.TYPE_XYZ:
        # Translators: Short for Rank.
        level = pgettext("on a card", "R{rank}").format(rank=card.level)
    return (
        f"{level} {cardface.attribute_text(card.attribute)}",
        f"{attack}/{stat(card.defense, original.defense)}",
    )


def _markers(card: CardState) -> str:
    path = "".join(shape for marker, shape in _MARKER_PATHS.items() if card.link_markers & marker)
    # The opponent's cards face them, so their markers point the other way.
    turned = ' transform="rotate(180 45 54)"' if card.controller else ""
    return f'<svg viewBox="0 0 90 108" preserveAspectRatio="none"><path d="{path}"{turned}/></svg>'


def _tags(card: CardState) -> Iterator[str]:
    if card.summoning:
        # Translators: It is being Summoned.
        yield pgettext("label on a card", "Summoning")
    if card.negated:
        yield pgettext("label on a card", "negated")
    if count := len(card.materials):
        yield ngettext("{count} material", "{count} materials", count).format(count=count)
    if any(count for _, count in card.counters):
        yield counters_on(card)
