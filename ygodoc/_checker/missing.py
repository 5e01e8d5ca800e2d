"""Findings on the files as a whole: cards whose script the core will not find."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ygodoc._cards.card import Card
from ygodoc._cards.database import Database
from ygodoc._checker.findings import Finding
from ygodoc._checker.inputs import File, Inputs
from ygodoc._checker.rows import is_pool

_MAX_REPEATS = 10


def misplaced_scripts(checked: Inputs) -> Iterator[Finding]:
    for file in checked.scripts:
        if file.code and checked.is_misplaced(file):
            message = "The client reads a pack's scripts only from `script/` at its top. Move this one there."
            yield Finding(file.shown, 1, 1, "missing-script", "error", message)


def missing_scripts(
    checked: Inputs, given: Inputs, databases: Mapping[File, Database], cards: Mapping[Path, Sequence[Card]]
) -> Iterator[Finding]:
    if not checked.is_whole:
        return
    present = {file.meant_code for file in (*checked.scripts, *given.scripts)}
    sources = {file: cards[file.path.parent] for file in checked.card_files}
    for file, database in databases.items():
        # A client's whole card pool is given for the sake of a few of its rows.
        if not is_pool(database) or len(checked.scripts) > database.size / 2:
            sources[file] = list(filter(None, map(database.card, database.names.keys() - present)))
    for file, rows in sources.items():
        lacking = [card for card in rows if card.data.has_script and card.data.original_code not in present]
        # A database that lacks many more scripts than were checked is probably somebody else's.
        is_own = file not in given.databases or len(lacking) <= len(checked.scripts) + 1
        for card in lacking:
            message = (
                f'"{card.name}" has no script, so the core reports an error when it enters a duel. '
                f"Add c{card.data.original_code}.lua, or give its folder with --scripts."
            )
            yield Finding(file.shown, 1, 1, "missing-script", "error" if is_own else "warning", message)


def condensed(findings: list[Finding]) -> list[Finding]:
    """Many scripts without a row, or rows without a script, have one cause: a file that was not given."""
    for rule, more in (("missing-row", "scripts have no row"), ("missing-script", "cards have no script")):
        repeats = [each for each in findings if each.rule == rule and each.severity == "warning"]
        if len(repeats) > _MAX_REPEATS:
            message = f"{repeats[0].message} {len(repeats) - 1} more {more} either."
            findings = sorted({*findings, replace(repeats[0], message=message)}.difference(repeats))
    return findings
