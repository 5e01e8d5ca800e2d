"""Stops a duel at each question that a player in the game would get."""

from collections.abc import Callable

from ygodoc._backends.masks import bits, zone_place
from ygodoc._runner.duel.answers import Answerer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.wording import constant_names
from ygoengine import prompts as p
from ygoengine.constants import LOCATION_MZONE


class AskingAnswerer(Answerer):
    """While it `is_asking`, a zone, a position and an order have no default, and a list may go on."""

    def __init__(self, stage: Stage, on_missing: Callable[[p.Prompt], None], has_open_list: bool) -> None:
        """With `has_open_list`, the last answer holds only the cards that have been clicked so far."""
        super().__init__(stage, on_missing)
        self.is_asking = False
        self._defaults: list[tuple[type, str]] = []
        self.continues_list = False
        self._has_open_list = has_open_list

    def answer(self, prompt: p.Prompt) -> p.Answer:
        if not self.is_asking or self.queue:
            return super().answer(prompt)
        if _is_worth_asking(prompt):
            self._prompt = prompt
            raise self.missing()
        answer = super().answer(prompt)
        if isinstance(prompt, p.SelectZones):
            self._defaults.append((p.SelectZones, f"zones({answer:#x})"))
        elif isinstance(prompt, p.SelectPosition):
            self._defaults.append((p.SelectPosition, f"position({constant_names('POS', prompt.positions)})"))
        return answer

    def defaults_before(self, prompt: p.Prompt) -> tuple[str, ...]:
        """The answers to the unasked questions of its kind just before it, which would take its own."""
        return tuple(answer for kind, answer in self._defaults if isinstance(prompt, kind))

    def _finish(self, prompt: p.ToggleCard) -> p.Answer:
        if self.is_asking and self._has_open_list and not self.queue:
            self.continues_list = True
            raise self.missing()
        return super()._finish(prompt)


def _is_worth_asking(prompt: p.Prompt) -> bool:
    """Where a Spell or Trap is put seldom matters, and would cost a click for each one."""
    if isinstance(prompt, p.SelectZones):
        free = bits(prompt.available)
        is_for_a_monster = any(zone_place(prompt.player, bit)[1] == LOCATION_MZONE for bit in free)
        return len(free) > max(prompt.count, 1) and (is_for_a_monster or not prompt.placing)
    if isinstance(prompt, p.SelectPosition):
        return prompt.positions.bit_count() > 1
    return isinstance(prompt, p.SortCards) and len(prompt.cards) > 1
