"""Writes findings as text, GitHub annotations, SARIF or JSON."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from ygodoc._checker.findings import Finding
from ygodoc._checker.reports.sarif import sarif_log
from ygodoc._checker.run.paths import Outcome
from ygodoc._github import annotation

_CONTROL = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160))}
_JSON_KEYS = ("path", "line", "column", "end_line", "end_column", "rule", "severity", "message", "page")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _summary(outcome: Outcome) -> str:
    counts = Counter(finding.severity for finding in outcome.findings)
    totals = f"{_count(counts['error'], 'error')}, {_count(counts['warning'], 'warning')}"
    return f"Checked {_count(outcome.script_count, 'script')}: {totals}"


def _text(outcome: Outcome) -> str:
    lines = []
    for each in outcome.findings:
        lines += [
            f"{each.path}:{each.line}:{each.column}: {each.severity}: {each.message} [{each.rule}]",
            f"    See {each.page}",
        ]
    if lines:
        lines += [
            "",
            "The pages are in ygodoc's site, which `ygodoc serve` shows when run outside a project.",
        ]
    return "\n".join(line.translate(_CONTROL) for line in [*lines, _summary(outcome)])


def _github(outcome: Outcome) -> str:
    return "\n".join([*map(_annotation, outcome.findings), _summary(outcome)])


def _annotation(finding: Finding) -> str:
    place = {"line": finding.line, "col": finding.column, "endLine": finding.end_line}
    if finding.end_line == finding.line:  # GitHub takes no end column on a later line.
        place["endColumn"] = finding.end_column
    message = f"{finding.message} See {finding.page}"
    return annotation(finding.severity, Path(finding.path), finding.rule, message, **place)


def _json(outcome: Outcome) -> str:
    return json.dumps(
        [{key: getattr(each, key) for key in _JSON_KEYS} for each in outcome.findings], indent=2
    )


def _sarif(outcome: Outcome) -> str:
    return sarif_log(outcome.findings)


FORMATS: dict[str, Callable[[Outcome], str]] = {
    "text": _text,
    "github": _github,
    "sarif": _sarif,
    "json": _json,
}
