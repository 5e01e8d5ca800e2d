"""Compares the scripts with the rows as a whole, to find the cards whose script the core will not find."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ygodoc._cards.card import Card
from ygodoc._cards.database import Database
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Finding
from ygodoc._checker.knowledge.rows import is_pool
from ygodoc._checker.rules import all_rules, missing_script
from ygodoc._checker.run.inputs import File, Inputs

_MAX_REPEATS = 10


def misplaced_scripts(checked: Inputs) -> Iterator[Finding]:
    for file in checked.scripts:
        if file.code and checked.is_misplaced(file):
            yield missing_script.RULE.finding_on_file(file.shown, missing_script.misplaced_in_pack())


def missing_scripts(
    checked: Inputs, given: Inputs, databases: Mapping[File, Database], cards: Mapping[Path, Sequence[Card]]
) -> Iterator[Finding]:
    if not checked.is_whole:
        return
    present = {file.meant_code for file in (*checked.scripts, *given.scripts)}
    sources = {file: cards[file.path.parent] for file in checked.card_files}
    for file, database in databases.items():
        # A client's whole card pool is given for the sake of a few of its rows.
        if file in given.own_databases or not is_pool(database) or len(checked.scripts) > database.size / 2:
            sources[file] = list(filter(None, map(database.card, database.names.keys() - present)))
    for file, rows in sources.items():
        lacking = [card for card in rows if card.data.has_script and card.data.original_code not in present]
        if file in given.own_databases:  # Another artwork of one of the game's cards has the game's script.
            lacking = [card for card in lacking if card.data.original_code in databases[file].names]
        # A database that lacks many more scripts than were checked is probably somebody else's.
        is_own = (
            file not in given.databases
            or file in given.own_databases
            or len(lacking) <= len(checked.scripts) + 1
        )
        for card in lacking:
            problem = missing_script.card_without_script(card, is_own=is_own)
            yield missing_script.RULE.finding_on_file(file.shown, problem)


def condensed(findings: list[Finding]) -> list[Finding]:
    """Makes one finding of many that have one cause, such as a database that was not given."""
    for rule in all_rules().values():
        if rule.when_many is None:
            continue
        repeats = [each for each in findings if each.rule == rule.name and each.severity == "warning"]
        if len(repeats) > _MAX_REPEATS:
            message = sentences(repeats[0].english, rule.when_many(len(repeats) - 1))
            findings = sorted({*findings, replace(repeats[0], english=message)}.difference(repeats))
    return findings
