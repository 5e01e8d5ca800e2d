"""Finds the scripts and the card data in what the user named: files, folders and packs."""

import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.zips import client_name, opened_pack, read_member, without_repeats
from ygodoc._checker.analysis.script_file import meant_passcode
from ygodoc._checker.lua.source import MAX_BYTES
from ygodoc._faults import UsageError

CARD_FILE = "cards.yaml"
MAX_PACK_BYTES = 256 << 20
MAX_PACK_FILES = 50_000
_PACKS = (".ypk", ".zip")
_SCRIPT = re.compile(r".*\.lua(\.txt)?", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class File:
    path: Path
    shown: str
    """As findings name it. A file of a pack is `pack.ypk/script/c1.lua`."""

    @classmethod
    def at(cls, path: Path) -> "File":
        return cls(path, path.as_posix())

    @property
    def name(self) -> str:
        return self.shown.rpartition("/")[2]

    @property
    def code(self) -> int | None:
        """The card for which the core loads it."""
        return passcode_of_script(self.name)

    @property
    def meant_code(self) -> int | None:
        return meant_passcode(self.name)

    def read(self) -> bytes:
        """Its bytes, up to as many as show that it is too large."""
        try:
            with self.path.open("rb") as file:
                return file.read(MAX_BYTES)
        except OSError as error:
            raise UsageError(f"{self.shown}: the script cannot be read: {error.strerror}.") from None


@dataclass
class Inputs:
    scratch: Path
    """An empty folder to unpack into."""
    scripts: list[File] = field(default_factory=list)
    databases: list[File] = field(default_factory=list)
    card_files: list[File] = field(default_factory=list)
    """Those inside a folder that was named."""
    own_databases: list[File] = field(default_factory=list)
    """Those of `databases` that are known to be the author's."""
    is_whole: bool = False
    """Whether a folder, pack or database was named, so that a card with no script among them lacks one."""
    left_out: Sequence[Path] = ()
    """Folders that are not searched unless they are named."""
    links: list[Path] = field(default_factory=list)
    """Links that were not followed, and that may stand for scripts."""

    def add(self, path: Path, *, recursive: bool = True) -> None:
        suffix = path.suffix.lower()
        if path.is_dir():
            self.is_whole = True
            for file in _walk(path, recursive, self.left_out, self.links):
                (self.card_files if file.name == CARD_FILE else self.scripts).append(file)
        elif not path.is_file():
            raise UsageError(
                f"{path}: there is no such file or folder. Give .lua scripts, folders or .ypk packs."
            )
        elif suffix in _PACKS:
            self.is_whole = True
            self._unpack(path)
        elif suffix == ".cdb":
            self.is_whole = True
            self.databases.append(File.at(path))
        elif _SCRIPT.fullmatch(path.name):
            self.scripts.append(File.at(path))
        else:
            raise UsageError(
                f"{path}: this is not a .lua script, a .cdb database or a .ypk pack. Give one of those."
            )

    def add_database(self, path: Path) -> None:
        if path.suffix.lower() in _PACKS and path.is_file():
            self._unpack(path)
        else:
            self.databases.append(File.at(path))

    def _unpack(self, path: Path) -> None:
        try:
            with opened_pack(path) as pack:
                members = without_repeats(pack, filter(_is_wanted, pack.infolist()))
                if len(members) > MAX_PACK_FILES or sum(map(_size, members)) > MAX_PACK_BYTES:
                    raise UsageError(
                        f"{path}: a pack may hold {MAX_PACK_FILES:,} scripts and databases, of "
                        f"{MAX_PACK_BYTES >> 20} MB in all. Split it, or unpack it and check the folder."
                    )
                # Of two rows the client keeps that of the later database, and here the first wins.
                for member in sorted(members, key=client_name, reverse=True):
                    self._extract(pack, member, path)
        except OSError as error:
            raise UsageError(
                f"{path}: this cannot be unpacked into a temporary folder: {error.strerror}."
            ) from None

    def _extract(self, pack: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> None:
        # The member's own name never reaches the file system.
        target = self.scratch / str(len(self.scripts) + len(self.databases))
        target.write_bytes(read_member(pack, member, _size(member)))
        name = member.filename.replace("\\", "/")
        file = File(target, f"{path.as_posix()}/{name}")
        (self.databases if _is_database(name) else self.scripts).append(file)

    def is_misplaced(self, file: File) -> bool:
        """Whether a pack has a card's script outside the one folder that the client reads."""
        folders = PurePosixPath(file.shown).parts[-3:-1]
        is_right = (
            len(folders) == 2 and folders[0].lower().endswith(_PACKS) and folders[1].lower() == "script"
        )
        return file.path.parent == self.scratch and not is_right


def _is_database(name: str) -> bool:
    return name.lower().endswith(".cdb")


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    name = member.filename
    is_hidden = name.startswith("__MACOSX") or name.rpartition("/")[2].startswith(".")
    return not is_hidden and bool(_SCRIPT.fullmatch(name) or _is_database(name))


def _size(member: zipfile.ZipInfo) -> int:
    return member.file_size if _is_database(member.filename) else min(member.file_size, MAX_BYTES)


def _walk(folder: Path, recursive: bool, left_out: Sequence[Path], links: list[Path]) -> Iterator[File]:
    """Finds the scripts and card files below a folder. `links` gains those that it does not follow."""

    def refuse(error: OSError) -> None:
        raise UsageError(f"{error.filename}: the folder cannot be read: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if recursive and not _is_skipped(Path(parent, name)))
        folders[:] = [name for name in folders if Path(parent, name).resolve() not in left_out]
        links += filter(Path.is_symlink, (Path(parent, name) for name in folders))
        for name in sorted(names):
            if name == CARD_FILE or (_SCRIPT.fullmatch(name) and not name.startswith(".")):
                path = Path(parent, name)
                if path.is_file():
                    yield File.at(path)
                elif path.is_symlink():
                    links.append(path)


def _is_skipped(folder: Path) -> bool:
    """Hidden folders, built sites, Python environments, LuaLS exports, and cards faulty on purpose."""
    marker = CARD_FILE if folder.name == "faulty" else "pyvenv.cfg"
    return folder.name.startswith((".", "_")) or folder.name == "luals" or (folder / marker).exists()
