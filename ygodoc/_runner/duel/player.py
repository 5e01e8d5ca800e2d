"""Plays both sides of a duel as a list of statements says."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ygodoc._deferred import gettext
from ygodoc._runner.duel import legal, why_not, windows
from ygodoc._runner.duel.answers import Answerer, Given
from ygodoc._runner.duel.decisions import DecisionLog
from ygodoc._runner.duel.hoisting import hoist_locals
from ygodoc._runner.duel.improviser import Improviser
from ygodoc._runner.duel.manner import check_seed, may_act
from ygodoc._runner.duel.moves import Move, Mover, Steps
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState, Window
from ygodoc._runner.example import Statement
from ygodoc._runner.reasons import Grounds, Reason, as_text
from ygodoc._runner.results import Cause, ExampleError
from ygoengine import prompts as p
from ygoengine.errors import IllegalAnswerError

_GLOBAL = re.compile(r"\(global '(\w+)'\)")


class _NoMoreStatementsError(Exception):
    """Leaves `Backend.play` before the duel is over."""


class ExamplePlayer:
    """The backend calls `decide`, which resumes the statements as a generator of answers."""

    _steps: Steps

    def __init__(self, stage: Stage, answerer: Answerer | None = None) -> None:
        self.stage = stage
        self.mover = Mover(stage)
        self.answerer = answerer or Answerer(stage)
        self.winner: int | None = None
        self.has_finished = False
        """Whether the Lua of the last statement ran to its end."""
        self.was_cut_short = False
        """Whether it did not, though it raised no error and the duel goes on."""
        self.explained: list[Grounds] = []
        """Of the reasons that `why_not` has shown."""
        self._locals: set[str] = set()
        self._line = 0
        self._moves: list[tuple[Move, list[Given]]] = []
        self._is_running = False
        self._errors_before = 0
        self._ran_in_open_state = False
        self._decisions = DecisionLog(stage)
        stage.bridge.handlers |= {
            "move": self._note_move,
            "choose": lambda answers: self.answerer.queue.extend(self._given(answers)),
            "finished": self._note_finished,
            "show_decisions": lambda: self._decisions.start(is_playing=self._is_running),
            "last_selection": lambda: [card for card in self.answerer.last_selection if card],
            "winner": lambda: self.winner,
            "why_not": self._show_reasons,
            "improvise": self._improvise,
        }

    def set_up(self, source: str, line: int, *, watch: Sequence[str] = (), record: bool = False) -> None:
        bridge = self.stage.bridge
        check_seed(source, line)
        bridge.load_prelude()
        if record:
            bridge.run("record")
        if watch:
            bridge.run("watch", watch)
        source, names = self._begin(source, line)
        if not bridge.run("set_up", source, line, names, windows.STATEMENT_DESCRIPTION):
            problem = bridge.output[-1].removeprefix("error: ") if bridge.output else ""
            problem = bridge.last_problem if problem == bridge.last_problem else problem
            raise ExampleError(Cause.SETUP, gettext("The set-up failed: {problem}").format(problem=problem))

    def play(self, statements: Iterable[Statement]) -> None:
        """Each statement is taken from `statements` only when the duel waits for it."""
        self._steps = self._run_all(statements)
        next(self._steps)  # Up to where it waits for the first chance.
        try:
            self.winner = self.stage.bridge.backend.play(self, self.stage.manner.options)
        except _NoMoreStatementsError:
            pass
        except IllegalAnswerError:
            raise self.answerer.illegal() from None
        else:
            self._decisions.note_end(self.winner)
            with suppress(StopIteration):
                self._steps.send(None)

    def output(self) -> tuple[str, ...]:
        """What the statement has shown so far."""
        return self.as_shown(self.stage.bridge.output)

    def as_shown(self, lines: Iterable[str]) -> tuple[str, ...]:
        """Top-level locals are globals underneath, which Lua's messages must not give away."""

        def rename(match: re.Match[str]) -> str:
            return f"(local '{match[1]}')" if match[1] in self._locals else match[0]

        return tuple(_GLOBAL.sub(rename, line) if line.startswith("error: ") else line for line in lines)

    def decide(self, prompt: p.Prompt) -> p.Answer:
        if prompt.player not in (0, 1):
            message = gettext("A script asks player {player} to choose, whom nobody plays. Give it 0 or 1.")
            raise ExampleError(Cause.PLAY, message.format(player=prompt.player))
        self._decisions.note(prompt)
        if not isinstance(prompt, Chance) or legal.is_question(prompt, self.stage, self._is_in_statement()):
            return self.answerer.answer(prompt)
        self.answerer.end_selection()
        try:
            return self._steps.send(prompt)
        except StopIteration:
            raise _NoMoreStatementsError from None

    def explain(self, card: int, other: int = 0) -> list[Reason]:
        """What `why_not` says about these ids."""
        if self.winner is not None:
            return why_not.after_the_end(self.stage, card)
        return why_not.explain_pair(self.stage, card, other) if other else why_not.explain(self.stage, card)

    def _show_reasons(self, card: int, other: int) -> None:
        reasons = self.explain(card, other)
        self.explained += (reason.grounds for reason in reasons)
        self.stage.bridge.show(as_text(reasons, with_duel_lines=False))

    def _improvise(self) -> None:
        if not isinstance(self.answerer, Improviser):
            queue, self.answerer = self.answerer.queue, Improviser(self.stage)
            self.answerer.queue = queue

    def _begin(self, source: str, line: int) -> tuple[str, list[str]]:
        """Gives the source with its locals hoisted, and their names."""
        source, names = hoist_locals(source)
        self._locals.update(names)
        self._line = line
        return source, names

    def _is_in_statement(self) -> bool:
        """Lua that raises an error never reports that it has finished."""
        return self._is_running and len(self.stage.bridge.errors) == self._errors_before

    def _run_all(self, statements: Iterable[Statement]) -> Steps:
        yield from self.mover.answer(None)
        yield from (
            self.mover.pass_until_offer() if self.stage.manner.is_game else self.mover.pass_until_open()
        )
        for statement in statements:
            yield from self._run(statement)

    def _run(self, statement: Statement) -> Steps:
        chance, bridge = self.mover.chance, self.stage.bridge
        source, names = self._begin(statement.source, statement.line)
        self._moves = []
        self._is_running, self.has_finished, self._errors_before = True, False, len(bridge.errors)
        acts = not self.stage.manner.is_like_client or may_act(source)
        self._ran_in_open_state = acts and isinstance(chance, OpenState)
        bridge.run(
            "prepare", source, statement.line, names, chance.player if chance else None, self._offers(chance)
        )
        if acts and isinstance(chance, OpenState):
            yield from self._act(chance)
        else:
            bridge.run("execute")
        self.was_cut_short = self._is_in_statement() and self.mover.chance is not None
        self._is_running = False
        moves = self._moves if self.has_finished else []
        for move, answers in moves:
            self.answerer.queue.extend(answers)
            try:
                yield from self.mover.make(move)
            except ExampleError as error:
                if error.cause is not Cause.PLAY or not isinstance(self.answerer, Improviser):
                    raise
                self.answerer.queue.clear()
        if moves or self._ran_in_open_state:
            yield from self.mover.settle(after_move=bool(moves))

    def _act(self, state: OpenState) -> Steps:
        index = windows.statement_index(state)
        if index is None:
            raise ExampleError(
                Cause.PLAY, gettext("The effect that runs statements is gone. Do not change or reset `e`.")
            )
        yield from self.mover.answer(windows.take(state, index))
        # Some calls, such as Duel.CalculateDamage, open windows before they return.
        while self._is_in_statement() and isinstance(self.mover.chance, Window):
            yield from self.mover.decline()

    def _offers(self, chance: Chance | None) -> dict[str, list[tuple[int, ...]]]:
        cards = {"activate": windows.cards_to_activate(chance) if chance else []}
        for verb in ("summon", "special_summon"):
            offered = windows.commands(chance, verb) if isinstance(chance, OpenState) else []
            cards[verb] = [card for _, card in offered]
        return {verb: self.stage.places(refs) for verb, refs in cards.items()}

    def _given(self, answers: list[Any]) -> list[Given]:
        return [Given(kind, tuple(values), text, self._line) for kind, values, text in answers]

    def _note_move(
        self, verb: str, player: int, card: int, name: str, was_offered: bool, answers: list[Any]
    ) -> None:
        from_open_state = was_offered and self._ran_in_open_state and not self._moves
        move, given = Move(verb, player, card, name, from_open_state), self._given(answers)
        if (card or verb == "take_offer") and given and given[0].kind == "effect" and given[0].values[0] > 0:
            move = replace(move, effect=given.pop(0).values[0])
        self._moves.append((move, given))

    def _note_finished(self) -> None:
        self._is_running, self.has_finished = False, True
