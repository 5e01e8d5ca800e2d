"""Runs an example on the embedded engine with a probe, for its trace or its coverage."""

from dataclasses import dataclass, replace

from ygodoc._backends import BackendFactory
from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._faults import UsageError
from ygodoc._runner.duel.stage import Stage
from ygoengine.probe import Callback, Probe

_MAX_TRACE_LINES = 1000
"""For one statement."""


@dataclass(frozen=True, slots=True)
class Probing:
    """What to find out."""

    trace: bool = False
    coverage: bool = False


class Recorder:
    """Implements `Tracer`. Set `stage` before the set-up runs."""

    def __init__(self, probing: Probing) -> None:
        self.stage: Stage | None = None
        self.lines: set[tuple[str, int]] = set()
        self._probing = probing
        self._sections: list[_Section] = [_Section()]
        self._open: list[tuple[Callback, _Entry | None, int]] = []
        """The calls in progress, each with the number of errors before it."""

    def attach(self, factory: BackendFactory) -> BackendFactory:
        if not (self._probing.trace or self._probing.coverage):
            return factory
        if not isinstance(factory, EmbeddedEngine):
            raise UsageError("Only the embedded engine gives a trace or coverage. Leave out --core.")
        on_line = self._note_line if self._probing.coverage else None
        return replace(factory, probe=Probe(self if self._probing.trace else None, on_line))

    def start_statement(self) -> None:
        self._sections.append(_Section())

    @property
    def trace(self) -> tuple[tuple[str, ...], ...]:
        """The lines for the set-up, and then for each statement."""
        return tuple(section.lines() for section in self._sections) if self._probing.trace else ()

    def card_name(self, code: int) -> str:
        assert self.stage
        return self.stage.cards.name(code)

    def enter(self, callback: Callback) -> None:
        assert self.stage
        is_ours = callback.chunk.startswith("ygodoc") or self.stage.bridge.is_quiet
        depth = sum(entry is not None for _, entry, _ in self._open)
        entry = None if is_ours else self._sections[-1].add(callback, depth)
        self._open.append((callback, entry, len(self.stage.bridge.errors)))

    def leave(self, result: str) -> None:
        assert self.stage
        callback, entry, errors_before = self._open.pop()
        if entry:
            if len(self.stage.bridge.errors) > errors_before:
                entry.text += " -> error"
            elif result:
                entry.text += f" -> {result}"
            self._sections[-1].finish(entry, callback.acts)

    def _note_line(self, script: str, line: int) -> None:
        if not (self.stage and self.stage.bridge.is_quiet):
            self.lines.add((script, line))


@dataclass(eq=False, slots=True)
class _Entry:
    text: str
    times: int = 1


class _Section:
    """The rules ask the same thing many times. Between two actions, equal checks share a line."""

    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self._checks: dict[str, _Entry] = {}
        self._left_out = 0

    def add(self, callback: Callback, depth: int) -> _Entry | None:
        if len(self._entries) >= _MAX_TRACE_LINES:
            self._left_out += 1
            return None
        if callback.acts:
            self._checks.clear()
        arguments = ", ".join(f"{name}={value}" for name, value in callback.arguments)
        subject = f"{callback.card or 'A global effect'}: {callback.role}({arguments})"
        self._entries.append(_Entry(f"{'  ' * depth}{callback.chunk}:{callback.line} {subject}"))
        return self._entries[-1]

    def finish(self, entry: _Entry, acts: bool) -> None:
        if acts:
            self._checks.clear()
            return
        first = self._checks.setdefault(entry.text, entry)
        has_inner_calls = self._entries[-1] is not entry
        if first is not entry and not has_inner_calls:
            first.times += 1
            self._entries.pop()

    def lines(self) -> tuple[str, ...]:
        lines = [
            f"{each.text} ({each.times} times)" if each.times > 1 else each.text for each in self._entries
        ]
        return (*lines, f"({self._left_out} more calls)") if self._left_out else tuple(lines)
