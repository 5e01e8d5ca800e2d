"""Plays a transcript from its start, in a worker, and describes where the duel then stands.

Each entry at the prompt is a new replay. So a refused move, a crash or an undo needs no state to be restored,
and what is saved is sure to play the same way again.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._play.choices import Names, Question, legal_moves, question_for
from ygodoc._runner.duel.answers import Answerer
from ygodoc._runner.duel.manner import seed_of
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.probing import Probing, Recorder
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.example import Statement
from ygodoc._runner.reports.board import board_lines
from ygodoc._runner.results import AnswerError, ExampleError
from ygodoc._runner.wording import SIDES
from ygoengine.errors import DuelError
from ygoengine.prompts import Prompt


@dataclass(frozen=True, slots=True)
class Entries:
    """The Lua to play."""

    setup: str
    statements: tuple[str, ...]
    trace: bool = False
    folder: Path = Path()
    """Where the names of the files that the set-up reads start."""


@dataclass(slots=True)
class Scene:
    outputs: list[tuple[str, ...]] = field(default_factory=list)
    """Of each statement that was played to its end. The first includes that of the set-up."""
    rest: tuple[str, ...] = ()
    """What was shown after those."""
    errors: list[str] = field(default_factory=list)
    """The Lua errors of the last statement, in full."""
    is_broken_off: bool = False
    """Whether the last statement's own Lua raised an error."""
    problem: str = ""
    """Why the duel could not go on."""
    question: Question | None = None
    """Set with `problem` if all that it lacks is an answer."""
    has_illegal_answer: bool = False
    board: list[str] = field(default_factory=list)
    moves: list[tuple[str, str]] = field(default_factory=list)
    """Each as a statement, with a note."""
    variables: list[str] = field(default_factory=list)
    """Those that hold a Card."""
    unused_answers: list[str] = field(default_factory=list)
    trace: tuple[str, ...] = ()
    files: list[str] = field(default_factory=list)
    """The puzzles and decks that the set-up names."""
    unknown_cards: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class PlayJob:
    backend: BackendFactory
    catalog: Catalog

    def prepare(self) -> None:
        self.backend.prepare()

    def run(self, task: Entries, note: Callable[[int], None]) -> Scene:
        return _Replay(self.backend, self.catalog, task).run()


class _Replay:
    def __init__(self, backend: BackendFactory, catalog: Catalog, entries: Entries) -> None:
        self._entries = entries
        self._scene = Scene()
        self._recorder = Recorder(Probing(trace=entries.trace))
        self._stage = self._recorder.stage = Stage(
            self._recorder.attach(backend), catalog, seed_of(entries.setup), entries.folder
        )
        self._player = ExamplePlayer(self._stage, Answerer(self._stage, on_missing=self._note_question))

    def run(self) -> Scene:
        scene, bridge = self._scene, self._stage.bridge
        with closing(bridge.backend):
            try:
                self._player.set_up(self._entries.setup, 1)
                self._player.play(self._statements())
            except (ExampleError, DuelError) as error:
                scene.problem = str(error)
                scene.has_illegal_answer = isinstance(error, AnswerError) and not scene.question
                scene.errors = list(bridge.errors)
        cards = self._stage.cards
        scene.files = [lookup.key for lookup, _ in cards.readings if lookup.kind == "file"]
        scene.unknown_cards = sorted(cards.unknown)
        scene.rest = self._player.output()
        scene.trace = self._recorder.trace[-1] if self._entries.trace else ()
        return scene

    def _statements(self) -> Iterator[Statement]:
        scene, bridge = self._scene, self._stage.bridge
        scene.errors = list(bridge.errors)
        for source in self._entries.statements:
            self._recorder.start_statement()
            scene.is_broken_off = False
            yield Statement(source, 1)
            bridge.check_output_size()
            scene.outputs.append(self._player.output())
            scene.errors, scene.is_broken_off = list(bridge.errors), not self._player.has_finished
            bridge.clear()
        self._describe()

    def _note_question(self, prompt: Prompt) -> None:
        self._scene.question = question_for(prompt, self._stage)

    def _describe(self) -> None:
        scene, chance, winner = self._scene, self._player.mover.chance, self._player.winner
        names = Names(self._stage)
        scene.board = board_lines(self._stage.board())
        scene.variables = names.variables
        scene.unused_answers = [given.text for given in self._player.answerer.queue]
        if chance:
            scene.moves = list(legal_moves(chance, self._stage, names))
        else:
            ending = f"`{SIDES[winner]}` won" if winner in (0, 1) else "a draw"
            scene.board.append(f"The duel is over: {ending}.")
