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
from ygodoc._play.asking import AskingAnswerer
from ygodoc._play.choices import LegalMove, Names, Question, legal_moves, question_for
from ygodoc._play.options import Options
from ygodoc._runner.board import Board
from ygodoc._runner.duel import why_not
from ygodoc._runner.duel.manner import seed_of
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.probing import Probing, Recorder
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import OpenState
from ygodoc._runner.example import WILDCARD, Statement
from ygodoc._runner.expected import as_expected
from ygodoc._runner.reasons import Reason
from ygodoc._runner.reports.board import board_lines
from ygodoc._runner.results import AnswerError, ExampleError, message_of
from ygodoc._runner.wording import SIDES, card_label, place_name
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
    asks_from: int | None = None
    """From the statement of this index on, a zone, a position and an order are asked for too."""
    has_open_list: bool = False
    """Whether the last answer is a list that more cards may join."""
    explains: int = 0
    """The id of a card to ask `why_not` about, where the duel stops."""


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
    """Why the duel could not go on. It can be `translated`."""
    question: Question | None = None
    """Set with `problem` if all that it lacks is an answer."""
    options: Options | None = None
    """Those of the `question`."""
    defaults: tuple[str, ...] = ()
    """The answers that have to stand before that of the `question`."""
    continues_list: bool = False
    """Whether the `question` is for the next card of the open list."""
    has_illegal_answer: bool = False
    board: list[str] = field(default_factory=list)
    player: int | None = None
    """Whose move it is. None if the duel is over."""
    winner: int | None = None
    moves: list[LegalMove] = field(default_factory=list)
    variables: dict[int, str] = field(default_factory=dict)
    """Those that hold a Card, by its id."""
    settled: tuple[Board, Board] | None = None
    """With `asks_from`, once a chain or a battle is over: the board at the last open state, and now."""
    unused_answers: list[str] = field(default_factory=list)
    trace: tuple[str, ...] = ()
    files: list[str] = field(default_factory=list)
    """The puzzles and decks that the set-up names."""
    unknown_cards: list[int] = field(default_factory=list)
    cards: dict[int, str] = field(default_factory=dict)
    """Each card's name and place, by its id. They can be `translated`."""
    reasons: list[Reason] = field(default_factory=list)
    """About the card that the entries ask about. At a `question`, why it is not among the answers."""

    @property
    def shows_nothing(self) -> bool:
        return all(line == WILDCARD for output in self.outputs for line in as_expected(output))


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
        self._answerer = AskingAnswerer(self._stage, self._note_question, entries.has_open_list)
        self._player = ExamplePlayer(self._stage, self._answerer)
        self._last_open_board: Board | None = None

    def run(self) -> Scene:
        scene, bridge = self._scene, self._stage.bridge
        with closing(bridge.backend):
            try:
                self._player.set_up(self._entries.setup, 1)
                self._player.play(self._statements())
            except (ExampleError, DuelError) as error:
                scene.problem = message_of(error)
                scene.has_illegal_answer = isinstance(error, AnswerError) and not scene.question
                scene.errors = list(bridge.errors)
        cards = self._stage.cards
        scene.files = [lookup.key for lookup, _ in cards.readings if lookup.kind == "file"]
        scene.rest = self._player.output()
        scene.trace = self._recorder.trace[-1] if self._entries.trace else ()
        return scene

    def _statements(self) -> Iterator[Statement]:
        scene, bridge = self._scene, self._stage.bridge
        scene.errors = list(bridge.errors)
        asks_from = self._entries.asks_from
        for index, source in enumerate(self._entries.statements):
            if asks_from is not None and isinstance(self._player.mover.chance, OpenState):
                self._last_open_board = self._stage.board()
            self._answerer.is_asking = asks_from is not None and index >= asks_from
            self._recorder.start_statement()
            scene.is_broken_off = False
            yield Statement(source, 1)
            bridge.check_output_size()
            scene.outputs.append(self._player.output())
            scene.errors, scene.is_broken_off = list(bridge.errors), not self._player.has_finished
            bridge.clear()
        self._describe()

    def _note_question(self, prompt: Prompt) -> None:
        scene, answerer = self._scene, self._answerer
        scene.question, scene.options = question_for(prompt, self._stage), Options.of(prompt, self._stage)
        scene.defaults, scene.continues_list = answerer.defaults_before(prompt), answerer.continues_list
        if self._entries.explains and self._note_cards(self._stage.board()):
            scene.reasons = why_not.explain_choice(self._stage, self._entries.explains)

    def _note_cards(self, board: Board) -> bool:
        """Gives whether the card to explain is among them."""
        self._scene.cards = {
            card.id: card_label(card.name, place_name(card.controller, card.location, card.sequence))
            for card in board.cards
        }
        return self._entries.explains in self._scene.cards

    def _describe(self) -> None:
        scene, chance, winner = self._scene, self._player.mover.chance, self._player.winner
        names = Names(self._stage)
        board = self._stage.board()
        scene.board = board_lines(board)
        if self._note_cards(board):
            scene.reasons = self._player.explain(self._entries.explains)
        if self._last_open_board and (chance is None or isinstance(chance, OpenState)):
            scene.settled = self._last_open_board, board
        scene.unknown_cards = self._stage.cards.unknown_on(board)
        scene.variables = names.variables
        scene.unused_answers = [given.text for given in self._player.answerer.queue]
        if chance:
            scene.player = chance.player
            scene.moves = list(legal_moves(chance, self._stage, names))
        else:
            scene.winner = winner
            ending = f"`{SIDES[winner]}` won" if winner in (0, 1) else "a draw"
            scene.board.append(f"The duel is over: {ending}.")
