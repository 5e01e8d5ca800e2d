"""Reads entries, and shows what comes of them."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click

from ygodoc._cards.misfits import syntax_hint
from ygodoc._faults import UsageError, did_you_mean
from ygodoc._play.replay import Scene
from ygodoc._play.table import Table, unused_name
from ygodoc._play.transcript import Transcript
from ygodoc._runner.example import matches
from ygodoc._runner.reports.text import printable
from ygoengine.host.syntax import syntax_error

HELP = """\
Place cards first, as in: local fox = you.monster("Cinder Fox")
Then type a statement, or the number of a move.
  :board         Show the board and the legal moves again.
  :undo          Take back the last entry.
  :setup LUA     Add to the set-up, and play everything again.
  :trace         Start or stop showing each callback.
  :list          Show the duel as a file.
  :save [FILE]   Save it. :save! writes over another file.
  :quit          Save and leave. :quit! leaves without saving."""
_COMMANDS = (":board", ":undo", ":setup", ":trace", ":list", ":save", ":save!", ":quit", ":quit!", ":help")
_SETUP = re.compile(
    r"\A(?:local|function)\b|\b(?:define|give)\s*[({]|\bDebug\.(?!Message)"
    r"|\b(?:you|opp)\.(?:hand|deck|extra|grave|banished|monster|faceup|facedown)\b"
)


class Prompt:
    def __init__(self, table: Table, *, can_trace: bool) -> None:
        self._table = table
        self._can_trace = can_trace
        self._is_typed = sys.stdin.isatty()
        self._shown: list[str] = []
        self._is_over = False
        self.has_refused = False
        """Whether some entry was not kept."""

    def run(self) -> None:
        """Whatever ends it, what was played is saved, unless the user said otherwise."""
        with suppress(ImportError):
            import readline  # noqa: F401
        _say(["Type :help for the commands. :quit saves and leaves."])
        self._show_start()
        try:
            while not self._is_over:
                self._take_entry()
        finally:
            if not self._is_over:
                self._save_on_leaving()

    def _take_entry(self) -> None:
        try:
            self._enter(self._read(">>> "))
        except UsageError as error:
            self._refuse(str(error))
        except EOFError:
            click.echo()
            self._is_over = True
            self._save_on_leaving()
        except KeyboardInterrupt:
            if not self._is_typed:
                raise
            _say(["", "Interrupted. To leave, type :quit."])

    def _read(self, prompt: str) -> str:
        if self._is_typed:
            return input(prompt).rstrip()
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = line.removeprefix("\ufeff").rstrip()
        _say([prompt + line.removeprefix(prompt)])
        return line

    def _enter(self, line: str) -> None:
        table, is_marked = self._table, line.startswith(">>>")
        entry = line.removeprefix(">>>").strip()
        if entry.startswith(":") and not entry.startswith("::"):
            self._command(*entry.partition(" ")[::2])
        elif entry.isascii() and entry.isdigit() and not is_marked:
            if len(entry) > 4 or not 0 < int(entry) <= len(table.scene.moves):
                raise UsageError(f"There is no move {entry[:20]}. :board lists the moves.")
            move = table.scene.moves[int(entry) - 1][0]
            _say([f">>> {move}"])
            self._play(move)
        elif entry and not (entry.startswith("--") and not entry.startswith("--[")):
            source = self._completed(entry)
            if not (is_marked or table.transcript.steps) and _SETUP.search(source):
                self._set_up(source)
            else:
                self._play(source)

    def _completed(self, source: str) -> str:
        while _is_unfinished(source) and (line := self._read("... ")):
            source += "\n" + line.removeprefix("... ")
        return source

    def _set_up(self, source: str) -> None:
        transcript = self._table.transcript.with_setup(source)
        self._conclude(transcript, self._table.try_out(transcript), is_setup=True)

    def _play(self, source: str) -> None:
        """Asks for the answers that the statement lacks, one at a time."""
        table = self._table
        answers: list[str] = []
        transcript = table.transcript.with_statement(source)
        scene = table.try_out(transcript)
        while scene.question:
            _say([scene.question.text])
            if not (typed := self._read("answer> ").strip()) or typed.startswith(":"):
                raise UsageError("It got no answer, so it was not kept.")
            answer = scene.question.answer_for(typed)
            longer = table.transcript.with_statement(source, [*answers, answer])
            attempt = table.try_out(longer)
            if (problem := _answer_problem(longer, attempt, len(table.transcript.steps))) is None:
                answers.append(answer)
                transcript, scene = longer, attempt
            else:
                _say([problem, "Answer again, or press Enter to give up."])
        self._conclude(transcript, scene, is_setup=False)

    def _conclude(self, transcript: Transcript, scene: Scene, *, is_setup: bool) -> None:
        table = self._table
        new = [line for output in scene.outputs[len(table.transcript.steps) :] for line in output]
        lines = [*new, *scene.rest][0 if table.transcript.steps else len(table.scene.rest) :]
        _say(f"  {line}" for line in scene.trace)
        _say([] if is_setup and scene.problem else lines)
        _say(_explanations(scene))
        if scene.problem or (scene.is_broken_off and not is_setup):
            raise UsageError(f"{scene.problem}\nThat was not kept.".lstrip())
        table.keep(transcript, scene)
        self._show_scene()

    def _command(self, name: str, argument: str) -> None:
        table, argument = self._table, argument.strip()
        if name not in _COMMANDS:
            raise UsageError(f"There is no command {name}.{did_you_mean(name, _COMMANDS) or ' Try :help.'}")
        if name == ":help":
            _say([HELP])
        elif name == ":board":
            table.replay()
            self._show_scene(again=True)
        elif name == ":undo":
            table.undo()
            self._show_scene(again=True)
        elif name == ":setup":
            if not argument:
                raise UsageError('Put Lua after it, as in :setup local imp = opp.monster("Pebble Imp")')
            self._set_up(self._completed(argument))
        elif name == ":trace":
            if not self._can_trace:
                raise UsageError("Only the embedded engine gives a trace. Play without a core.")
            table.trace = not table.trace
            _say([f"The trace is {'on' if table.trace else 'off'}."])
        elif name == ":list":
            _say([table.text().rstrip("\n")])
        elif name.startswith(":save"):
            self._save(Path(argument.strip("\"'")) if argument else None, overwrite=name.endswith("!"))
        else:
            if name == ":quit":
                self._save_on_leaving()
            self._is_over = True

    def _save(self, path: Path | None, *, overwrite: bool = False) -> None:
        _say([f"Saved {self._table.save(path, overwrite=overwrite)}"])
        if unused := self._table.scene.unused_answers:
            _say([f"It will fail until a question takes {', '.join(unused)}. Play on, as with resolve()."])

    def _save_on_leaving(self) -> None:
        if not self._table.has_unsaved_play:
            return
        try:
            self._save(None)
        except UsageError as error:
            self._refuse(str(error))
            try:
                self._save(unused_name())
            except UsageError:
                _say(["It could not be saved, so here it is:", self._table.text()])

    def _refuse(self, message: str) -> None:
        self.has_refused = True
        _say([message])

    def _show_start(self) -> None:
        table = self._table
        for step, output in zip(table.transcript.steps, table.scene.outputs, strict=False):
            if step.written and step.written.expected and not matches(step.written.expected, output):
                shown = " / ".join(output) or "nothing"
                _say([f"Line {step.written.line} expects something else. It shows, and would save: {shown}"])
        _say(table.scene.rest)
        self._show_scene()

    def _show_scene(self, *, again: bool = False) -> None:
        scene = self._table.scene
        width = max((len(move) for move, _ in scene.moves), default=0)
        lines = [*scene.board, *["Moves:"] * bool(scene.moves), *filter(None, [scene.problem])]
        for number, (move, note) in enumerate(scene.moves, 1):
            lines.append(f"{number:3}  {move:{width}}  {note}".rstrip())
        if again or lines != self._shown:
            _say(["", *lines, ""])
        self._shown = lines


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def _is_unfinished(source: str) -> bool:
    """Whether Lua ran out of text, both as an expression and as a block."""
    raw = source.encode("utf-8", "surrogateescape")
    errors = [syntax_error(b"return " + raw), syntax_error(raw)]
    if not all(errors):
        return False
    return any(error.endswith("<eof>") and "unfinished string" not in error for error in filter(None, errors))


def _answer_problem(transcript: Transcript, attempt: Scene, first_new: int) -> str | None:
    """None if the answer was taken, even if the next question or some other trouble follows."""
    errors = [line for lines in attempt.outputs[first_new:] for line in lines if line.startswith("error: ")]
    is_in_choose = len(transcript.steps) > first_new + 1
    if errors and (attempt.is_broken_off or (is_in_choose and attempt.question)):
        return "\n".join(errors)
    return attempt.problem.partition("\n")[0] if attempt.has_illegal_answer else None


def _explanations(scene: Scene) -> list[str]:
    """Where in a card's script each error was. The line of an entry tells nothing."""
    lines = [line for error in scene.errors if "./script/" in error for line in error.splitlines()]
    return [*(f"  {line}" for line in lines), *filter(None, [syntax_hint("\n".join(scene.errors))])]
