"""What the client would skip or misread in a pack, apart from the code of its scripts."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ygodoc._cards.card import OT_FLAGS, Card
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._deferred import gettext
from ygodoc._display import shown_path
from ygodoc._faults import Fault
from ygodoc._files import listed
from ygodoc._project.pack import Pack
from ygodoc._project.settings import FILE_NAME
from ygodoc._project.survey import is_games_database, is_spare_file
from ygoengine.interface import HELPER_SCRIPTS

_MOST_LISTED = 5


def client_faults(pack: Pack) -> Iterator[Fault]:
    """Raises UsageError or FaultyFileError."""
    yield from _database_faults(pack)
    for file in pack.strings_files:
        yield from () if file.is_the_games else file.faults
    if pack.project.is_for_plain_client:
        with_jpeg = {picture.code for picture in pack.pictures if not picture.is_png and not picture.is_field}
        for picture in pack.pictures:
            if picture.is_png and not picture.is_field and picture.code not in with_jpeg:
                message = gettext(
                    "The plain client asks only for {passcode}.jpg. Save this picture as JPEG."
                ).format(passcode=picture.code)
                yield Fault(picture.path, 1, message)


def release_faults(pack: Pack) -> Iterator[Fault]:
    """Those of `client_faults`, and what an author may expect a release to have or to do."""
    yield from client_faults(pack)
    if PROJECT_HELPERS in pack.scripts and pack.project.is_for_plain_client:
        message = (
            "The plain client never loads this file, so a card that needs it fails there. Move its code into "
            f"the cards' scripts, or set `host: koishipro` in {FILE_NAME} if your players use that client."
        )
        yield Fault(pack.scripts[PROJECT_HELPERS], 1, message)
    for folder in pack.project.pack.scripts:
        if folder not in pack.project.game_scripts and (path := _first_helper(folder)):
            message = "The helper library is taken for the game's, so the pack leaves it out."
            yield Fault(
                path, 1, f"{message} If you have changed it, move your changes into the cards' scripts."
            )
    scripted = (card for card in pack.cards.values() if card.data.has_script and not card.data.alias)
    lacking = (card for card in scripted if f"c{card.data.code}.lua" not in pack.scripts)
    for path, codes in _by_home(pack, lacking).items():
        message = f"These cards have no script, so they work only if the game has one: {_some(codes)}."
        yield Fault(path, 1, message)


def _by_home(pack: Pack, cards: Iterable[Card]) -> dict[Path, list[int]]:
    codes: dict[Path, list[int]] = {}
    for card in cards:
        codes.setdefault(pack.homes[card.data.code], []).append(card.data.code)
    return codes


def _first_helper(folder: Path) -> Path | None:
    return next(filter(Path.is_file, (folder / name for name in HELPER_SCRIPTS)), None)


def _database_faults(pack: Pack) -> Iterator[Fault]:
    for path, database in pack.databases.items():
        if hidden := [code for code in pack.passcodes_of(path) if pack.homes[code] != path]:
            message = gettext(
                "A later database, such as {database}, replaces these cards: {passcodes}. Delete one row of "
                "each, or change its passcode."
            ).format(database=shown_path(pack.homes[hidden[0]]), passcodes=_some(hidden))
            yield Fault(path, 1, message)
        if database.lacks_client_columns:
            message = gettext(
                "The client cannot load a database without the columns `ot` and `category`. Add them."
            )
            yield Fault(path, 1, message)
        if database.without_texts and path not in pack.project.game_databases:
            message = gettext(
                "The client lacks these cards, which have no row in the table `texts`: {passcodes}. Add "
                "those rows."
            ).format(passcodes=_some(database.without_texts))
            yield Fault(path, 1, message)
    nowhere = (card for card in pack.cards.values() if not card.ot & sum(OT_FLAGS.values()))
    for path, codes in _by_home(pack, nowhere).items():
        message = gettext(
            "Only a room with no card pool allows these cards, which have no `ot`: {passcodes}. Give them "
            "one, such as 3 for OCG and TCG."
        ).format(passcodes=_some(codes))
        yield Fault(path, 1, message)
    for folder in dict.fromkeys(path.parent for path in pack.databases):
        for path in listed(folder):
            is_new = path.suffix.lower() == ".cdb" and path.resolve() not in pack.project.databases
            if is_new and path.is_file() and not (is_spare_file(path) or is_games_database(path)):
                message = gettext(
                    "{settings} does not name this database. If it is yours, add it to `pack`."
                ).format(settings=FILE_NAME)
                yield Fault(path, 1, message)


def _some(codes: list[int]) -> str:
    shown, count = ", ".join(map(str, sorted(codes)[:_MOST_LISTED])), len(codes) - _MOST_LISTED
    return (
        gettext("{passcodes} (and {count} more)").format(passcodes=shown, count=count) if count > 0 else shown
    )
