"""Finds the pack in a folder, and tells the author's files from copies of the game's."""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.catalog import PROJECT_HELPERS, script_bytes
from ygodoc._cards.database import POOL_SIZE, Database
from ygodoc._cards.pictures import pictures_in
from ygodoc._cards.strings import read_strings
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._files import walk
from ygodoc._lexer import blanked
from ygodoc._project.pack_settings import PackSettings, pack_name
from ygoengine.interface import HELPER_SCRIPTS

# Passcodes of some of the game's oldest cards, which every copy of its database has.
_LANDMARKS = (89631139, 46986414, 55144522, 53129443, 83764718, 44095762, 5318639, 40640057)
_GAMES_DATABASE = "cards.cdb"
_COMMON_NAMES = ("card", "cards", "pack", "custom", "diy", "expansions", "test", "new")
_SPARE_FOLDER = re.compile(r"_.*|old|bak|backups?|trash|exports|locales|备份", re.IGNORECASE)
_SPARE_FILE = re.compile(r".*( - copy| - 副本| - コピー| \(\d+\)|[._ -](bak|backup|old))", re.IGNORECASE)
_KOISHIPRO_ONLY = re.compile(r"\bDuel\.LoadScript\b|\.PreloadUds\b|\b(?:require|dofile)\s*\(")
# So many scripts of other cards show that a folder has the game's, with other signs of that or without.
_STRANGERS_WITH_SIGNS, _STRANGERS = 10, 200


@dataclass(frozen=True, slots=True)
class Survey:
    pack: PackSettings
    game_scripts: Sequence[Path] = ()
    game_databases: Sequence[Path] = ()
    needs_koishipro: bool = False
    notes: Sequence[str] = field(default_factory=list)


def survey_folder(folder: Path) -> Survey | None:
    """None if it has no database and no card script of an author's. Raises UsageError."""
    root = folder.resolve()
    everything = [path for path in walk(root) if path.is_file()]
    files = [path for path in everything if not _is_spare(path, root)]
    scripts: dict[Path, set[int]] = defaultdict(set)
    for path in files:
        if code := passcode_of_script(path.name):
            scripts[path.parent].add(code)
        elif path.name in HELPER_SCRIPTS or (path.suffix == ".lua" and path.parent.name.lower() == "script"):
            scripts.setdefault(path.parent, set())
    scripted = set().union(*scripts.values())
    databases = {path: Database(path) for path in sorted(filter(_is_database, files), key=client_order)}
    games = [path for path, each in databases.items() if _is_the_games(path, each, scripted, len(databases))]
    own = [path for path in databases if path not in games]
    official = {code for path in games for code in databases[path].names}
    codes = {code for path in own for code in databases[path].names}
    if not own:  # The author's rows, if there are any, were added to the game's database.
        small = (
            each for at, each in scripts.items() if len(each) < _STRANGERS or not (games or _has_library(at))
        )
        codes = set().union(*(each for each in small if len(each) < POOL_SIZE or not games))
        own = [path for path in games if not codes.isdisjoint(databases[path].names)]
    if not own and not codes:
        return None

    own_folders, game_folders = _script_folders(scripts, codes, official, own)
    pack = PackSettings(
        _name(root, [path for path in own if path not in games]),
        own,
        own_folders,
        _picture_folders(files, codes, own),
        _strings_files(files),
        [path for path in files if _is_extra(path, own)],
    )
    left_out = [path for path in everything if _is_database(path) and path not in databases]
    left_out += (path for path in scripts if path not in (*own_folders, *game_folders))
    notes = [
        f"{_from(root, path)} was left out. If it is a part of the pack, add it to `pack`."
        for path in left_out
    ]
    return Survey(pack, game_folders, games, _needs_koishipro(files, own_folders, codes), notes)


def client_order(path: Path) -> tuple[str, str]:
    """The client loads the databases of one folder by name, and a later row replaces an earlier one."""
    return path.name.lower(), path.as_posix()


def is_spare_file(path: Path) -> bool:
    """Whether it is named like a copy that was kept for safety."""
    return bool(_SPARE_FILE.fullmatch(path.stem))


def is_games_database(path: Path) -> bool:
    with suppress(UsageError):
        return _has_landmarks(Database(path))
    return False


def _has_landmarks(database: Database) -> bool:
    found = sum(code in database.names for code in _LANDMARKS)
    return database.size >= POOL_SIZE and 2 * found >= len(_LANDMARKS)


def _is_the_games(path: Path, database: Database, scripted: Set[int], databases: int) -> bool:
    """A large pack is the author's too, but it comes with its scripts."""
    if database.size < POOL_SIZE:
        return False
    if _has_landmarks(database):
        return True
    lacks_scripts = len(scripted & database.names.keys()) < database.size / 10
    return databases > 1 and (path.name.lower() == _GAMES_DATABASE or lacks_scripts)


def _script_folders(
    scripts: dict[Path, set[int]], codes: Set[int], official: Set[int], databases: Sequence[Path]
) -> tuple[list[Path], list[Path]]:
    """The author's and the game's. One that has scripts of both is in both lists."""
    beside = {path.parent for path in databases}
    own, games = [], []
    covered: set[int] = set()
    # A later database wins, so its scripts must too. Other folders count only for what these lack.
    for folder in sorted(sorted(scripts, reverse=True), key=lambda each: _distance(each, beside)):
        found, strangers = scripts[folder] & codes, scripts[folder] - codes
        has_signs = _has_library(folder) or not strangers.isdisjoint(official)
        is_games = len(strangers) >= (_STRANGERS_WITH_SIGNS if has_signs else _STRANGERS)
        is_beside = not _distance(folder, beside)
        if found - covered or (is_beside and (found or not (is_games or _has_library(folder)))):
            own.append(folder)
            covered |= found
        if is_games or (_has_library(folder) and folder not in own):
            games.append(folder)
    return own, games


def _distance(folder: Path, beside: Set[Path]) -> int:
    """0 for the `script` folder next to a database, where the client looks."""
    return 0 if folder.name.lower() == "script" and folder.parent in beside else 1 + len(folder.parts)


def _has_library(folder: Path) -> bool:
    return any((folder / name).is_file() for name in HELPER_SCRIPTS)


def _picture_folders(files: Sequence[Path], codes: Set[int], databases: Sequence[Path]) -> list[Path]:
    beside = {path.parent for path in databases}
    folders = {up for path in files for up in path.parents[:2] if up.name.lower() in ("pics", "picture")}
    own = (each for each in folders if any(picture.code in codes for picture in pictures_in([each])))
    return sorted(own, key=lambda each: (each.parent not in beside, each))


def _strings_files(files: Sequence[Path]) -> list[Path]:
    """A copy of the game's own counts only if there is no other, for the lines that the author added."""
    own, games = [], []
    for path in sorted((path for path in files if path.suffix.lower() == ".conf"), key=client_order):
        with suppress(FaultyFileError):  # Such a file is no list of names.
            file = read_strings(path)
            if file.is_the_games:
                games.append(path)
            elif file.entries or "string" in path.name.lower():
                own.append(path)
    return own or games


def _is_extra(path: Path, databases: Sequence[Path]) -> bool:
    """A card list for the deck editor, or the file in which YGOMobile finds a pack's name and server."""
    is_list = path.suffix.lower() == ".ydk" and path.parent.name.lower() == "pack"
    if not is_list and path.name.lower() != "corres_srv.ini":
        return False
    return any(each.parent == path.parents[is_list] and not is_games_database(each) for each in databases)


def _needs_koishipro(files: Sequence[Path], folders: Sequence[Path], codes: Set[int]) -> bool:
    for path in files:
        if path.parent in folders and (
            path.name == PROJECT_HELPERS or passcode_of_script(path.name) in codes
        ):
            with suppress(UsageError):  # `check` reports it.
                text = script_bytes(path).decode("latin-1")
                if _KOISHIPRO_ONLY.search(text) and _KOISHIPRO_ONLY.search(blanked(text)[0]):
                    return True
    return False


def _name(root: Path, databases: Sequence[Path]) -> str:
    """That of its one database, unless many other packs have that too."""
    is_telling = len(databases) == 1 and databases[0].stem.lower() not in _COMMON_NAMES
    return pack_name(databases[0].stem if is_telling else root.name)


def _is_database(path: Path) -> bool:
    return path.suffix.lower() == ".cdb"


def _is_spare(path: Path, root: Path) -> bool:
    """A backup, a translation or an earlier release."""
    folders = path.relative_to(root).parts[:-1]
    return any(map(_SPARE_FOLDER.fullmatch, folders)) or is_spare_file(path)


def _from(root: Path, path: Path) -> str:
    return path.relative_to(root).as_posix()
