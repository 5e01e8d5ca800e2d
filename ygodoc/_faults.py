"""Faults in the files that people write, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from ygodoc._deferred import gettext


@dataclass(frozen=True, slots=True, order=True)
class Fault:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class FaultyFileError(Exception):
    """One or more files cannot be used. The text is one line per fault."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(sorted(set(faults)))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class UsageError(Exception):
    """Something that the user named or asked for cannot be used. The text says why, and what to do."""


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant, if any is close."""
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[close[0]] if close else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, naming the closest known name. Empty if none is close."""
    close = closest(name, known)
    # Translators: It follows another sentence.
    return gettext(" Did you mean `{name}`?").format(name=close) if close else ""
