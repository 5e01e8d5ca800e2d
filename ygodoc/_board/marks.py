"""What is drawn over the cards: arrows, the numbers of Chain Links, and what became of a target."""

from collections.abc import Iterator

from ygodoc import _deferred as later
from ygodoc._board.arrows import arrow, broken_arrow
from ygodoc._board.chain import ShownLink
from ygodoc._board.layout import CELL, Box, Layout
from ygodoc._board.pieces import Piece, as_html, picture, placed
from ygodoc._board.steps import Step
from ygodoc._runner.board import Fate, Moment
from ygoengine import constants as c

_ARROW_HEADS = {"target": 14, "attack": 19, "equip": 0}
_BADGE, _LABEL = 26, 20
_LABELS = {
    Fate.MISSED: later.pgettext("label on a card", "missed"),
    Fate.HIT_ANYWAY: later.pgettext("label on a card", "hit anyway"),
    Fate.LOST: later.pgettext("label on a card", "lost"),
    Fate.UNAFFECTED: later.pgettext("label on a card", "unaffected"),
}


class Marks:
    """Of one step. `boxes` has the place of each card that is drawn."""

    def __init__(self, layout: Layout, step: Step, boxes: dict[int, Box]) -> None:
        self._layout, self._step, self._boxes = layout, step, boxes

    def __iter__(self) -> Iterator[Piece]:
        yield from self._equips_and_attack()
        badges: dict[Box, int] = {}
        labels: dict[int, str] = {}
        for shown in self._step.links:
            has_ended = shown.link not in self._step.pending_links
            source = self._boxes.get(shown.link.card or 0)
            if source and (shown.is_negated or not has_ended):
                earlier = badges[source] = badges.get(source, -1) + 1
                box = Box(source.x + source.width - _BADGE * (earlier + 1) + 8, source.y - 17, _BADGE, _BADGE)
                yield placed("link negated" if shown.is_negated else "link", box, str(shown.link.number))
            yield from self._aims(shown, source, has_ended)
            labels |= {aim.card: _LABELS[Fate.LOST] for aim in shown.aims if aim.is_lost}
            if shown.is_negated and (card := self._step.board.card(shown.link.card)) and not card.negated:
                labels[card.id] = later.pgettext("label on a card", "negated")
        labels |= {card: _LABELS[fate] for card, fate in self._step.fates.items() if fate in _LABELS}
        yield from (self._label(card, text) for card, text in labels.items() if card in self._boxes)

    def _equips_and_attack(self) -> Iterator[Piece]:
        board, boxes = self._step.board, self._boxes
        for card in board.cards:
            if card.id in boxes and card.equip_target in boxes:
                yield self._arrow("equip", boxes[card.id], boxes[card.equip_target])
        if board.attack and (attacker := board.card(board.attack.attacker)) and attacker.id in boxes:
            seat = self._layout.seats[1 - attacker.controller]._replace(width=130)
            if target := boxes.get(board.attack.target) if board.attack.target else seat:
                yield self._arrow("attack", boxes[attacker.id], target)

    def _aims(self, shown: ShownLink, source: Box | None, has_ended: bool) -> Iterator[Piece]:
        """A broken arrow points to where the target was, wherever the card has gone."""
        is_resolving = self._step.moment is Moment.MID_LINK and shown is self._step.links[-1]
        for aim in shown.aims:
            was_unaffected = has_ended and self._step.fates.get(aim.card) is Fate.UNAFFECTED
            is_broken = aim.is_lost or shown.is_negated or was_unaffected
            target = (self._layout.card_boxes(aim.held_on) if aim.is_lost else self._boxes).get(aim.card)
            if not target or (not is_broken and (has_ended or is_resolving)):
                continue
            if not is_broken:
                yield placed("aimed", target.grown(3))
            elif not any(box.overlaps(target) for box in self._boxes.values()):
                yield placed("vacated", target)
            if source and not source.overlaps(target):
                yield self._arrow("broken" if is_broken else "target", source, target)

    def _arrow(self, kind: str, source: Box, target: Box) -> Piece:
        others = tuple(box for box in self._boxes.values() if box not in (source, target))
        mat = Box(0, 0, self._layout.width, self._layout.height)
        if kind == "broken":
            paths = broken_arrow(source, target, others, mat)
        else:
            paths = arrow(source, target, others, mat, _ARROW_HEADS[kind])
        return picture(self._layout, f"arrow {kind}", paths)

    def _label(self, card_id: int, text: str) -> Piece:
        """Across the top of a card. One in a pile is too small for that, so it goes beside it if it can."""
        box, card = self._boxes[card_id], self._step.board.card(card_id)
        place, content = box._replace(height=_LABEL), f"<b>{as_html(text)}</b>"
        if card and not card.location & c.LOCATION_ONFIELD:
            tray = self._layout.trays[card.controller, card.location]
            beside = box._replace(x=box.x + CELL)
            if beside in self._layout.slots(tray) and beside not in self._boxes.values():
                return placed("fate beside", beside._replace(x=box.x + box.width + 4), content)
            place = place._replace(y=box.y - _LABEL + 3)
        return placed("fate", place, content)
