"""The messages that `ygodoc translations` compares the catalogues with."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ygodoc._translation import layout
from ygodoc._translation.own_messages import domain_of, own_messages, own_sources
from ygodoc._translation.po import Entry
from ygodoc._translation.selection import Selection


class Wanted(NamedTuple):
    templates: dict[Path, Sequence[Entry]]
    """By .po file."""
    orphans: list[Path]
    """The catalogues that have no source."""


def templates_of(selection: Selection, languages: Sequence[str], *, will_write: bool) -> dict[str, Wanted]:
    """By language. Raises UsageError or FaultyFileError."""
    languages = languages or selection.languages() or layout.languages_in([layout.OWN_LOCALES])
    return {
        each: Wanted(_of_tool(selection, layout.folder_of(layout.OWN_LOCALES, each), True), [])
        for each in languages
    }


def _of_tool(selection: Selection, folder: Path, is_own: bool) -> dict[Path, Sequence[Entry]]:
    files = ((domain_of(name), source) for name, source in own_sources().items())
    domains = {each for each, source in files if selection.has(folder / f"{each}.po", source, is_own=is_own)}
    return {folder / f"{domain}.po": messages for domain, messages in own_messages(sorted(domains)).items()}
