"""Findings as text, GitHub annotations, SARIF or JSON."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from ygodoc._checker.findings import Finding
from ygodoc._checker.rules import RULES
from ygodoc._checker.run import Outcome

_CONTROL = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160))}
_GITHUB_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_DATA | str.maketrans({":": "%3A", ",": "%2C"})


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
    lines = [
        f"::{each.severity} file={each.path.translate(_GITHUB_PROPERTY)},line={each.line},col={each.column},"
        f"title={each.rule}::{each.message.translate(_GITHUB_DATA)} See {each.page}"
        for each in outcome.findings
    ]
    return "\n".join([*lines, _summary(outcome)])


def _json(outcome: Outcome) -> str:
    return json.dumps([{**asdict(each), "page": each.page} for each in outcome.findings], indent=2)


def _sarif_result(finding: Finding) -> dict[str, object]:
    path = Path(finding.path)
    uri = path.as_uri() if path.is_absolute() else quote(finding.path, errors="surrogateescape")
    region = {"startLine": finding.line, "startColumn": finding.column}
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def _sarif(outcome: Outcome) -> str:
    rules = [
        {
            "id": rule.name,
            "shortDescription": {"text": rule.meaning},
            "help": {"text": f"See {rule.page}.html in ygodoc's site."},
            "defaultConfiguration": {"level": rule.severity},
        }
        for rule in RULES.values()
    ]
    run = {
        "tool": {"driver": {"name": "ygodoc", "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_sarif_result, outcome.findings)),
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


FORMATS: dict[str, Callable[[Outcome], str]] = {
    "text": _text,
    "github": _github,
    "sarif": _sarif,
    "json": _json,
}
