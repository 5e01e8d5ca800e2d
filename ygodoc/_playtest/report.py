"""Tells what came of each card and of the whole run, and saves the duels that show a fault."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from textwrap import indent

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.catalog import Catalog
from ygodoc._display import printable
from ygodoc._files import write_file
from ygodoc._playtest.faults import Kind, ScriptFault
from ygodoc._playtest.job import Finding, Outcome
from ygodoc._playtest.shrinking import Take
from ygodoc._runner.workers.pool import Lost

_LONGEST_MESSAGE = 500
_LAST_CHANCE = " at its last chance"


class Report:
    def __init__(self, catalog: Catalog, output: Path, flags: str) -> None:
        """`flags` are those that give the same duels again."""
        self._catalog, self._output, self._flags = catalog, output, flags
        self._outcomes: dict[int, Outcome] = {}
        self._faults: set[ScriptFault] = set()
        self._file_names: Counter[str] = Counter()

    @property
    def has_failed(self) -> bool:
        return bool(self._faults)

    @property
    def has_played(self) -> bool:
        return any(outcome.duels or not outcome.problems for outcome in self._outcomes.values())

    def add(self, code: int, result: Outcome | Lost) -> str:
        """Gives what to print now. Raises UsageError if a duel cannot be saved."""
        outcome = self._outcomes[code] = result if isinstance(result, Outcome) else _after_a_loss(result)
        texts = []
        for finding in outcome.findings:
            fault = finding.fault
            if not fault.file:
                fault = replace(fault, file=f"c{code}.lua")
            if fault not in self._faults:
                self._faults.add(fault)
                texts.append(self._add_fault(code, fault, finding.take))
        texts += (
            f"NOT PLAYED IN FULL {self._name(code)}\n{indent(each, '  ')}\n" for each in outcome.problems
        )
        return "\n".join(texts)

    def summary(self) -> Iterator[str]:
        outcomes = self._outcomes.values()
        for code, outcome in self._outcomes.items():
            if outcome.unused:
                reasons = indent("\n".join(_unused(outcome)), "  ")
                yield f"NEVER USED in {self._name(code)}\n{reasons}\n"
        used = sum(len(outcome.used) for outcome in outcomes)
        effects = used + sum(len(outcome.unused) for outcome in outcomes)
        cards, duels = _counted(len(outcomes), "card"), _counted(sum(each.duels for each in outcomes), "duel")
        faults = _counted(len(self._faults), "fault")
        yield f"Played {cards} in {duels}: {faults}, {used} of {_counted(effects, 'effect')} used"

    def _add_fault(self, code: int, fault: ScriptFault, take: Take) -> str:
        blamed = passcode_of_script(fault.file) or code
        heading = f"{fault.kind.value} {fault.place}, {self._name(blamed)}"
        details = "\n".join(filter(None, [fault.message[:_LONGEST_MESSAGE], fault.note]))
        stem = f"c{blamed}-{fault.line}" if fault.line else f"c{blamed}"
        self._file_names[stem] += 1
        count = self._file_names[stem]
        path = self._output / (f"{stem}.duel" if count == 1 else f"{stem}-{count}.duel")
        comment = f"{heading}\n{details}\nFound by `ygodoc playtest {code} {self._flags}`."
        text = f"{printable(indent(comment, '-- ', bool))}\n{printable(take.text())}"
        write_file(path, text.encode("utf-8", "replace"))
        return f"{heading}\n{indent(details, '  ')}\n  Saved as {path}\n"

    def _name(self, code: int) -> str:
        card = self._catalog.card(code)
        return f"{' '.join(card.name.split())} ({code})" if card else str(code)


def _after_a_loss(lost: Lost) -> Outcome:
    """Lua that the engine cannot interrupt, such as a slow pattern, takes its worker with it."""
    if lost.hit_limit and isinstance(lost.note, Take):
        return Outcome(findings=(Finding(ScriptFault(Kind.LOOP, "", lost.message), lost.note),))
    return Outcome(problems=("\n".join(filter(None, [lost.message, lost.traceback])),))


def _unused(outcome: Outcome) -> Iterator[str]:
    for aim, reason in outcome.unused:
        if reason and reason.kind:
            yield from replace(reason, subject=reason.subject.removesuffix(_LAST_CHANCE)).lines()
        elif reason:
            yield f"{reason.subject}\n  It was on offer, but the duel ended before it was taken."
        else:
            yield f"Effect {aim.number}\n  No duel got as far as to try it. Play more of them, with -n."


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
