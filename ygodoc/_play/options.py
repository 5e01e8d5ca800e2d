"""A question as a list of things to click, and the answer that some clicks make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from ygodoc._backends.masks import bits, flags, zone_place
from ygodoc._deferred import gettext, pgettext
from ygodoc._play.choices import Names, card_string
from ygodoc._runner.duel.answers import Selection, is_legal_selection
from ygodoc._runner.duel.questions import task_of
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.wording import POSITIONS, constant_names, place_name
from ygoengine import prompts as p


class Option(NamedTuple):
    label: str
    """It can be `translated`."""
    lua: str
    """Empty for a card that no variable holds."""
    card: int = 0
    """Its id."""
    zone: tuple[int, int, int] | None = None
    """Its controller, location and sequence."""


@dataclass(frozen=True, slots=True)
class Options:
    """`picks` are indexes into `all`, in the order of the clicks."""

    prompt: p.Prompt
    all: tuple[Option, ...]
    task: str
    """Such as "select 1 card". It can be `translated`, and so can the `caption`."""
    caption: str
    """What a card's own string says of a question for yes or no."""

    @classmethod
    def of(cls, prompt: p.Prompt, stage: Stage) -> "Options":
        caption = ""
        if isinstance(prompt, p.YesNo | p.EffectYesNo):
            caption = card_string(prompt.description, stage)
        return cls(prompt, tuple(_options(prompt, stage)), task_of(prompt, stage.label), caption)

    @property
    def can_cancel(self) -> bool:
        prompt = self.prompt
        if isinstance(prompt, p.SelectZones):
            return prompt.count == 0
        return isinstance(prompt, p.SelectCards | p.SelectTributes | p.ToggleCard) and prompt.cancelable

    def may_repeat(self, picks: Sequence[int], pick: int) -> bool:
        """Each click on a card takes one more of its counters."""
        return isinstance(self.prompt, p.SelectCounters) and picks.count(pick) < self.prompt.available[pick]

    def is_enough(self, picks: Sequence[int]) -> bool:
        if isinstance(self.prompt, Selection):
            return is_legal_selection(self.prompt, picks)
        return len(picks) == self._count()

    def is_final(self, picks: Sequence[int]) -> bool:
        """Whether no further click could belong to the same answer."""
        if isinstance(self.prompt, Selection):
            return self.is_enough(picks) and len(picks) in (self.prompt.maximum, len(self.all))
        return self.is_enough(picks)

    def answer(self, picks: Sequence[int]) -> str:
        words = [self.all[pick].lua for pick in picks]
        match self.prompt:
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                return list_of_cards(words, picks)
            case p.SelectCounters():
                return f"counters({', '.join(str(picks.count(at)) for at in range(len(self.all)))})"
            case p.SortCards():
                return f"order({', '.join(words)})"
            case p.SelectZones():
                return f"zones({'+'.join(words)})"
        return "+".join(words)

    def _count(self) -> int:
        if isinstance(self.prompt, p.SelectCounters | p.SelectZones | p.DeclareRace | p.DeclareAttribute):
            return max(self.prompt.count, 1)
        return len(self.all) if isinstance(self.prompt, p.SortCards) else 1


def list_of_cards(variables: Sequence[str], picks: Sequence[int]) -> str:
    """By their variables, or by their places in the offer if one has none."""
    if not all(variables):
        return f"pick({', '.join(str(pick + 1) for pick in picks)})"
    return variables[0] if len(variables) == 1 else f"{{{', '.join(variables)}}}"


def _options(prompt: p.Prompt, stage: Stage) -> Iterator[Option]:
    match prompt:
        case p.YesNo() | p.EffectYesNo():
            yield from (Option(gettext("Yes"), "true"), Option(gettext("No"), "false"))
        case p.SelectOption():
            for index, description in enumerate(prompt.descriptions):
                label = card_string(description, stage) or gettext("Option {number}").format(number=index)
                yield Option(label, str(index))
        case p.SelectCards() | p.SelectTributes() | p.SelectSum() | p.SelectCounters():
            yield from _cards(prompt.cards, stage)
        case p.ToggleCard():
            yield from _cards(prompt.selectable + prompt.selected, stage)
        case p.SortCards():
            yield from _cards(prompt.cards, stage, by_place=True)
        case p.SelectZones():
            for bit in bits(prompt.available):
                place = zone_place(prompt.player, bit)
                yield Option(place_name(*place), hex(1 << bit), zone=place)
        case p.SelectPosition():
            for flag in flags(prompt.positions):
                yield Option(POSITIONS[flag], f"position({constant_names('POS', flag)})")
        case p.DeclareRace() | p.DeclareAttribute():
            prefix = "RACE" if isinstance(prompt, p.DeclareRace) else "ATTRIBUTE"
            names = (constant_names(prefix, flag) for flag in flags(prompt.available))
            yield from (Option(name, name) for name in names)
        case p.DeclareNumber():
            yield from (Option(str(number), str(number)) for number in prompt.numbers)
        case p.RockPaperScissors():
            yield Option(pgettext("rock-paper-scissors", "Rock"), "2")
            yield Option(pgettext("rock-paper-scissors", "Paper"), "3")
            yield Option(pgettext("rock-paper-scissors", "Scissors"), "1")
        case p.DeclareCard() | p.MainCommand() | p.BattleCommand() | p.ChainWindow():
            pass  # A card's name is typed, and a chance takes a move.
        case _:
            assert_never(prompt)


def _cards(refs: Sequence[p.CardRef], stage: Stage, *, by_place: bool = False) -> Iterator[Option]:
    names = Names(stage)
    for card, ref in zip(stage.identify(refs), refs, strict=True):
        yield Option(stage.label(ref), names.lua(card, ref) if by_place else names.variable(card), card)
