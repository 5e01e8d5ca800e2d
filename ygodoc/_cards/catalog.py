"""Every card and script that a run can use."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ygodoc._cards.card import Card, is_faulty, name_key, passcode_of_script, with_rule_code
from ygodoc._cards.database import Database
from ygodoc._cards.misfits import encoding_problem, naming_problem
from ygodoc._cards.packs import packed_name, with_packs_opened
from ygodoc._faults import UsageError

MAX_SCRIPT_BYTES = 1 << 20
PROJECT_HELPERS = "special.lua"
"""If a script folder has it, every duel loads it after the helper library."""


class Catalog:
    """Of two sources of a card or a script the first wins: the user's, in order, and then the project's."""

    def __init__(
        self, cards: Iterable[Card] = (), databases: Iterable[Path] = (), script_folders: Iterable[Path] = ()
    ) -> None:
        script_folders, databases = with_packs_opened(script_folders, databases)
        self.project_cards = {card.data.code: card for card in cards}
        self.databases = tuple(map(Database, databases))
        self.script_folders = tuple(map(_checked_folder, script_folders))
        self.fallback_scripts: Mapping[str, bytes] = {}
        """By file name: the helper library, for when no script folder has its own."""
        self.setup_files: Mapping[str, bytes] | None = None
        """Where there is no disk: the only puzzles and decks that a duel can read, by their names."""
        self._codes = {name_key(card.name): code for code, card in self.project_cards.items()}
        self._cards: dict[int, Card | None] = {}

    def card(self, code: int) -> Card | None:
        if code not in self._cards:
            self._cards[code] = with_rule_code(self._row(code), self._row)
        return self._cards[code]

    def _row(self, code: int) -> Card | None:
        rows = (database.card(code) for database in self.databases if 0 < code < 1 << 32)
        return next(filter(None, rows), self.project_cards.get(code))

    def named(self, name: str) -> Card | None:
        codes = (database.code_of(name) for database in self.databases)
        prints = [card for code in codes if code and (card := self.card(code))]
        if prints:  # One database may have only another artwork of a card that the next one has.
            return min(prints, key=lambda card: bool(card.data.alias))
        return self.card(code) if (code := self._codes.get(name_key(name))) else None

    def names(self) -> Iterator[str]:
        for database in self.databases:
            yield from database.names.values()
        yield from (card.name for card in self.project_cards.values())

    def script_path(self, name: str) -> Path | None:
        """Where a bare file name such as `c200000014.lua` or `utility.lua` is found."""
        return next(filter(Path.is_file, (folder / name for folder in self._folders(name))), None)

    def problem_with(self, name: str, source: bytes | None) -> str | None:
        """Why YGOPro would not load what `script` gave, if the cause is how the file was saved or named."""
        code = passcode_of_script(name)
        if code and (card := self.card(code)) and is_faulty(card):
            return None  # Its example is there to show what the core says.
        if source is None:
            return naming_problem(name, self._folders(name)) if code else None
        problem = encoding_problem(source)
        return problem and f"{packed_name(self.script_path(name) or Path(name))} {problem}"

    def _folders(self, name: str) -> list[Path]:
        folders = list(self.script_folders)
        code = passcode_of_script(name)
        if code and (card := self.project_cards.get(code)) and card.folder:
            folders.append(card.folder)
        return folders

    def script(self, name: str) -> bytes | None:
        """Raises UsageError for a script that exists but cannot be used."""
        path = self.script_path(name)
        return self.fallback_scripts.get(name) if path is None else script_bytes(path)


def script_bytes(path: Path) -> bytes:
    """Raises UsageError for a script that cannot be used."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_SCRIPT_BYTES)
    except OSError as error:
        raise UsageError(f"{path}: the script cannot be read: {error.strerror}.") from None
    if len(source) == MAX_SCRIPT_BYTES:
        raise UsageError(
            f"{packed_name(path)}: YGOPro does not load a script of 1 MB or more. Make it smaller."
        )
    return source


def _checked_folder(folder: Path) -> Path:
    if not folder.is_dir():
        raise UsageError(f"{folder}: there is no such folder. Give a folder of .lua scripts, or a .ypk pack.")
    return folder.resolve()
