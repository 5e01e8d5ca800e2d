"""The first thing in which two runs of one duel differ."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from ygodoc._runner.results import Cause, Failure, Result

PYTHON_EXCEPTION = "Python exception"
_TRACEBACK_LINES = 7
_FIELD = re.compile(r"(\w+)=(\[.*?\](?= \w+=|$)|\S+)")
_DECISION = re.compile(r"(you|opp) \w+:|end:")


@dataclass(frozen=True, slots=True)
class Difference:
    statement: int
    subject: str
    """The prompt, the card's field or the kind of failure. Equal subjects hint at one cause."""
    expected: str
    actual: str


def first_difference(reference: Result, candidate: Result) -> Difference | None:
    """Both ran the same example, and `reference` ran all of it."""
    for index, expected in enumerate(reference.outputs):
        actual = candidate.outputs[index] if index < len(candidate.outputs) else ()
        failure = candidate.failure if index >= len(candidate.outputs) - 1 else None
        for line, (wanted, shown) in enumerate(zip_longest(expected, actual)):
            if shown is None and failure:
                return _stopped(index, wanted, failure)
            if wanted != shown:
                found = _differing_lines(index, wanted or "(nothing)", shown or "(nothing)")
                return _with_prompts(found, expected[line:], actual[line:])
        if failure:
            return _stopped(index, "(nothing)", failure)
    return None


def _with_prompts(found: Difference, expected: Sequence[str], actual: Sequence[str]) -> Difference:
    """Boards also differ when one side has a prompt that the other lacks, so say where each was taken."""
    wanted, shown = (next(filter(_DECISION.match, lines), "") for lines in (expected, actual))
    if wanted.partition(":")[0] == shown.partition(":")[0]:
        return found
    return replace(
        found,
        expected="\n".join(dict.fromkeys(filter(None, [found.expected, wanted]))),
        actual="\n".join(dict.fromkeys(filter(None, [found.actual, shown]))),
    )


def _stopped(index: int, wanted: str, failure: Failure) -> Difference:
    if failure.cause is Cause.CRASH:
        ending = failure.traceback.splitlines()[-_TRACEBACK_LINES:]
        return Difference(index, PYTHON_EXCEPTION, wanted, "\n".join(ending))
    return Difference(index, f"stopped ({failure.cause.value})", wanted, failure.message)


def _differing_lines(index: int, wanted: str, shown: str) -> Difference:
    if wanted.startswith("error: ") or shown.startswith("error: "):
        return Difference(index, "Lua error", wanted, shown)
    wanted_decision, shown_decision = _DECISION.match(wanted), _DECISION.match(shown)
    if wanted_decision and shown_decision:
        if wanted_decision[0] != shown_decision[0]:
            return Difference(index, "which prompt comes", wanted, shown)
        name = wanted_decision[0].split()[-1].rstrip(":")
        return Difference(index, f"prompt {name}: {_first_field(wanted, shown)}", wanted, shown)
    wanted_head, _, wanted_rest = wanted.rpartition(": ")
    shown_head, _, shown_rest = shown.rpartition(": ")
    if wanted_head == shown_head:
        field = _first_field(wanted_rest, shown_rest)
    else:
        field = _first_field(shown_rest if wanted_decision else wanted_rest, "")
    area = "board" if wanted.startswith(("#", "duel:")) or shown.startswith(("#", "duel:")) else "output"
    return Difference(index, f"{area}: {field}", wanted, shown)


def _first_field(one: str, other: str) -> str:
    fields, other_fields = dict(_FIELD.findall(one)), dict(_FIELD.findall(other))
    return next((key for key in fields | other_fields if fields.get(key) != other_fields.get(key)), "text")
