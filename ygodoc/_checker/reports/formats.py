"""Writes findings as text, GitHub annotations, SARIF or JSON."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Finding
from ygodoc._checker.reports.sarif import sarif_log
from ygodoc._checker.run.paths import Outcome
from ygodoc._github import annotation
from ygodoc._messages import gettext, ngettext, pgettext

_CONTROL = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160))}
_JSON_KEYS = ("path", "line", "column", "end_line", "end_column", "rule", "severity", "message")


def _summary(outcome: Outcome) -> str:
    counts = Counter(finding.severity for finding in outcome.findings)
    scripts, errors, warnings = outcome.script_count, counts["error"], counts["warning"]
    return ngettext(
        "Checked {count} script: {errors}, {warnings}",
        "Checked {count} scripts: {errors}, {warnings}",
        scripts,
    ).format(
        count=scripts,
        errors=ngettext("{count} error", "{count} errors", errors).format(count=errors),
        warnings=ngettext("{count} warning", "{count} warnings", warnings).format(count=warnings),
    )


def _see(page: str) -> str:
    return gettext("See {page}").format(page=page)


def _where_pages_are(language: str | None) -> str:
    command = f"ygodoc serve --language {language}" if language else "ygodoc serve"
    message = gettext("The pages are in ygodoc's site, which `{command}` shows when run outside a project.")
    return message.format(command=command)


def _text(outcome: Outcome) -> str:
    severities = {"error": pgettext("severity", "error"), "warning": pgettext("severity", "warning")}
    lines = []
    for each in outcome.findings:
        place = f"{each.path}:{each.line}:{each.column}"
        lines += [
            f"{place}: {severities[each.severity]}: {each.message} [{each.rule}]",
            f"    {_see(outcome.page(each.rule))}",
        ]
    if lines:
        lines += ["", _where_pages_are(outcome.language)]
    return "\n".join(line.translate(_CONTROL) for line in [*lines, _summary(outcome)])


def _github(outcome: Outcome) -> str:
    annotations = (_annotation(each, outcome.page(each.rule)) for each in outcome.findings)
    return "\n".join([*annotations, _summary(outcome)])


def _annotation(finding: Finding, page: str) -> str:
    place = {"line": finding.line, "col": finding.column, "endLine": finding.end_line}
    if finding.end_line == finding.line:  # GitHub takes no end column on a later line.
        place["endColumn"] = finding.end_column
    message = sentences(finding.message, _see(page))
    return annotation(finding.severity, Path(finding.path), finding.rule, message, **place)


def _json(outcome: Outcome) -> str:
    objects = [
        {key: getattr(each, key) for key in _JSON_KEYS} | {"page": outcome.page(each.rule)}
        for each in outcome.findings
    ]
    return json.dumps(objects, indent=2)


FORMATS: dict[str, Callable[[Outcome], str]] = {
    "text": _text,
    "github": _github,
    "sarif": sarif_log,
    "json": _json,
}
