"""What the checker reports."""

from dataclasses import dataclass

from ygodoc._checker.rules import RULES, Severity


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    path: str
    line: int
    column: int
    """In characters, from 1."""
    rule: str
    severity: Severity
    message: str

    @property
    def page(self) -> str:
        return f"{RULES[self.rule].page}.html"
