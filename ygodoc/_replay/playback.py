"""Plays a replay's responses into one duel."""

from collections.abc import Callable
from contextlib import closing, suppress

from ygodoc._backends.responses import decode_response
from ygodoc._replay.fitting import answer_from, exits, menu
from ygodoc._replay.narrator import COMMANDS, Narrator
from ygodoc._replay.opening import Opening
from ygodoc._replay.outcome import Misfit, Outcome
from ygodoc._replay.scribe import Scribe, is_waited_at
from ygodoc._runner.duel.questions import describe_question
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.reports.board import board_lines
from ygodoc._runner.results import Cause, ExampleError
from ygodoc._runner.wording import SIDES
from ygoengine import prompts as p
from ygoengine.errors import DuelError, IllegalAnswerError

_MOST_BYTES_SHOWN = 12


class _StopError(Exception):
    """Leaves `Backend.play` before the duel is over."""


class Playback:
    """Implements `Player`."""

    def __init__(
        self,
        stage: Stage,
        responses: tuple[bytes, ...],
        *,
        last_turn: int | None,
        most_skips: int,
        scribe: Scribe | None,
        on_turn: Callable[[int], None],
    ) -> None:
        """It leaves out up to `most_skips` responses that do not fit, and stops at the next."""
        self._stage = stage
        self._responses = responses
        self._last_turn = last_turn
        self._skips_left = most_skips
        self._scribe = scribe
        self._narrator = Narrator(stage, on_turn)
        self._outcome = Outcome(self._narrator.turns)
        self._prompt: p.Prompt | None = None

    def run(self, opening: Opening) -> Outcome:
        outcome = self._outcome
        with closing(self._stage.bridge.backend):
            try:
                self._set_up(opening)
                self._play()
                self._note_ending()
            except (DuelError, ExampleError) as error:
                outcome.problem, outcome.turn = str(error), self._turn
                with suppress(DuelError, ExampleError):
                    self._note_ending()
        return outcome

    def decide(self, prompt: p.Prompt) -> p.Answer:
        if prompt.player not in (0, 1):
            raise ExampleError(
                Cause.PLAY, f"A script asks player {prompt.player} to choose, whom nobody plays."
            )
        self._prompt = prompt
        self._stage.bridge.clear()
        if self._last_turn and self._turn > self._last_turn and is_waited_at(prompt, self._stage):
            raise _StopError
        answer = self._next_answer(prompt)
        self._narrator.note_answer(prompt, answer)
        if self._scribe:
            self._scribe.note(prompt, answer, self._turn)
        return answer

    @property
    def _turn(self) -> int:
        return self._narrator.turns[-1].number

    def _set_up(self, opening: Opening) -> None:
        bridge = self._stage.bridge
        bridge.load_prelude()
        if not bridge.run("set_up", "\n".join(opening.lines()), 1, [], None):
            problem = (
                bridge.errors[-1].partition("\n")[0].removeprefix("example:3: ") if bridge.errors else ""
            )
            raise ExampleError(Cause.SETUP, f"The game could not be set up: {problem}")
        self._narrator.start()

    def _play(self) -> None:
        outcome = self._outcome
        try:
            outcome.winner = self._stage.bridge.backend.play(self, self._stage.manner.options)
        except _StopError:
            return
        except IllegalAnswerError:
            assert self._prompt
            outcome.responses -= 1
            outcome.misfit = self._misfit(self._why_refused(self._prompt))
            return
        self._prompt = None
        if outcome.responses < len(self._responses):
            outcome.misfit = self._misfit("The duel is already over.")

    def _next_answer(self, prompt: p.Prompt) -> p.Answer:
        outcome, skipped = self._outcome, None
        while outcome.responses < len(self._responses):
            try:
                answer = answer_from(self._responses[outcome.responses], prompt, self._stage.cards)
            except IllegalAnswerError:
                skipped = self._misfit(self._why_refused(prompt))
                if not self._skips_left:
                    break
                self._skips_left -= 1
                outcome.turns[-1].entries.append(skipped)
                outcome.responses += 1
            else:
                outcome.responses += 1
                return answer
        outcome.misfit = skipped
        raise _StopError

    def _misfit(self, problem: str) -> Misfit:
        self._narrator.catch_up()
        board = tuple(board_lines(self._stage.board()))
        return Misfit(self._outcome.responses + 1, self._turn, problem, board)

    def _why_refused(self, prompt: p.Prompt) -> str:
        response = self._responses[self._outcome.responses]
        shown = response[:_MOST_BYTES_SHOWN].hex(" ") + " ..." * (len(response) > _MOST_BYTES_SHOWN)
        meaning = ""
        with suppress(IllegalAnswerError):
            meaning = _meaning(prompt, decode_response(prompt, response))
        return f"{self._question(prompt)}\nThe response is {shown or 'empty'}. {meaning}".rstrip()

    def _question(self, prompt: p.Prompt) -> str:
        side, label = SIDES[prompt.player], self._stage.label
        if isinstance(prompt, p.ChainWindow):
            offers = ", ".join(label(offer.card) for offer in prompt.offers) or "nothing"
            return f"`{side}` is asked whether to activate a card.\nOn offer: {offers}."
        if isinstance(prompt, p.MainCommand | p.BattleCommand):
            moves = [
                text.format(card=label(card))
                for verb, text in COMMANDS.items()
                for card in menu(prompt, verb)
            ]
            moves += [COMMANDS[verb] for verb in exits(prompt) if verb is not p.Verb.SHUFFLE_HAND]
            return f"`{side}` is asked for a command.\nOn offer: {'; '.join(moves)}."
        return describe_question(prompt, label)

    def _note_ending(self) -> None:
        board = self._narrator.catch_up()
        self._outcome.turn, self._outcome.life_points = board.turn, board.life_points
        self._outcome.unknown_cards = self._stage.cards.unknown_on(board)
        if self._scribe:
            self._scribe.finish(board, self._prompt)


def _meaning(prompt: p.Prompt, answer: p.Answer) -> str:
    if answer is None:
        return "Here that would pass or cancel."
    if isinstance(answer, p.Command):
        return f"Here that would {COMMANDS[answer.verb].format(card=f'card {answer.index + 1} of its list')}."
    if isinstance(prompt, p.ChainWindow) and isinstance(answer, int):
        return f"Here that would take offer {answer + 1}."
    return ""
