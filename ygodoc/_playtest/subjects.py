"""Which cards to playtest, when the user names none."""

from collections.abc import Sequence
from pathlib import Path

from ygodoc._cards.catalog import Catalog
from ygodoc._faults import UsageError
from ygodoc._project.pack import Pack
from ygodoc._project.settings import Project
from ygodoc._random_duels.deal import scripted_cards


def own_cards(
    project: Project, catalog: Catalog, scripts: Sequence[Path], databases: Sequence[Path]
) -> list[int]:
    """The project's, or else those with a row and a script in the first `--scripts`. Raises UsageError."""
    codes = list(Pack(project).cards) if project.root else []
    if not codes and (scripts or databases) and catalog.databases and catalog.script_folders:
        folder = catalog.script_folders[0]
        codes = [code for code in scripted_cards(catalog) if (folder / f"c{code}.lua").is_file()]
    cards = [card.data for card in map(catalog.card, codes) if card and card.data.has_script]
    # Another artwork plays by its original's script.
    originals = [data.code for data in cards if not data.alias]
    if not originals:
        raise UsageError(
            "There is no card to play. Run this in a project, name a card, or give your scripts and their "
            "database with --scripts and --cdb. `ygodoc init .` makes a project of a folder with a .cdb."
        )
    return originals
