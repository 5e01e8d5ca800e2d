"""Answers from the example's queue while that fits, and otherwise at random. It is behind `improvise()`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from ygodoc._deferred import gettext, verbatim
from ygodoc._runner.duel.answers import Answerer
from ygodoc._runner.duel.guesser import MOST_ANSWERS, Guesser, stuck
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.results import AnswerError, Cause, ExampleError
from ygoengine import prompts as p
from ygoengine.declarations import is_declarable

_WITH_A_DEFAULT = (p.SelectZones, p.SelectPosition, p.SortCards)


class EndlessQuestionsError(ExampleError):
    def __init__(self, place: str) -> None:
        """`place` is the line that asks, if the backend can tell."""
        message = gettext("A script has asked {count} questions in a row, and no answer ends its loop.")
        message = message.format(count=MOST_ANSWERS)
        super().__init__(Cause.LIMIT, verbatim("{}: {}").format(place, message) if place else message)


class ThoroughGuesser(Guesser):
    """It also copes with Tokens to sort, with names to declare, and with a long duel."""

    def __init__(
        self,
        stage: Stage,
        random: Random,
        dealt: Sequence[int] = (),
        on_answer: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stage, random, dealt, on_answer or (lambda: None))

    def end_selection(self) -> None:
        super().end_selection()
        self._answers_given = 0

    def _too_many_questions(self) -> ExampleError:
        return EndlessQuestionsError(self.stage.explainer.running_line() if self.stage.explainer else "")

    def _order(self, prompt: p.SortCards) -> p.Answer:
        return tuple(self._random.sample(range(len(prompt.cards)), len(prompt.cards)))

    def _card_name(self, prompt: p.DeclareCard) -> int:
        codes = {*prompt.opcodes, *(card.code for card in self.stage.board(is_quick=True).cards)}
        if legal := [code for code in sorted(codes) if self._may_declare(code, prompt)]:
            return self._random.choice(legal)
        raise stuck()

    def _may_declare(self, code: int, prompt: p.DeclareCard) -> bool:
        data = self.stage.cards.read_card(code)
        return bool(data and is_declarable(data, prompt.opcodes))


class Improviser(ThoroughGuesser):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, Random(0))
        self._is_default = False

    def end_selection(self) -> None:
        super().end_selection()
        self._drop_selection()

    def check_used_up(self) -> None:
        """Answers may be left over."""

    def _guess(self, prompt: p.Prompt) -> p.Answer:
        """An answer that does not fit is dropped, and the next is tried."""
        self._is_default = False
        while self.queue or self._feed or self._last_fed or isinstance(prompt, _WITH_A_DEFAULT):
            with suppress(AnswerError):
                answer = Answerer.answer(self, prompt)
                self._is_default = self._given is None
                if not isinstance(prompt, p.DeclareCard) or (
                    isinstance(answer, int) and self._may_declare(answer, prompt)
                ):
                    return answer
            self._drop_selection()
        return super()._guess(prompt)

    def _write_down(self, prompt: p.Prompt, answer: p.Answer) -> None:
        if not self._is_default:
            super()._write_down(prompt, answer)

    def _drop_selection(self) -> None:
        self._feed.clear()
        self._last_fed = None
