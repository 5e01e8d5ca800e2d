"""Runs one example in this process, and judges it."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._deferred import gettext
from ygodoc._faults import UsageError
from ygodoc._runner.board import Board, Frame, Moment
from ygodoc._runner.duel.manner import seed_of
from ygodoc._runner.duel.midway import board_at, round_trips
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.example import Example, Statement, matches
from ygodoc._runner.results import Cause, ExampleError, Failure, Result, message_of
from ygodoc._runner.wording import LINE_BREAK
from ygoengine.errors import DuelError, LimitError

_EXAMPLE_LINE = re.compile(r"\bexample:(\d+):")


class Session:
    def __init__(
        self,
        example: Example,
        factory: BackendFactory,
        catalog: Catalog,
        *,
        record: bool = False,
        watch: Sequence[str] = (),
        on_statement: Callable[[int], None] = lambda index: None,
        is_judged: bool = True,
    ) -> None:
        """Unless it `is_judged`, any output will do."""
        self._is_judged = is_judged
        self._example = example
        self._record = record
        self._watch = sorted({*watch, example.must_call} - {""})
        self._on_statement = on_statement
        self._stage = Stage(factory, catalog, seed_of(example.setup), example.path.parent)
        self._bridge = self._stage.bridge
        self._stage.on_link = self._record_link if record or is_judged else None
        self.player = ExamplePlayer(self._stage)
        self._index: int | None = None
        """Of the statement that is running. None during the set-up."""
        self._outputs: list[tuple[str, ...]] = []
        self._frames: list[Frame] = []
        self._failure: Failure | None = None
        self._board_errors: dict[str, tuple[int, str]] = {}
        """What scripts raised as the board was read, each with the example's line and the error in full."""

    def run(self) -> Result:
        example = self._example
        try:
            self.player.set_up(example.setup, example.line, watch=self._watch, record=self._record)
            self.player.play(self._statements())
            if len(self._outputs) < len(example.statements):
                raise ExampleError(
                    Cause.PLAY, gettext("The duel stopped before this statement had finished.")
                )
        except ExampleError as error:
            self._fail(error.cause, str(error), error.line)
        except DuelError as error:
            self._fail(Cause.LIMIT if isinstance(error, LimitError) else Cause.UNSUPPORTED, message_of(error))
        except (UsageError, MemoryError):
            raise
        except Exception:
            self._bridge.errors.append(traceback.format_exc().rstrip())
            self._fail(Cause.CRASH, gettext("There is a bug in ygodoc. Please report this example."))
        finally:
            self._bridge.backend.close()
        finished = len(self._outputs)
        if self._index is not None and len(self._outputs) == self._index:
            self._outputs.append(self.player.output())
        return Result(
            example,
            self._failure,
            outputs=tuple(self._outputs),
            frames=tuple(self._frames),
            calls=frozenset(self._stage.calls),
            readings=self._stage.cards.readings,
            finished=finished,
        )

    def _statements(self) -> Iterator[Statement]:
        """What the set-up shows stays in the output, and so counts towards the first statement."""
        example = self._example
        self._add_frame(Moment.SETUP)
        for index, statement in enumerate(example.statements):
            self._index = index
            self._on_statement(index)
            yield statement
            self._judge(statement)
        self.player.answerer.check_used_up()
        self._check_board_errors()
        if example.must_call and example.must_call not in self._stage.calls and not self._failure:
            message = (
                f"This example of {example.must_call} never calls it. Calls made by `give` do not count."
            )
            self._failure = Failure(Cause.NOT_CALLED, example.line, message)

    def _judge(self, statement: Statement) -> None:
        self._bridge.check_output_size()
        output = self.player.output()
        self._outputs.append(output)
        self._add_frame(Moment.STATEMENT)
        if self._is_judged and not matches(statement.expected, output):
            self._fail(Cause.OUTPUT, gettext("The output is not what the example expects."))
        if self._is_judged and self.player.was_cut_short:
            message = gettext("This statement did not run. Do not change or reset `e`, which runs them.")
            self._fail(Cause.PLAY, message)
        self._bridge.clear()

    def _check_board_errors(self) -> None:
        """The game reads every card's values all the time, so such an error counts though nobody asked."""
        shown = {line for output in self._outputs for line in output}
        for error, (line, in_full) in self._board_errors.items():
            if self._is_judged and shown.isdisjoint(self.player.as_shown([error])):
                self._bridge.errors.append(in_full)
                message = gettext(
                    "A script raises an error when the board is read. Mend it, or make a statement show it."
                )
                self._fail(Cause.PLAY, LINE_BREAK.join([message, error]), line)

    def _record_link(self, moment: Moment) -> None:
        if self._index is None:
            return
        board = self._stage.board()
        if board.chain:
            self._add_frame(moment, board)

    def _add_frame(self, moment: Moment, board: Board | None = None) -> None:
        """The board is read even if no frame is kept, so that a test meets all that a build does."""
        if self._record or self._is_judged:
            board = board or self._stage.board()
            for error, in_full in self._bridge.quiet_errors.items():
                self._board_errors.setdefault(error, (self._current_line(""), in_full))
            if self._record:
                self._keep_frame(moment, board)

    def _keep_frame(self, moment: Moment, board: Board) -> None:
        """A card that has left and come back since the last frame first gets a frame in which it is away."""
        output = () if self._index is None else self.player.output()
        glimpses = self._stage.glimpses()
        for last in self._frames[-1:]:
            for glimpse in round_trips(last.board, glimpses, board):
                midway = board_at(glimpse, last.board, last.pending_links, board)
                kind = Moment.MID_LINK if glimpse.is_resolving and midway.chain else Moment.MID_STATEMENT
                self._frames.append(Frame(kind, self._index, (), midway))
        fates = self._stage.fates(has_resolved=moment is Moment.LINK_RESOLVED)
        explained, self.player.explained = tuple(self.player.explained), []
        self._frames.append(Frame(moment, self._index, output, board, fates, explained))

    def _fail(self, cause: Cause, message: str, line: int | None = None) -> None:
        if self._failure:
            return
        if line is None:
            line = self._current_line(message)
        board = None
        if cause in (Cause.OUTPUT, Cause.PLAY):
            with suppress(DuelError, ExampleError):
                board = self._stage.board()
        index = next((i for i, each in enumerate(self._example.statements) if each.line == line), None)
        errors, notes = self._bridge.errors, self._bridge.notes
        noted = tuple(dict.fromkeys(notes[error] for error in errors if error in notes))
        self._failure = Failure(cause, line, message, index, "\n".join(errors), board, noted)

    def _current_line(self, message: str) -> int:
        """In the set-up, only the text of an error tells the line."""
        if self._index is not None:
            return self._example.statements[self._index].line
        position = _EXAMPLE_LINE.search("\n".join([message, *self._bridge.errors[-1:]]))
        return int(position[1]) if position else self._example.line
