"""Gives random legal answers, and writes each one down the way that an example would."""

from collections.abc import Callable, Sequence
from itertools import combinations, islice
from random import Random
from typing import assert_never, cast

from ygodoc._backends.masks import flags
from ygodoc._deferred import gettext
from ygodoc._runner.duel.answers import Answerer, Selection, is_legal_selection
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.results import Cause, ExampleError
from ygodoc._runner.wording import constant_names
from ygoengine import constants as c
from ygoengine import prompts as p

MOST_ANSWERS = 300
_MOST_SELECTIONS_TRIED = 20_000
_ODDS_OF_YES = 0.75
_ODDS_OF_FINISHING = 0.6


class Guesser(Answerer):
    """The seeds that users of `compare` have saved depend on each number that this draws."""

    def __init__(
        self, stage: Stage, random: Random, dealt: Sequence[int], on_answer: Callable[[], None]
    ) -> None:
        """`on_answer` is called once an answer is written down, before the duel gets it."""
        super().__init__(stage)
        self._on_answer = on_answer
        self.written: list[str] = []
        """The answers since the list was last replaced."""
        self.variables = {card: f"c{card}" for card in range(1, len(dealt) + 1)}
        """By id, what the set-up calls its cards. A Token has no variable."""
        self._random = random
        self._dealt = dealt
        """The passcodes of the set-up, in order of id."""
        self._picks: list[tuple[int, int]] = []
        """The place in the prompt and the id of each card of a selection that goes card by card."""
        self._answers_given = 0

    def answer(self, prompt: p.Prompt) -> p.Answer:
        self._answers_given += 1
        if self._answers_given > MOST_ANSWERS:
            raise self._too_many_questions()
        if isinstance(prompt, p.ToggleCard):
            answer = self._answer_toggle(prompt)
        else:
            self._picks = []
            answer = self._guess(prompt)
            self._write_down(prompt, answer)
        self._on_answer()
        return answer

    def end_selection(self) -> None:
        self._picks = []

    def _too_many_questions(self) -> ExampleError:
        return stuck()

    def _guess(self, prompt: p.Prompt) -> p.Answer:
        random = self._random
        match prompt:
            case p.YesNo() | p.EffectYesNo():
                return random.random() < _ODDS_OF_YES
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                return self._selection(prompt)
            case p.ToggleCard():
                return self._guess_toggle(prompt)
            case p.SelectZones():
                return self._some_bits(prompt.available, max(prompt.count, 1))
            case p.SelectPosition():
                return self._some_bits(prompt.positions, 1)
            case p.SortCards():
                return self._order(prompt)
            case p.SelectCounters():
                units = [index for index, most in enumerate(prompt.available) for _ in range(most)]
                taken = random.sample(units, min(prompt.count, len(units)))
                return tuple(map(taken.count, range(len(prompt.cards))))
            case p.DeclareNumber():
                return prompt.numbers.index(random.choice(prompt.numbers))
            case p.SelectOption():
                return random.randrange(len(prompt.descriptions))
            case p.DeclareRace() | p.DeclareAttribute():
                known = c.RACE_ALL if isinstance(prompt, p.DeclareRace) else c.ATTRIBUTE_ALL
                return self._some_bits(prompt.available & known, prompt.count)
            case p.DeclareCard():
                return self._card_name(prompt)
            case p.RockPaperScissors():
                return random.randint(1, 3)
            case p.MainCommand() | p.BattleCommand() | p.ChainWindow():
                raise TypeError("A chance to act takes a move, not an answer.")
            case _:
                assert_never(prompt)

    def _some_bits(self, mask: int, count: int) -> int:
        free = flags(mask)
        return sum(self._random.sample(free, min(count, len(free))))

    def _selection(self, prompt: Selection) -> tuple[int, ...] | None:
        order = self._preference(prompt.cards)
        if isinstance(prompt, p.SelectCards):
            return tuple(order[: self._random.randint(prompt.minimum, prompt.maximum)])
        sizes = self._random.sample(range(len(order) + 1), len(order) + 1)
        for size in sizes:
            for chosen in islice(combinations(order, size), _MOST_SELECTIONS_TRIED // len(sizes)):
                if is_legal_selection(prompt, chosen):
                    return chosen
        raise stuck()

    def _preference(self, cards: Sequence[p.CardRef]) -> list[int]:
        """Their places in the offer, in the order in which to take them."""
        return self._random.sample(range(len(cards)), len(cards))

    def _order(self, prompt: p.SortCards) -> p.Answer:
        ids = self.stage.identify(prompt.cards)
        if not all(card in self.variables for card in ids):
            raise stuck()
        return tuple(map(self._random.sample(ids, len(ids)).index, ids))

    def _card_name(self, prompt: p.DeclareCard) -> int:
        named = [code for code in prompt.opcodes if self.stage.cards.card(code)]
        return self._random.choice(named if c.OPCODE_OR in prompt.opcodes and named else self._dealt)

    def _guess_toggle(self, prompt: p.ToggleCard) -> p.Answer:
        if prompt.finishable and (
            not prompt.selectable or (self._picks and self._random.random() < _ODDS_OF_FINISHING)
        ):
            return None
        if not prompt.selectable:
            raise stuck()
        return self._random.randrange(len(prompt.selectable))

    def _answer_toggle(self, prompt: p.ToggleCard) -> p.Answer:
        """It never takes a card back, so it tells one selection from the next as `Answerer` does."""
        ids = self.stage.identify(prompt.selectable + prompt.selected)
        if not (self._picks and self._picks[-1][1] in ids[len(prompt.selectable) :]):
            self._picks = []
            self.written.append("{}")
        index = self._guess(prompt)
        if isinstance(index, int):
            self._picks.append((index, ids[index]))
            self.written[-1] = self._cards_text(self._picks)
            return index
        if not prompt.finishable:
            self.written[-1:] = [*(self.written[-1:] if self._picks else ()), "cancel()"]
        self._picks = []
        return None

    def _write_down(self, prompt: p.Prompt, answer: p.Answer) -> None:
        number, numbers = cast(int, answer), cast(tuple[int, ...], answer)
        match prompt:
            case _ if answer is None:
                text = "cancel()"
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                ids = self.stage.identify(prompt.cards)
                text = self._cards_text([(index, ids[index]) for index in numbers])
            case p.SelectZones():
                text = f"zones({number:#x})"
            case p.SelectPosition():
                text = f"position({constant_names('POS', number)})"
            case p.SortCards():
                places = sorted(range(len(numbers)), key=numbers.__getitem__)
                ids = self.stage.identify(prompt.cards)
                names = self._names([ids[place] for place in places])
                text = f"order({', '.join(names or [str(place + 1) for place in places])})"
            case p.SelectCounters():
                text = f"counters({', '.join(map(str, numbers))})"
            case p.DeclareNumber():
                text = str(prompt.numbers[number])
            case _:
                text = str(answer).lower()
        self.written.append(text)

    def _names(self, cards: list[int]) -> list[str] | None:
        """None unless each has a variable."""
        return [self.variables[card] for card in cards] if set(cards) <= self.variables.keys() else None

    def _cards_text(self, picks: list[tuple[int, int]]) -> str:
        names = self._names([card for _, card in picks])
        if names is None:
            return f"pick({', '.join(str(index + 1) for index, _ in picks)})"
        return names[0] if len(names) == 1 else f"{{{', '.join(names)}}}"


def stuck() -> ExampleError:
    return ExampleError(Cause.PLAY, gettext("The random player found no answer."))
