"""What the checker reports."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ygodoc._deferred import translated

Severity = Literal["error", "warning"]


def page_of(rule: str) -> str:
    """The address of a rule's page, from the root of the site."""
    return f"errors/{rule}.html"


class Edit(NamedTuple):
    """A change within one line, told by its bytes so that it fits the file whatever its line ends are."""

    line: int
    before: bytes
    """The line up to the change."""
    old: bytes
    new: bytes
    """A line feed in it stands for the file's own line end."""


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """Lines and columns count from 1, and columns count characters. The end is just after the code."""

    path: str
    line: int
    column: int
    rule: str
    severity: Severity
    english: str
    """The message as a `Phrase`. So a finding has one order and one identity in every language."""
    end_line: int = field(compare=False)
    end_column: int = field(compare=False)
    context: str = field(compare=False)
    """The line that it starts on, which identifies it when lines move. Empty if it is about a whole file."""
    edit: Edit | None = field(default=None, compare=False)
    """What `--fix` does about it, if there is one right answer."""

    @property
    def message(self) -> str:
        """In the language that is in use."""
        return translated(self.english)

    @property
    def page(self) -> str:
        return page_of(self.rule)
