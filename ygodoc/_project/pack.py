"""The author's own cards, scripts, pictures and names, which a release and the site are made of."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path

from ygodoc._cards import cardfile
from ygodoc._cards.archive import database_bytes, passcodes_in, zipped
from ygodoc._cards.card import Card, is_faulty, passcode_of_script
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog, script_bytes
from ygodoc._cards.database import Database
from ygodoc._cards.packs import MAX_PACK_BYTES, with_packs_opened
from ygodoc._cards.pictures import Picture, pictures_in
from ygodoc._cards.rows import ARCHETYPES
from ygodoc._cards.strings import (
    ARCHETYPE,
    BASE_ARCHETYPE,
    COUNTER,
    Entry,
    StringsFile,
    read_strings,
    strings_bytes,
)
from ygodoc._faults import UsageError
from ygodoc._files import listed, read_bytes
from ygodoc._koishipro.libraries import libraries_of
from ygodoc._project.pack_settings import pack_name
from ygodoc._project.settings import Project
from ygodoc._text import readable
from ygoengine.constants import TYPE_TOKEN
from ygoengine.interface import HELPER_SCRIPTS

_HEX_NUMBER = re.compile(rb"\b0[xX]([0-9a-fA-F]{1,4})\b")
_CARD_AS_LIBRARY = re.compile(rb"""["'/](c[0-9]+)(?:\.lua)?["']""")


class Pack:
    """Making one reads nothing. Using it may raise UsageError or FaultyFileError."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.name = project.pack.name or pack_name(project.root.name if project.root else "")

    @cached_property
    def databases(self) -> dict[Path, Database]:
        """In the client's order."""
        return {path: Database(path) for path in self.project.pack.databases}

    @cached_property
    def homes(self) -> dict[int, Path]:
        """By passcode, the database or the `cards.yaml` that a card's data comes from."""
        homes = {
            code: card.folder / cardfile.FILE_NAME for code, card in self._written.items() if card.folder
        }
        for path in self.databases:
            homes |= dict.fromkeys(self.passcodes_of(path), path)
        return dict(sorted(homes.items()))

    @cached_property
    def cards(self) -> dict[int, Card]:
        """By passcode, in order."""
        found = (
            self.databases[home].card(code) if home in self.databases else self._written[code]
            for code, home in self.homes.items()
        )
        return {card.data.code: card for card in found if card}

    def passcodes_of(self, path: Path) -> Iterable[int]:
        """Of a database that has the game's cards too, those with a script here, and their Tokens."""
        database = self.databases[path]
        if path not in self.project.game_databases:
            return database.names
        scripts = {passcode_of_script(file.name): file for file in self._lua_files}
        own = {code: file for code, file in scripts.items() if code and code in database.names}
        named = {each for code, file in own.items() for each in passcodes_in(script_bytes(file), code)}
        tokens = (card for card in map(database.card, named) if card and card.data.type & TYPE_TOKEN)
        return [*own, *(card.data.code for card in tokens)]

    @cached_property
    def lua_files(self) -> list[Path]:
        """Those of the pack's script folders that are not the game's, whatever they are called."""
        shared = {*self.project.game_scripts}
        wanted = {f"c{code}.lua" for code in self.homes}
        if shared.intersection(self.project.pack.scripts):
            sources = (script_bytes(path) for path in self._lua_files if path.name in wanted)
            wanted |= {f"{name.decode()}.lua" for each in sources for name in _CARD_AS_LIBRARY.findall(each)}
        return [
            path
            for path in self._lua_files
            if path.name not in HELPER_SCRIPTS
            and (path.parent not in shared or path.name in wanted or not passcode_of_script(path.name))
        ]

    @cached_property
    def scripts(self) -> dict[str, Path]:
        """By file name, what a release has in `script/`."""
        catalog = Catalog(self._written.values(), script_folders=self.project.scripts)
        names = {f"c{code}.lua" for code in self.homes} | {PROJECT_HELPERS}
        libraries = {path.name for path in self.lua_files if path.suffix == ".lua"}
        if not self.databases:  # With a `cards.yaml` alone, another card's script is no part of the pack.
            sources = (catalog.script(name) or b"" for name in names)
            names |= {f"{name.decode()}.lua" for each in sources for name in _CARD_AS_LIBRARY.findall(each)}
            libraries = {name for name in libraries if not passcode_of_script(name)}
        if not self.project.is_for_plain_client:  # It may load one from a folder below.
            read = partial(_usable_script, catalog)
            libraries.update(libraries_of(filter(None, map(read, names | libraries)), read))
        paths = {name: catalog.script_path(name) for name in sorted(names | libraries)}
        games = set(self.project.game_scripts) - set(self.project.pack.scripts) if self.databases else set()
        return {
            name: path for name, path in paths.items() if path and path.parents[name.count("/")] not in games
        }

    @cached_property
    def pictures(self) -> list[Picture]:
        """Only those of the pack's cards, since the game's may lie in the same folder."""
        return [picture for picture in pictures_in(self.project.pack.pictures) if picture.code in self.homes]

    @cached_property
    def strings_files(self) -> list[StringsFile]:
        return list(map(read_strings, self.project.pack.strings))

    @cached_property
    def strings(self) -> list[Entry]:
        """Of two with one code the later wins, as in the client."""
        entries: list[Entry] = []
        for file in self.strings_files:
            entries += filter(self._is_used, file.entries) if file.is_the_games else file.entries
        entries += (entry for file in self.project.card_files() for entry in cardfile.read_names(file))
        return list({(entry.kind, entry.code): entry for entry in entries}.values())

    @cached_property
    def archetype_names(self) -> dict[int, str]:
        """What follows a tab is a comment, and what follows `|` another spelling."""
        named = (entry for entry in self.strings if entry.kind == ARCHETYPE)
        return {code: readable(re.split(r"[\t|]", text)[0].strip() or text) for _, code, text in named}

    def archive(self, stem: str) -> bytes:
        """The release, with `stem` as the name of its database and of its `.conf` file."""
        self._refuse_unfit()
        files = {f"{stem}.cdb": database_bytes(list(self.cards.values()))}
        if self.strings:
            files[f"{stem}.conf"] = strings_bytes(self.strings)
        files |= {f"script/{name}": script_bytes(path) for name, path in self.scripts.items()}
        files |= {name: read_bytes(path, MAX_PACK_BYTES) for name, path in self.other_files.items()}
        return zipped(files)

    @cached_property
    def other_files(self) -> dict[str, Path]:
        """By their path in a release. The client shows a `.ydk` in `pack/` as a list of new cards."""
        extras = self.project.pack.extras
        return {picture.name: picture.path for picture in self.pictures} | {
            "pack/" * (path.suffix.lower() == ".ydk") + path.name: path for path in extras
        }

    def _refuse_unfit(self) -> None:
        if not self.cards:
            raise UsageError(
                "There are no cards to pack. Run this in a project that has a `cards.yaml`, or whose "
                "settings name its database in `pack`. `ygodoc init .` makes one of a folder with a .cdb."
            )
        for card in self._written.values():
            if len(card.data.setcodes) > ARCHETYPES:
                raise UsageError(
                    f"{card.name} has {len(card.data.setcodes)} archetypes, and a database holds "
                    f"{ARCHETYPES}. Give it the others in its script, with EFFECT_ADD_SETCODE."
                )

    @cached_property
    def _written(self) -> dict[int, Card]:
        return {card.data.code: card for card in self.project.cards() if not is_faulty(card)}

    @cached_property
    def _lua_files(self) -> list[Path]:
        folders, _ = with_packs_opened(self.project.pack.scripts, ())
        return [
            path
            for folder in folders
            for path in listed(folder)
            if ".lua" in path.name.lower() and path.is_file()
        ]

    def _is_used(self, entry: Entry) -> bool:
        return (entry.kind, entry.code) in self._used_strings

    @cached_property
    def _used_strings(self) -> set[tuple[str, int]]:
        """What to take from a copy of the game's `strings.conf`, to which an author has added lines."""
        return set(self._strings_in_cards())

    def _strings_in_cards(self) -> Iterator[tuple[str, int]]:
        for card in self.cards.values():
            for code in card.data.setcodes:
                yield from ((ARCHETYPE, code), (ARCHETYPE, code & BASE_ARCHETYPE))
        for path in self.scripts.values():
            yield from ((COUNTER, int(number, 16)) for number in _HEX_NUMBER.findall(script_bytes(path)))


def _usable_script(catalog: Catalog, name: str) -> bytes | None:
    """One that is too large or unreadable is reported where it is checked or packed."""
    try:
        return catalog.script(name)
    except UsageError:
        return None
