"""Gives random legal answers, and writes each one down the way that an example would."""

from collections.abc import Callable, Sequence
from itertools import combinations, islice
from random import Random
from typing import assert_never

from ygodoc._backends.masks import flags
from ygodoc._runner.duel.answers import Answerer, Selection, is_legal_selection
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.results import Cause, ExampleError
from ygodoc._runner.wording import constant_names
from ygoengine import constants as c
from ygoengine import prompts as p

_MOST_ANSWERS = 300
_MOST_SELECTIONS_TRIED = 20_000
_ODDS_OF_YES = 0.75
_ODDS_OF_FINISHING = 0.6


class Guesser(Answerer):
    def __init__(
        self, stage: Stage, random: Random, dealt: Sequence[int], on_answer: Callable[[], None]
    ) -> None:
        """`on_answer` is called once an answer is written down, before the duel gets it."""
        super().__init__(stage)
        self._on_answer = on_answer
        self.written: list[str] = []
        """The answers since the list was last replaced."""
        self._random = random
        self._dealt = dealt
        """The passcodes of the set-up, in order of id."""
        self._picks: list[tuple[int, int]] = []
        """The place in the prompt and the id of each card of a selection that goes card by card."""
        self._answers_given = 0

    def answer(self, prompt: p.Prompt) -> p.Answer:
        self._answers_given += 1
        if self._answers_given > _MOST_ANSWERS:
            raise _stuck()
        if isinstance(prompt, p.ToggleCard):
            answer = self._guess_toggle(prompt)
        else:
            self._picks = []
            answer, text = self._guess(prompt)
            self.written.append(text)
        self._on_answer()
        return answer

    def end_selection(self) -> None:
        self._picks = []

    def _guess(self, prompt: p.Prompt) -> tuple[p.Answer, str]:
        random = self._random
        match prompt:
            case p.YesNo() | p.EffectYesNo():
                yes = random.random() < _ODDS_OF_YES
                return yes, str(yes).lower()
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                chosen = self._selection(prompt)
                ids = self.stage.identify(prompt.cards)
                return chosen, self._cards_text([(index, ids[index]) for index in chosen])
            case p.SelectZones():
                mask = self._some_bits(prompt.available, max(prompt.count, 1))
                return mask, f"zones({mask:#x})"
            case p.SelectPosition():
                position = self._some_bits(prompt.positions, 1)
                return position, f"position({constant_names('POS', position)})"
            case p.SortCards():
                return self._order(prompt)
            case p.SelectCounters():
                units = [index for index, most in enumerate(prompt.available) for _ in range(most)]
                taken = random.sample(units, min(prompt.count, len(units)))
                counts = tuple(map(taken.count, range(len(prompt.cards))))
                return counts, f"counters({', '.join(map(str, counts))})"
            case p.DeclareNumber():
                number = random.choice(prompt.numbers)
                return prompt.numbers.index(number), str(number)
            case p.SelectOption():
                value = random.randrange(len(prompt.descriptions))
            case p.DeclareRace() | p.DeclareAttribute():
                known = c.RACE_ALL if isinstance(prompt, p.DeclareRace) else c.ATTRIBUTE_ALL
                value = self._some_bits(prompt.available & known, prompt.count)
            case p.DeclareCard():
                named = [code for code in prompt.opcodes if self.stage.cards.card(code)]
                value = random.choice(named if c.OPCODE_OR in prompt.opcodes and named else self._dealt)
            case p.RockPaperScissors():
                value = random.randint(1, 3)
            case p.MainCommand() | p.BattleCommand() | p.ChainWindow() | p.ToggleCard():
                raise TypeError("A chance to act takes a move, and `_guess_toggle` selects card by card.")
            case _:
                assert_never(prompt)
        return value, str(value)

    def _some_bits(self, mask: int, count: int) -> int:
        free = flags(mask)
        return sum(self._random.sample(free, min(count, len(free))))

    def _selection(self, prompt: Selection) -> tuple[int, ...]:
        order = self._random.sample(range(len(prompt.cards)), len(prompt.cards))
        if isinstance(prompt, p.SelectCards):
            return tuple(order[: self._random.randint(prompt.minimum, prompt.maximum)])
        sizes = self._random.sample(range(len(order) + 1), len(order) + 1)
        for size in sizes:
            for chosen in islice(combinations(order, size), _MOST_SELECTIONS_TRIED // len(sizes)):
                if is_legal_selection(prompt, chosen):
                    return chosen
        raise _stuck()

    def _order(self, prompt: p.SortCards) -> tuple[p.Answer, str]:
        ids = self.stage.identify(prompt.cards)
        if not all(map(self.has_name, ids)):
            raise _stuck()
        order = self._random.sample(ids, len(ids))
        return tuple(map(order.index, ids)), f"order({', '.join(f'c{card}' for card in order)})"

    def _guess_toggle(self, prompt: p.ToggleCard) -> p.Answer:
        """It never takes a card back, so it tells one selection from the next as `Answerer` does."""
        ids = self.stage.identify(prompt.selectable + prompt.selected)
        goes_on = bool(self._picks) and self._picks[-1][1] in ids[len(prompt.selectable) :]
        if not goes_on:
            self._picks = []
            self.written.append("{}")
        if prompt.finishable and (
            not prompt.selectable or (goes_on and self._random.random() < _ODDS_OF_FINISHING)
        ):
            self._picks = []
            return None
        if not prompt.selectable:
            raise _stuck()
        index = self._random.randrange(len(prompt.selectable))
        self._picks.append((index, ids[index]))
        self.written[-1] = self._cards_text(self._picks)
        return index

    def has_name(self, card: int) -> bool:
        """A Token has no variable in the set-up."""
        return 0 < card <= len(self._dealt)

    def _cards_text(self, picks: list[tuple[int, int]]) -> str:
        if not all(self.has_name(card) for _, card in picks):
            return f"pick({', '.join(str(index + 1) for index, _ in picks)})"
        names = ", ".join(f"c{card}" for _, card in picks)
        return names if len(picks) == 1 else f"{{{names}}}"


def _stuck() -> ExampleError:
    return ExampleError(Cause.PLAY, "The random player found no answer.")
