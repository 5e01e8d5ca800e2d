"""Failures as the annotations of GitHub Actions."""

import os
import re
import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path

from ygodoc._cards.catalog import Catalog
from ygodoc._cards.packs import packed_name
from ygodoc._faults import Fault
from ygodoc._github import annotation
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.results import Result

_SCRIPT_ERROR = re.compile(r'^\[string "\./script/([\w.-]+)"\]:(\d+): (.*)', re.MULTILINE)
_COMMAND = re.compile(r"^\s*::|##\[", re.MULTILINE)


def is_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def inert(text: str) -> str:
    """Keeps GitHub from taking a script's output for one of its commands."""
    if not (is_github_actions() and _COMMAND.search(text)):
        return text
    token = secrets.token_hex(8)
    return f"::stop-commands::{token}\n{text}\n::{token}::"


def annotations(results: Sequence[Result], faults: Sequence[Fault], catalog: Catalog) -> Iterator[str]:
    """One at each failing statement, and one at each line of a script that raised an error in it."""
    for fault in faults:
        yield _annotation(fault.path, fault.line, "Unreadable example", fault.message)
    errors: dict[tuple[Path, int], str] = {}
    for result in results:
        if failure := result.failure:
            report = describe_failure(result).partition("\n")[2]
            yield _annotation(result.example.path, failure.line, "Example failed", report)
            for name, line, message in _SCRIPT_ERROR.findall(failure.traceback):
                if (script := catalog.script_path(name)) and packed_name(script) == script:
                    errors.setdefault((script, int(line)), message)
    for (script, line), message in errors.items():
        yield _annotation(script, line, "Lua error", message)


def _annotation(path: Path, line: int, title: str, message: str) -> str:
    return annotation("error", path, title, message, line=line)
