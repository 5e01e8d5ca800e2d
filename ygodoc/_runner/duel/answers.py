"""Answers the duel's questions from the example's queue."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, assert_never

from ygodoc._backends.masks import bits, flags, zone_sequence
from ygodoc._deferred import gettext
from ygodoc._runner.duel import why_not
from ygodoc._runner.duel.questions import describe_question
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.reasons import as_text
from ygodoc._runner.results import AnswerError, Cause, ExampleError
from ygodoc._runner.wording import COMMA, LINE_BREAK
from ygoengine import prompts as p
from ygoengine import sums
from ygoengine.constants import LOCATION_DECK

Selection: TypeAlias = p.SelectCards | p.SelectTributes | p.SelectSum
"""A question that takes all its cards at once."""


@dataclass(frozen=True, slots=True)
class Given:
    """An answer as the example wrote it. Cards are ids."""

    kind: str
    """Such as `cards`, `boolean` or `zone`: see lua/moves.lua."""
    values: tuple[int, ...]
    text: str
    line: int


class Answerer:
    def __init__(self, stage: Stage, on_missing: Callable[[p.Prompt], None] | None = None) -> None:
        """`on_missing` gets the question that the queue has no answer for, while the duel still waits."""
        self.stage = stage
        self._on_missing = on_missing
        self.queue: deque[Given] = deque()
        self.last_selection: list[int] = []
        self._prompt: p.Prompt | None = None
        self._given: Given | None = None
        self._feed: deque[int] = deque()
        """What is left of the list that is being fed card by card."""
        self._feeding: Given | None = None
        self._last_fed: tuple[int, bool] | None = None
        """The last card fed, and whether that selected it."""

    def answer(self, prompt: p.Prompt) -> p.Answer:
        self._prompt, self._given = prompt, None
        if isinstance(prompt, p.ToggleCard):
            return self._toggle(prompt)
        if not self._feed:
            self._last_fed = None
        match prompt:
            case p.MainCommand() | p.BattleCommand() | p.ChainWindow():
                raise TypeError("A chance to act takes a move, not an answer.")
            case p.YesNo() | p.EffectYesNo():
                return bool(self._take("boolean").values[0])
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                return self._select(prompt)
            case p.SelectZones():
                return self._zones(prompt)
            case p.SelectPosition():
                legal = flags(prompt.positions)
                return self._one_of(legal, "position") if self._next_is("position") else legal[0]
            case p.SortCards():
                return self._sort(prompt) if self._next_is("order", "order_by_place") else None
            case p.SelectCounters():
                return self._counters(prompt)
            case p.SelectOption():
                return self._one_of(range(len(prompt.descriptions)))
            case p.DeclareNumber():
                return prompt.numbers.index(self._one_of(prompt.numbers))
            case p.DeclareRace() | p.DeclareAttribute():
                return self._mask(self._take("number").values[0], prompt.count, prompt.available)
            case p.RockPaperScissors():
                return self._one_of((1, 2, 3))
            case p.DeclareCard():
                return self._take("number", "name").values[0]
            case _:
                assert_never(prompt)

    def end_selection(self) -> None:
        """The duel has moved on, so a list that is not used up was too long."""
        self._last_fed = None
        if self._feed and self._feeding:
            message = gettext("The selection ended before the last {count} of {answer}. Shorten the list.")
            message = message.format(count=len(self._feed), answer=self._feeding.text)
            raise ExampleError(Cause.PLAY, message, self._feeding.line)

    def check_used_up(self) -> None:
        if self.queue:
            message = gettext(
                "No question took {answers}. Remove what is left over, or go on until it is asked for: "
                "an effect that is still on the chain needs resolve()."
            ).format(answers=COMMA.join(given.text for given in self.queue))
            raise ExampleError(Cause.PLAY, message, self.queue[0].line)

    def illegal(self, problem: str = "") -> AnswerError:
        """The error for the last answer given."""
        problem = problem or _not_legal(self._given)
        question = describe_question(self._prompt, self.stage.label) if self._prompt else ""
        return AnswerError(LINE_BREAK.join(filter(None, [problem, question])))

    def missing(self) -> AnswerError:
        """The error for a question that has no answer."""
        if self._on_missing and self._prompt:
            self._on_missing(self._prompt)
        return self.illegal(gettext("An answer is missing. Add it to the move, or queue it with choose()."))

    def _next_is(self, *kinds: str) -> bool:
        return bool(self.queue) and self.queue[0].kind in kinds

    def _take(self, *kinds: str) -> Given:
        if not self.queue:
            raise self.missing()
        self._given = self.queue.popleft()
        self._require(self._given.kind in kinds)
        return self._given

    def _require(self, condition: object) -> None:
        if not condition:
            raise self.illegal()

    def _require_offered(self, given: Given, offered: Sequence[int]) -> None:
        strangers = [card for card in given.values if card not in offered] if given.kind == "cards" else []
        if strangers and self.stage.can_explain:
            reasons = as_text(why_not.explain_choice(self.stage, strangers[0]))
            raise self.illegal(LINE_BREAK.join([_not_legal(given), reasons]))

    def _one_of(self, legal: Sequence[int], kind: str = "number") -> int:
        value = self._take(kind).values[0]
        self._require(value in legal)
        return value

    def _mask(self, mask: int, count: int, available: int) -> int:
        self._require(mask & available == mask and mask.bit_count() == count)
        return mask

    def _indexes(self, wanted: Sequence[int], ids: Sequence[int]) -> tuple[int, ...]:
        self._require(len(set(wanted)) == len(wanted) and set(wanted) <= set(ids))
        return tuple(ids.index(card) for card in wanted)

    def _select(self, prompt: Selection) -> p.Answer:
        self.last_selection = self.stage.identify(prompt.cards)
        given = self._take("cards", "pick", "cancel")
        if given.kind == "cancel":
            self._require(not isinstance(prompt, p.SelectSum) and prompt.cancelable)
            return None
        keys = range(1, len(prompt.cards) + 1) if given.kind == "pick" else self.last_selection
        self._require_offered(given, self.last_selection)
        chosen = self._indexes(given.values, keys)
        self._require(is_legal_selection(prompt, chosen))
        return chosen

    def _toggle(self, prompt: p.ToggleCard) -> p.Answer:
        """Nothing marks where one such selection ends, except that the last card fed no longer shows."""
        ids = self._toggle_ids(prompt)
        selectable, selected = ids[: len(prompt.selectable)], ids[len(prompt.selectable) :]
        if not self._feed and self._last_fed:
            (card, was_selected), self._last_fed = self._last_fed, None
            if card in selected or (not was_selected and card in selectable):
                return self._finish(prompt)
        if not self._feed and self._next_is("toggle", "toggle_by_place"):
            self.last_selection, given = selectable, self._take("toggle", "toggle_by_place")
            return self._indexes(given.values, ids if given.kind == "toggle" else range(1, len(ids) + 1))[0]
        if not self._feed:
            self.last_selection = selectable
            self._feeding = self._take("cards", "pick", "cancel")
            self._feed = deque(self._feeding.values)
            if not self._feed:
                self._require(prompt.cancelable or (prompt.finishable and self._feeding.kind != "cancel"))
                return None
        self._given, card = self._feeding, self._feed.popleft()
        if self._given and self._given.kind == "pick":
            self._require(0 < card <= len(ids))
            card = ids[card - 1]
        self._require(card in ids)
        self._last_fed = card, card in selectable
        return ids.index(card)

    def _toggle_ids(self, prompt: p.ToggleCard) -> list[int]:
        """A hidden Deck does not tell which copy of a card is selected, but the list that is fed does."""
        refs = prompt.selectable + prompt.selected
        ids = self.stage.identify(refs)
        if not (self.stage.manner.is_like_client and self._last_fed and self._feeding):
            return ids
        fed = self._feeding.values[: len(self._feeding.values) - len(self._feed)]
        for code in {ref.code for ref in prompt.selected}:
            copies = [at for at, ref in enumerate(refs) if (ref.code, ref.location) == (code, LOCATION_DECK)]
            fed_last = sorted((ids[at] for at in copies), key=lambda card: card in fed)
            for at, card in zip(copies, fed_last, strict=True):
                ids[at] = card
        return ids

    def _finish(self, prompt: p.ToggleCard) -> p.Answer:
        if prompt.cancelable and self._next_is("cancel") and not prompt.finishable:
            self.queue.popleft()
        elif not prompt.finishable:
            assert self._feeding
            problem = gettext("The selection cannot end after {answer}.")
            raise self.illegal(problem.format(answer=self._feeding.text))
        return None

    def _zones(self, prompt: p.SelectZones) -> p.Answer:
        free, count = bits(prompt.available), max(prompt.count, 1)
        if prompt.count == 0 and self._next_is("cancel"):
            self.queue.popleft()
            return 0
        if self._next_is("zones") or (not prompt.placing and self._next_is("number")):
            return self._mask(self._take("zones", "number").values[0], count, prompt.available)
        chosen: list[int] = []
        while len(chosen) < count and self._next_is("zone"):
            sequence = self._take("zone").values[0]
            fitting = [bit for bit in free if zone_sequence(bit) == sequence and bit not in chosen]
            self._require(fitting)
            chosen.append(fitting[0])
        chosen += [bit for bit in free if bit not in chosen][: count - len(chosen)]
        return sum(1 << bit for bit in chosen)

    def _sort(self, prompt: p.SortCards) -> p.Answer:
        given = self._take("order", "order_by_place")
        order, places = given.values, range(1, len(prompt.cards) + 1)
        ids = self.stage.identify(prompt.cards) if given.kind == "order" else places
        self._require(len(order) == len(ids))
        return self._indexes(ids, order)

    def _counters(self, prompt: p.SelectCounters) -> p.Answer:
        counts = self._take("counters").values
        self._require(len(counts) == len(prompt.cards) and sum(counts) == prompt.count)
        self._require(all(0 <= n <= most for n, most in zip(counts, prompt.available, strict=True)))
        return counts


def _not_legal(given: Given | None) -> str:
    if given is None:
        return gettext("That is not a legal answer.")
    return gettext("{answer} is not a legal answer.").format(answer=given.text)


def is_legal_selection(prompt: Selection, chosen: Sequence[int]) -> bool:
    if isinstance(prompt, p.SelectTributes):
        return len(chosen) <= prompt.maximum and sum(prompt.worth[i] for i in chosen) >= prompt.minimum
    fits = prompt.minimum <= len(chosen) <= prompt.maximum
    if isinstance(prompt, p.SelectCards):
        return fits
    values = [*prompt.required_values, *(prompt.values[i] for i in chosen)]
    if prompt.exact:
        return fits and sums.adds_up(values, prompt.total)
    return sums.reaches(values, prompt.total)
