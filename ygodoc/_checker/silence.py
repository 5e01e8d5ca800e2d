"""Comments that silence a rule: `-- ygodoc: ignore RULE, RULE` and `-- ygodoc: ignore-file RULE`."""

import re
from collections.abc import Iterator

from ygodoc._checker.findings import Finding
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rules import RULES
from ygodoc._faults import did_you_mean

_MARK = re.compile(r"--\s*ygodoc:(.*)")
_DIRECTIVE = re.compile(r"\s*(ignore|ignore-file)\s+([\w-]+(?:\s*,\s*[\w-]+)*)(?:\s.*)?")
_WHOLE_FILE = 0


def unsilenced(source: Source) -> list[Finding]:
    """The findings that no comment silences, in order and each once."""
    silenced = set(_silenced(source)) if b"ygodoc:" in source.data else set()
    return sorted(
        {
            each
            for each in source.findings
            if silenced.isdisjoint([(each.line, each.rule), (_WHOLE_FILE, each.rule)])
        }
    )


def _silenced(source: Source) -> Iterator[tuple[int, str]]:
    for start, end in set(source.chunk.comments if source.chunk else ()):
        mark = _MARK.search(source.text(start, end))
        if mark is None:
            continue
        directive = _DIRECTIVE.fullmatch(mark[1])
        if directive is None:
            message = "Write `-- ygodoc: ignore RULE` or `-- ygodoc: ignore-file RULE`."
            source.report(start, "unknown-rule", f"This comment silences nothing. {message}")
            continue
        is_alone = not source.data[source.data.rfind(b"\n", 0, start) + 1 : start].strip()
        line = _WHOLE_FILE if directive[1] == "ignore-file" else source.line(start) + is_alone
        for rule in map(str.strip, directive[2].split(",")):
            if rule not in RULES:
                hint = did_you_mean(rule, RULES) or " Copy the name from the finding."
                source.report(start, "unknown-rule", f"There is no rule `{rule}`.{hint}")
            yield line, rule
