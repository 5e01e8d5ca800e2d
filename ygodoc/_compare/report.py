"""Tells what came of each duel and of the whole run, and saves the duels that need a look."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from ygodoc._cards.catalog import Catalog
from ygodoc._compare.crashes import Crash
from ygodoc._compare.difference import PYTHON_EXCEPTION, Difference
from ygodoc._compare.job import Verdict
from ygodoc._compare.trials import Trial
from ygodoc._display import printable
from ygodoc._files import write_file

ERRORS_FILE = "lua-errors.txt"
_LISTED = 15
"""Of each kind of thing, so that a run of thousands stays readable."""
_CARDS_LISTED = 6
_MOVES_LISTED = 3
_LONGEST_ERROR = 300


class Report:
    def __init__(self, catalog: Catalog, output: Path) -> None:
        self._catalog = catalog
        self._output = output
        self._total = self._agreed = 0
        self._subjects: Counter[str] = Counter()
        self.crashes: Counter[int] = Counter()
        """By the passcode that the duel was dealt around."""
        self._problems: Counter[str] = Counter()
        self._unloaded: dict[int, tuple[str, ...]] = {}
        self._errors: defaultdict[str, list[Trial]] = defaultdict(list)

    @property
    def compared(self) -> int:
        return self._agreed + self._subjects.total()

    @property
    def has_failed(self) -> bool:
        return bool(self._subjects or self.crashes or self._unloaded)

    def add(self, trial: Trial, verdict: Verdict, crash: Crash | None = None) -> str:
        """Gives what to print now. Raises UsageError if a duel cannot be saved."""
        self._total += 1
        if crash:
            return self._add_crash(trial, crash)
        if verdict.problem:
            return self._add_problem(trial, verdict.problem)
        if verdict.difference:
            return self._add_difference(trial, verdict.difference, verdict.duel)
        if verdict.is_unloaded:
            self._unloaded[trial.code] = verdict.errors
        else:
            self._agreed += 1
            for error in verdict.errors:
                self._errors[error].append(trial)
        return ""

    def summary(self) -> Iterator[str]:
        yield from self._error_summary()
        for subject, count in self._subjects.most_common(_LISTED):
            yield f"{count:6} {subject}"
        if self.crashes:
            yield f"{self.crashes.total():6} crashed or hung the core"
        for problem, count in self._problems.most_common(_LISTED):
            if count > 1 or len(self._problems) > _LISTED:
                yield f"{count:6} not compared: {problem.splitlines()[0]}"
        if self.compared:
            percent = self._agreed * 10000 // self.compared / 100  # Rounded down, so that 100% means all.
            yield (
                f"{self._agreed} of {self.compared} agree ({percent:.2f}%), "
                f"{self._subjects[PYTHON_EXCEPTION]} with a Python exception, "
                f"{self._total - self.compared} not compared"
            )

    def _add_problem(self, trial: Trial, problem: str) -> str:
        self._problems[problem] += 1
        if self._problems[problem] > 1 or len(self._problems) > _LISTED:
            return ""
        heading = f"NOT COMPARED {self._title(trial)}, because the core could not play it:"
        return f"{heading}\n{indent(problem, '  ')}\n"

    def _add_difference(self, trial: Trial, difference: Difference, duel: str) -> str:
        self._subjects[difference.subject] += 1
        details = f"{difference.subject}\n{_labelled(core=difference.expected, engine=difference.actual)}"
        path = self._save(
            trial, f"The expected output is the real core's.\nFirst difference: {details}", duel
        )
        return f"DISAGREES {path}: {self._title(trial)}\n{indent(details, '  ')}\n"

    def _add_crash(self, trial: Trial, crash: Crash) -> str:
        self.crashes[trial.code] += 1
        moves = crash.scenario.statements[-_MOVES_LISTED:]
        cards = crash.scenario.cards()
        if len(cards) > _CARDS_LISTED:
            cards = crash.scenario.cards(named_in=moves)
        details = _labelled(
            core=crash.reason + ("" if crash.is_repeatable else "\nIt did not happen in a second run."),
            move=moves[-1] if moves else "None: it happens during the set-up.",
            after="\n".join(moves[:-1]),
            cards="\n".join(f"{variable} is {self._name(code)}" for variable, code in cards.items()),
            engine=crash.on_the_engine or "It plays on.",
        )
        path = self._save(trial, f"Run this with `ygodoc test --core`.\n{details}", crash.duel)
        heading = f"STOPS THE CORE {path}: {self._title(trial)}"
        return f"{heading}\n{indent(details, '  ')}\n" if self.crashes.total() <= _LISTED else heading

    def _error_summary(self) -> Iterator[str]:
        """The commonest errors. If there are more, a file has them all."""
        unloaded = [
            f"DOES NOT LOAD {self._name(code)} on either backend:\n" + "".join(f"  {e}\n" for e in errors)
            for code, errors in sorted(self._unloaded.items())
        ]
        errors = [
            f"{len(trials):6} {error[:_LONGEST_ERROR]}\n"
            f"       first in {self._title(min(trials, key=_order))}"
            for error, trials in sorted(self._errors.items(), key=lambda item: (-len(item[1]), item[0]))
        ]
        heading = ["LUA ERRORS on both backends, by the number of duels:"] if errors else []
        yield from (*unloaded[:_LISTED], *heading, *errors[:_LISTED])
        if left_out := len(unloaded[_LISTED:]) + len(errors[_LISTED:]):
            path = self._output / ERRORS_FILE
            _write(path, "\n".join([*unloaded, *heading, *errors, ""]))
            yield f"{left_out} more are in {path}."
        if errors or left_out:
            yield ""

    def _save(self, trial: Trial, comment: str, duel: str) -> Path:
        path = self._output / f"c{trial.code}-{'load' if trial.seed is None else trial.seed}.duel"
        _write(path, f"{printable(indent(f'{self._title(trial)}. {comment}', '-- ', bool))}\n{duel}")
        return path

    def _title(self, trial: Trial) -> str:
        return f"{self._name(trial.code)}, {'loading' if trial.seed is None else f'seed {trial.seed}'}"

    def _name(self, code: int) -> str:
        card = self._catalog.card(code)
        return f"{' '.join(card.name.split()) if card else ''} ({code})"


def _labelled(**parts: str) -> str:
    """One under another, in two columns. Empty parts are left out."""
    return "\n".join(
        f"{label + ':':8}" + text.replace("\n", "\n" + " " * 8) for label, text in parts.items() if text
    )


def _order(trial: Trial) -> tuple[int, int]:
    return trial.seed or 0, trial.code


def _write(path: Path, text: str) -> None:
    write_file(path, text.encode("utf-8", "replace"))
