"""Writes findings as SARIF 2.1.0, for code scanning."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from ygodoc._checker.findings import Finding
from ygodoc._checker.rule import Rule
from ygodoc._checker.rules import all_rules
from ygodoc._checker.run.paths import Outcome
from ygodoc._digests import digest
from ygodoc._messages import gettext

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_FINGERPRINT = "ygodocFinding/v1"
"""Code scanning keeps a dismissal by this. A new way to work it out needs a new version."""


def sarif_log(outcome: Outcome) -> str:
    findings = outcome.findings
    rules = [_rule(rule, outcome.page(rule.name)) for rule in all_rules().values()]
    run = {
        "tool": {"driver": {"name": "ygodoc", "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, findings, _fingerprints(findings))),
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(rule: Rule, page: str) -> dict[str, object]:
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.meaning},
        "fullDescription": {"text": rule.description},
        "help": {"text": gettext("See {page} in ygodoc's site.").format(page=page)},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: Finding, identity: str) -> dict[str, object]:
    path = Path(finding.path)
    uri = path.as_uri() if path.is_absolute() else quote(finding.path, errors="surrogateescape")
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.end_line,
        "endColumn": finding.end_column,
    }
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {_FINGERPRINT: identity},
    }


def _fingerprints(findings: Sequence[Finding]) -> Iterator[str]:
    """A name for each finding that lasts when lines move, spacing changes or the folder is another."""
    seen: Counter[tuple[str, str]] = Counter()
    for each in findings:
        # A message may give line numbers, but not in the first sentence of one about a whole file.
        about = "".join(each.context.split()) if each.context else each.english.partition(". ")[0]
        name = digest(each.rule, each.path.rpartition("/")[2], about)
        seen[each.path, name] += 1
        yield f"{name}:{seen[each.path, name]}"
