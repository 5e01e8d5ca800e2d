"""Plays the reader's duel, and describes the result for the page."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

from markupsafe import Markup

from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._board.figure import draw_duel
from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._cards.misfits import syntax_hint
from ygodoc._deferred import translated
from ygodoc._faults import FaultyFileError
from ygodoc._messages import gettext
from ygodoc._playground.worker.work import DUEL, Work, script_name, script_text
from ygodoc._runner.board import Frame, Moment
from ygodoc._runner.example import Example, SilentExampleError, is_comment, matches, parse_example
from ygodoc._runner.job import ExampleJob
from ygodoc._runner.results import Cause, Failure, Result
from ygoengine.interface import Backend, Environment

_PLACE = re.compile(r'(?:\[string "\./script/(c\d+\.lua|special\.lua)"\]|\bexample):(\d+)[:\uff1a]? ?')
_MOST_ERRORS = 20
_MOST_LINES, _MOST_COLUMNS = 40, 400


class _PlainMarkup:
    """Implements `DuelMarkup`. The page shows the duel's text in an editor, so the figure needs no links."""

    def phrase(self, text: str | None) -> Markup:
        return Markup(escape(text or ""))

    def lua_lines(self, code: str) -> list[str]:
        return escape(code).split("\n")


@dataclass(frozen=True, slots=True)
class _Listening:
    """Implements `BackendFactory`, and keeps every Lua error. A result has only its first failure's."""

    engine: EmbeddedEngine
    errors: dict[str, str] = field(default_factory=dict)
    """Each message, with its stack."""
    is_real_core = False

    def prepare(self) -> None:
        self.engine.prepare()

    def create(self, environment: Environment) -> Backend:
        def on_error(message: str, stack: str) -> None:
            if len(self.errors) < _MOST_ERRORS:
                self.errors.setdefault(message, stack)
            environment.on_error(message, stack)

        return self.engine.create(replace(environment, on_error=on_error))


@dataclass(frozen=True, slots=True)
class Run:
    work: Work
    result: Result
    errors: dict[str, str]
    expects_nothing: bool

    @classmethod
    def of(cls, work: Work, engine: EmbeddedEngine) -> "Run":
        """Raises FaultyFileError or UsageError."""
        example, expects_nothing = _example(work.duel)
        listening = _Listening(engine)
        result = ExampleJob(listening, work.catalog, record=True).run(example, lambda index: None)
        return cls(work, result, listening.errors, expects_nothing)

    @property
    def verdict(self) -> str:
        """`passed`, `failed`, or `open` for a duel that nothing stopped and that has nothing to pass yet."""
        if self.result.failure:
            return "failed"
        return "open" if self.expects_nothing else "passed"

    def view(self) -> dict[str, Any]:
        failure = self.result.failure
        return {
            "verdict": self.verdict,
            "message": translated(failure.message) if failure and failure.cause is not Cause.OUTPUT else "",
            "details": _details(failure) if failure else "",
            "statements": list(self._statements()),
            "marks": list(self._marks()),
            "figure": self._figure(),
            "scripts": list(self._scripts()),
        }

    def _statements(self) -> Iterator[dict[str, Any]]:
        result = self.result
        for index, statement in enumerate(result.example.statements):
            output = result.outputs[index] if index < len(result.outputs) else ()
            if index < result.finished:
                state = "same" if matches(statement.expected, output) else "differs"
            else:
                state = "stopped" if index < len(result.outputs) else "unplayed"
            shown = [line[:_MOST_COLUMNS] for line in output if not is_comment(line)]
            if len(shown) > _MOST_LINES:
                shown[_MOST_LINES:] = [gettext("({count} more lines)").format(count=len(shown) - _MOST_LINES)]
            yield {
                "line": statement.line,
                "source": statement.source,
                "expected": statement.expected,
                "shown": shown,
                "state": state,
            }

    def _marks(self) -> Iterator[dict[str, Any]]:
        """The line of each Lua error, in the innermost script that can be edited, and of the failure."""
        failure, errors = self.result.failure, dict(self.errors)
        if failure and failure.cause in (Cause.LIMIT, Cause.UNSUPPORTED):
            errors[failure.message] = ""
        for message, stack in errors.items():
            if place := _PLACE.search(f"{message}\n{stack}"):
                said, hint = _PLACE.sub("", translated(message), 1), translated(syntax_hint(message) or "")
                # Lua has only the English of a problem that the runner gave it to raise.
                if failure and said in failure.message and said not in translated(failure.message):
                    said = translated(failure.message)
                text = " ".join(filter(None, [said[:_MOST_COLUMNS], hint]))
                yield mark(place[1] or DUEL.name, int(place[2]), text)
        if failure and not (failure.cause in (Cause.SETUP, Cause.LIMIT) and _PLACE.search("".join(errors))):
            yield mark(DUEL.name, failure.line, self._in_short(failure))

    def _in_short(self, failure: Failure) -> str:
        if failure.cause is not Cause.OUTPUT or failure.statement is None:
            return translated(failure.message).partition("\n")[0]
        expected = self.result.example.statements[failure.statement].expected
        shown, wanted = (
            f"`{' '.join(lines)[:_MOST_COLUMNS]}`" if lines else ""
            for lines in (self.result.outputs[failure.statement], expected)
        )
        if not shown:
            return gettext("It shows nothing, and expects {expected}.").format(expected=wanted)
        if not wanted:
            return gettext("It shows {shown}, and expects nothing.").format(shown=shown)
        return gettext("It shows {shown}, and expects {expected}.").format(shown=shown, expected=wanted)

    def _figure(self) -> str:
        result, failure = self.result, self.result.failure
        if failure and failure.board and result.finished < len(result.outputs):
            stop = Frame(Moment.STATEMENT, result.finished, (), failure.board)
            result = replace(result, frames=(*result.frames, stop))
        with suppress(FaultyFileError):  # A mask was asked for, and the statement now shows none.
            return str(draw_duel(_PlainMarkup(), result, statement=-1)) if result.frames else ""
        return ""

    def _scripts(self) -> Iterator[dict[str, Any]]:
        """Those that the duel loaded, in the order in which it names their cards."""
        work = self.work
        cards = filter(
            None, (work.catalog.card(passcode_of_script(name) or 0) for name in self.result.scripts)
        )
        for card in sorted(cards, key=lambda card: len(work.duel.partition(f'"{card.name}"')[0])):
            if (source := work.catalog.script(script_name(card))) is not None:
                script = {"name": script_name(card), "title": card.name, "text": script_text(source)}
                yield script | {"isOwn": card in work.cards}
        if source := work.catalog.script(PROJECT_HELPERS):
            # Translators: the tab of special.lua, which holds the functions that a project's cards share.
            title = gettext("Helpers")
            yield {"name": PROJECT_HELPERS, "title": title, "text": script_text(source), "isOwn": False}


def mark(file: str, line: int, message: str) -> dict[str, Any]:
    return {"file": file, "line": line, "message": message}


def _details(failure: Failure) -> str:
    """Lua's errors have marks instead."""
    if failure.cause is Cause.CRASH:
        return failure.traceback
    return "\n".join(map(translated, failure.notes))


def _example(text: str) -> tuple[Example, bool]:
    """And whether it expects nothing. That is no fault here, where a duel is written a move at a time."""
    if not re.search(r"^>>>", text, re.MULTILINE):
        return Example(DUEL, 1, text.rstrip() + "\n", text, ()), True
    try:
        return parse_example(text, DUEL), False
    except SilentExampleError as error:
        return error.example, True
