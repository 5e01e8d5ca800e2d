"""Reads entries, and shows what comes of them."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import click

from ygodoc._cards.misfits import syntax_hint
from ygodoc._display import printable
from ygodoc._faults import UsageError, did_you_mean
from ygodoc._play.replay import Scene
from ygodoc._play.sitting import Sitting, unused_name
from ygodoc._play.transcript import Transcript
from ygodoc._runner.example import matches
from ygodoc._runner.results import NOTE
from ygodoc._runner.wording import unknown_cards_note
from ygoengine.host.syntax import syntax_error

_HELP = """\
Place cards first, as in: local fox = you.monster("Cinder Fox")
Then type a statement, or the number of a move.
  :board         Show the board and the legal moves again.
  :why CARD      Say why each effect of a card is not on offer.
  :undo          Take back the last entry.
  :setup LUA     Add to the set-up, and play everything again.
  :trace         Start or stop showing each callback.
  :list          Show the duel as a file.
  :save [FILE]   Save it. :save! writes over another file.
  :quit          Save and leave. :quit! leaves without saving."""
_COMMANDS = (
    ":board",
    ":why",
    ":undo",
    ":setup",
    ":trace",
    ":list",
    ":save",
    ":save!",
    ":quit",
    ":quit!",
    ":help",
)
_SETUP = re.compile(
    r"\A(?:local|function)\b|\b(?:define|give|puzzle|real_game)\s*[({]|\bDebug\.(?!Message)"
    r"|\b(?:you|opp)\.(?:hand|deck|extra|grave|banished|monster|faceup|facedown|ydk)\b"
)


class Console:
    def __init__(self, sitting: Sitting, *, can_trace: bool) -> None:
        self._sitting = sitting
        self._can_trace = can_trace
        self._is_typed = sys.stdin.isatty()
        self._shown: list[str] = []
        self._is_over = False
        self.has_refused = False
        """Whether some entry was not kept."""

    def run(self) -> None:
        """Whatever ends it, what was played is saved, unless the user said otherwise."""
        with suppress(ImportError):
            import readline  # noqa: F401 - Gives `input` line editing and a history.
        _say("Type :help for the commands. :quit saves and leaves.")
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
            _say("", "Interrupted. To leave, type :quit.")

    def _read(self, prompt: str) -> str:
        if self._is_typed:
            return input(prompt).rstrip()
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = line.removeprefix("\ufeff").rstrip()
        _say(prompt + line.removeprefix(prompt))
        return line

    def _enter(self, line: str) -> None:
        is_marked = line.startswith(">>>")
        entry = line.removeprefix(">>>").strip()
        if not entry or (entry.startswith("--") and not entry.startswith("--[")):
            return
        if entry.startswith(":") and not entry.startswith("::"):  # Two start a Lua label.
            name, _, argument = entry.partition(" ")
            self._command(name, argument.strip())
        elif entry.isascii() and entry.isdigit() and not is_marked:
            self._play_numbered(entry)
        else:
            source = self._completed(entry)
            if not (is_marked or self._sitting.transcript.steps) and _SETUP.search(source):
                self._set_up(source)
            else:
                self._play(source)

    def _play_numbered(self, digits: str) -> None:
        moves = {str(number): move.statement for number, move in enumerate(self._sitting.scene.moves, 1)}
        if not (move := moves.get(digits.lstrip("0"))):
            raise UsageError(f"There is no move {digits[:20]}. :board lists the moves.")
        _say(f">>> {move}")
        self._play(move)

    def _completed(self, source: str) -> str:
        while _is_unfinished(source) and (line := self._read("... ")):
            source += "\n" + line.removeprefix("... ")
        return source

    def _set_up(self, source: str) -> None:
        transcript = self._sitting.transcript.with_setup(source)
        self._conclude(transcript, self._sitting.try_out(transcript), is_setup=True)

    def _play(self, source: str) -> None:
        """Asks for the answers that the statement lacks, one at a time."""
        sitting = self._sitting
        answers: list[str] = []
        transcript = sitting.transcript.with_statement(source)
        scene = sitting.try_out(transcript)
        while scene.question:
            _say(scene.question.text)
            if not (typed := self._read("answer> ").strip()) or typed.startswith(":"):
                raise UsageError("It got no answer, so it was not kept.")
            answer = scene.question.answer_for(typed)
            longer = sitting.transcript.with_statement(source, [*answers, answer])
            attempt = sitting.try_out(longer)
            if (problem := _answer_problem(longer, attempt, len(sitting.transcript.steps))) is None:
                answers.append(answer)
                transcript, scene = longer, attempt
            else:
                _say(problem, "Answer again, or press Enter to give up.")
        self._conclude(transcript, scene, is_setup=False)

    def _conclude(self, transcript: Transcript, scene: Scene, *, is_setup: bool) -> None:
        sitting = self._sitting
        steps_before = len(sitting.transcript.steps)
        lines = [*(line for output in scene.outputs[steps_before:] for line in output), *scene.rest]
        if not steps_before:  # What the set-up shows comes again in each replay.
            del lines[: len(sitting.scene.rest)]
        _say(*(f"  {line}" for line in scene.trace))
        if not (is_setup and scene.problem):
            _say(*lines)
        _say(*_explanations(scene))
        if scene.problem or (scene.is_broken_off and not is_setup):
            raise UsageError(f"{scene.problem}\nThat was not kept.".lstrip())
        sitting.keep(transcript, scene)
        self._show_scene()

    def _command(self, name: str, argument: str) -> None:
        sitting = self._sitting
        if name not in _COMMANDS:
            raise UsageError(f"There is no command {name}.{did_you_mean(name, _COMMANDS) or ' Try :help.'}")
        if name == ":help":
            _say(_HELP)
        elif name == ":board":
            sitting.replay()
            self._show_scene(again=True)
        elif name == ":why":
            self._explain(argument)
        elif name == ":undo":
            sitting.undo()
            self._show_scene(again=True)
        elif name == ":setup":
            if not argument:
                raise UsageError('Put Lua after it, as in :setup local imp = opp.monster("Pebble Imp")')
            self._set_up(self._completed(argument))
        elif name == ":trace":
            if not self._can_trace:
                raise UsageError("Only the embedded engine gives a trace. Play without a core.")
            sitting.trace = not sitting.trace
            _say(f"The trace is {'on' if sitting.trace else 'off'}.")
        elif name == ":list":
            _say(sitting.text().rstrip("\n"))
        elif name.startswith(":save"):
            self._save(Path(argument.strip("\"'")) if argument else None, overwrite=name.endswith("!"))
        else:
            if name == ":quit":
                self._save_on_leaving()
            self._is_over = True

    def _explain(self, cards: str) -> None:
        """The question is played as a statement, and not kept."""
        if not cards:
            raise UsageError("Put a card's variable after it, as in :why fox")
        sitting = self._sitting
        scene = sitting.try_out(sitting.transcript.with_statement(f"why_not({cards})"))
        if scene.problem:
            raise UsageError(scene.problem)
        shown = scene.outputs[-1][0 if sitting.transcript.steps else len(sitting.scene.rest) :]
        if scene.is_broken_off:
            raise UsageError("\n".join(shown))
        _say(*shown)

    def _save(self, path: Path | None, *, overwrite: bool = False) -> None:
        _say(f"Saved {self._sitting.save(path, overwrite=overwrite)}")
        if unused := self._sitting.scene.unused_answers:
            _say(f"It will fail until a question takes {', '.join(unused)}. Play on, as with resolve().")

    def _save_on_leaving(self) -> None:
        if not self._sitting.has_unsaved_play:
            return
        try:
            self._save(None)
        except UsageError as error:
            self._refuse(str(error))
            try:
                self._save(unused_name())
            except UsageError:
                _say("It could not be saved, so here it is:", self._sitting.text())

    def _refuse(self, message: str) -> None:
        self.has_refused = True
        _say(message)

    def _show_start(self) -> None:
        sitting = self._sitting
        for step, output in zip(sitting.transcript.steps, sitting.scene.outputs, strict=False):
            if step.written and step.written.expected and not matches(step.written.expected, output):
                shown = " / ".join(output) or "nothing"
                _say(f"Line {step.written.line} expects something else. It shows, and would save: {shown}")
        if unknown := sitting.scene.unknown_cards:
            _say(unknown_cards_note(unknown))
        _say(*sitting.scene.rest)
        self._show_scene()

    def _show_scene(self, *, again: bool = False) -> None:
        scene = self._sitting.scene
        width = max((len(move.statement) for move in scene.moves), default=0)
        lines = list(scene.board)
        if scene.moves:
            lines.append("Moves:")
        if scene.problem:
            lines.append(scene.problem)
        for number, move in enumerate(scene.moves, 1):
            lines.append(f"{number:3}  {move.statement:{width}}  {move.note}".rstrip())
        if again or lines != self._shown:
            _say("", *lines, "")
        self._shown = lines


def _say(*lines: str) -> None:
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
    # The question, which the player has just seen, starts with who is asked.
    return attempt.problem.partition("\n`")[0] if attempt.has_illegal_answer else None


def _explanations(scene: Scene) -> list[str]:
    """Where in a card's script each error was. The line of an entry tells nothing."""
    lines = [
        line
        for error in scene.errors
        for line in error.splitlines()
        if "./script/" in error or line.startswith(NOTE)
    ]
    return [*(f"  {line}" for line in lines), *filter(None, [syntax_hint("\n".join(scene.errors))])]
