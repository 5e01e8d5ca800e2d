"""Chooses the scripts that are the author's, and the databases that go with them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ygodoc._cards.database import Database
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Finding
from ygodoc._checker.rule import Problem
from ygodoc._checker.rules import not_in_client
from ygodoc._checker.run.client import shown
from ygodoc._checker.run.inputs import CARD_FILE, File, Inputs
from ygodoc._deferred import gettext
from ygodoc._faults import UsageError
from ygodoc._files import listed
from ygodoc._project.pack import Pack
from ygodoc._project.survey import client_order, is_games_database


def keep_own(checked: Inputs, pack: Pack, named: Sequence[Path]) -> None:
    """For a pack with databases. What lies outside its script folders is checked only if it was `named`."""
    own = {*pack.lua_files, *pack.scripts.values()}
    folders = {*pack.project.pack.scripts}
    asked = {path.resolve() for path in named} - {pack.project.root}

    def is_wanted(file: File) -> bool:
        path = file.path.parent.resolve() / file.path.name
        if path in own or path in asked or file.path.parent == checked.scratch:
            return True
        return path.parent not in folders and not asked.isdisjoint(path.parents)

    checked.scripts = list(filter(is_wanted, checked.scripts))


def own_databases(pack: Pack) -> list[File]:
    """The first wins. One that has the game's cards too is left out."""
    paths = (
        path for path in reversed(pack.project.pack.databases) if path not in pack.project.game_databases
    )
    return [File(path, shown(path)) for path in paths]


def add_databases_beside(checked: Inputs, given: Inputs) -> list[Finding]:
    """For a run that was given no card data. Nobody named these, so one that is unsound is only reported."""
    findings = []
    loose = (file for file in checked.scripts if not file.path.with_name(CARD_FILE).exists())
    for path in () if checked.databases else _databases_beside(loose, checked.scratch):
        try:
            Database(path)
        except UsageError as error:
            problem = Problem(None, sentences(gettext("The scripts were checked without it."), str(error)))
            findings.append(not_in_client.RULE.finding_on_file(path.as_posix(), problem))
        else:
            given.databases.append(File.at(path))
    return findings


def _databases_beside(scripts: Iterable[File], scratch: Path) -> list[Path]:
    """Those in a folder of cards' scripts, or next to a `script` folder. The first wins."""
    folders = {file.path.parent for file in scripts if file.meant_code} - {scratch}
    folders |= {
        Path(shown(each.resolve().parent)) for each in folders if each.resolve().name.lower() == "script"
    }
    files = {path for folder in folders for path in listed(folder) if path.suffix.lower() == ".cdb"}
    return sorted(sorted(filter(Path.is_file, files), key=client_order, reverse=True), key=is_games_database)
