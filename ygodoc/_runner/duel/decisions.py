"""`show_decisions()`: prints each decision that the duel asks for, after what has changed on the board."""

from collections.abc import Iterator
from dataclasses import fields
from functools import lru_cache

from ygodoc._runner.board import Board, CardState
from ygodoc._runner.duel import windows
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.wording import SIDES, constant_names
from ygoengine import prompts as p
from ygoengine.constants import LOCATION_OVERLAY

_CARD_FIELDS = tuple(field.name for field in fields(CardState) if field.name not in ("id", "name"))
_FAMILIES = {
    "location": "LOCATION",
    "position": "POS",
    "type": "TYPE",
    "attribute": "ATTRIBUTE",
    "race": "RACE",
    "phase": "PHASE",
    "positions": "POS",
}
_MASKS = ("available", "linked_zones", "link_markers", "counter")

_Facts = dict[str, dict[str, object]]
"""The fields of the duel and of each card, by subject."""


class DecisionLog:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._known: _Facts | None = None

    def start(self, *, is_playing: bool) -> None:
        """Started in the set-up, it shows the whole board at the first decision."""
        self._known = _facts(self._stage.board()) if is_playing else {}

    def note(self, prompt: p.Prompt) -> None:
        if self._known is None or self._is_idle_window(prompt):
            return
        self._show(" ".join([SIDES[prompt.player], f"{type(prompt).__name__}:", *self._options(prompt)]))

    def note_end(self, winner: int) -> None:
        if self._known is not None:
            self._show(f"end: winner={winner}")

    def _is_idle_window(self, prompt: p.Prompt) -> bool:
        """With nothing on offer and no chain open, there is nothing to decide."""
        is_empty = isinstance(prompt, p.ChainWindow) and not windows.offers(prompt)
        return is_empty and self._stage.chain_id() is None

    def _show(self, decision: str) -> None:
        before, self._known = self._known or {}, _facts(self._stage.board())
        lines = [f"{subject}: exists=false" for subject in before if subject not in self._known]
        for subject, now in self._known.items():
            old = before.get(subject, {})
            if now != old:
                changed = (_fact(key, value) for key, value in now.items() if old.get(key) != value)
                lines.append(f"{subject}: {' '.join(changed)}")
        self._stage.bridge.show("\n".join([*lines, decision]))

    def _options(self, prompt: p.Prompt) -> Iterator[str]:
        for field in fields(prompt):
            value = getattr(prompt, field.name)
            if field.name == "offers" and isinstance(prompt, windows.Chance):
                value = tuple(windows.offers(prompt).values())
            if isinstance(value, p.CardRef):
                value = (value,)
            if isinstance(value, tuple) and value and isinstance(value[0], p.CardRef | p.Offer):
                yield f"{field.name}=[{', '.join(map(self._option, value))}]"
            elif field.name != "player" and value != () and value is not False:
                yield _fact(field.name, value)

    def _option(self, option: p.CardRef | p.Offer) -> str:
        if isinstance(option, p.Offer):
            kind = "" if option.kind is p.OfferKind.CARD else f" {option.kind.value}"
            description = f" description {option.description}" if option.description else ""
            return self._option(option.card) + description + kind + (" forced" if option.forced else "")
        if not option.code:
            return "no card"
        index = option.material_index if option.location & LOCATION_OVERLAY else option.sequence
        label = self._stage.label(option)
        # The label of a card in a pile lacks its index.
        return label if label.endswith(f" {index})") else f"{label[:-1]} {index})"


def _facts(board: Board) -> _Facts:
    facts: _Facts = {
        "duel": {
            "turn": board.turn,
            "turn_player": board.turn_player,
            "phase": board.phase,
            "life_points": board.life_points,
            "linked_zones": board.linked_zones,
            "attack": (board.attack.attacker, board.attack.target) if board.attack else (),
            "chain": tuple((link.card, link.player, link.targets) for link in board.chain),
        }
    }
    for card in board.cards:
        facts[f"#{card.id} {card.name}"] = _card_facts(card)
    return facts


@lru_cache(maxsize=256)
def _card_facts(card: CardState) -> dict[str, object]:
    return {name: getattr(card, name) for name in _CARD_FIELDS}


def _fact(key: str, value: object) -> str:
    if type(value) is int and key in _FAMILIES:
        return f"{key}={constant_names(_FAMILIES[key], value)}"
    if type(value) is int and key in _MASKS:
        return f"{key}={value:#x}"
    return f"{key}={str(value).lower().replace(' ', '').replace(',)', ')')}"
