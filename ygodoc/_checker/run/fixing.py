"""Writes the changes that findings carry into the scripts, and leaves every other byte as it is."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from ygodoc._checker.findings import Edit, Finding
from ygodoc._files import replace_file
from ygodoc._messages import gettext

_LINE_END = re.compile(rb"(\r\n?|\n\r(?!\n)|\n)")


@dataclass
class Repairs:
    made: list[Finding] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """For each script that was left alone, a sentence that says why."""


def repair(findings: Iterable[Finding]) -> Repairs:
    """Each file is replaced in one step, or not at all."""
    repairs = Repairs()
    for shown, group in groupby(sorted(each for each in findings if each.edit), lambda each: each.path):
        path = Path(shown)
        if not path.is_file():
            repairs.refused[shown] = gettext("It is inside a pack. Unpack that, and fix the folder.")
            continue
        try:
            data, made = edited(path.read_bytes(), list(group))
            if made:
                replace_file(path, data)
            else:
                repairs.refused[shown] = gettext("Save it as UTF-8 without a byte-order mark first.")
        except OSError as error:
            repairs.refused[shown] = gettext("It cannot be written: {reason}.").format(reason=error.strerror)
        else:
            repairs.made += made
    return repairs


def edited(data: bytes, findings: Sequence[Finding]) -> tuple[bytes, list[Finding]]:
    """The script with the edits that fit its bytes, and the findings that those mend."""
    parts = _LINE_END.split(data)
    made: list[Finding] = []
    edits = {finding.edit: finding for finding in findings if finding.edit}
    # From the right, so that an edit leaves the text before the next one as it was.
    for edit in sorted(edits, key=lambda edit: (edit.line, len(edit.before)), reverse=True):
        if _apply(parts, edit):
            made.append(edits[edit])
    return b"".join(parts), made[::-1]


def _apply(parts: list[bytes], edit: Edit) -> bool:
    """`parts` has the lines, each followed by its line end."""
    index, start = 2 * (edit.line - 1), edit.before + edit.old
    if index >= len(parts) or not parts[index].startswith(start) or b"\0" in parts[index]:
        return False
    line_end = parts[min(index + 1, len(parts) - 2)] if len(parts) > 1 else b"\n"
    parts[index] = edit.before + edit.new.replace(b"\n", line_end) + parts[index][len(start) :]
    return True
