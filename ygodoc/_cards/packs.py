"""Opens `.ypk` packs: zip files with card databases, and with scripts in `script/`."""

import atexit
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ygodoc._cards.zips import client_name, opened_pack, read_member, without_repeats
from ygodoc._faults import UsageError

MAX_PACK_BYTES = 256 << 20
MAX_PACK_FILES = 50_000
PACK_SUFFIXES = (".ypk", ".zip")

# Only such a name ever reaches the file system.
_SCRIPT = re.compile(r"script/((?!(?:aux|con|nul|prn|com\d|lpt\d)\.)[a-z0-9_-]{1,64}\.lua(?:\.txt|\.lua)?)")
_CARD_SCRIPT_ANYWHERE = re.compile(r"(?:.*/)?c[0-9]+\.lua")
UNPACKED_PREFIX = "ygodoc-pack-"
# What each unpacked file was called. It is a file, so that worker processes can read it too.
_ORIGINS = "origins.json"


@dataclass(frozen=True, slots=True)
class _Unpacked:
    scripts: Path
    databases: tuple[Path, ...]
    """The first wins. That is the last by name, which the client loads last."""


def is_pack(path: Path) -> bool:
    return path.suffix.lower() in PACK_SUFFIXES and not path.is_dir()


def with_packs_opened(
    script_folders: Iterable[Path], databases: Iterable[Path]
) -> tuple[list[Path], list[Path]]:
    """A pack in either list stands for its scripts and its databases. Raises UsageError.

    In the list that did not name it, its part comes last, so that it never hides what was named.
    """
    script_folders, databases = list(script_folders), list(databases)
    packs = {path: _open(path) for path in (*script_folders, *databases) if is_pack(path)}
    folders = dict.fromkeys([*script_folders, *packs])
    files = dict.fromkeys([*databases, *packs])
    return (
        [packs[path].scripts if path in packs else path for path in folders],
        [file for path in files for file in (packs[path].databases if path in packs else [path])],
    )


def packed_name(path: Path) -> Path:
    """How to speak of a file: `pack.ypk/script/c1.lua` for one that came out of a pack."""
    for folder in path.parents[:2]:
        if folder.name.startswith(UNPACKED_PREFIX):
            return Path(_origins(folder).get(path.relative_to(folder).as_posix(), path))
    return path


@cache
def _origins(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _ORIGINS).read_bytes()))
    except OSError:
        return {}


def _open(path: Path) -> _Unpacked:
    if not path.is_file():
        raise UsageError(f"{path}: there is no such file. Give the path of a .ypk pack.")
    status = path.stat()
    try:
        return _unpack(path.resolve(), status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise UsageError(
            f"{path}: this cannot be unpacked into a temporary folder: {error.strerror}."
        ) from None


@cache
def _unpack(path: Path, _time: int, _size: int) -> _Unpacked:
    """Into a folder that lasts as long as this process. The time and size are for the cache."""
    with opened_pack(path) as pack:
        members = _members(pack, path)
        folder = Path(tempfile.mkdtemp(prefix=UNPACKED_PREFIX)).resolve()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        (folder / "script").mkdir()
        origins = {}
        for name, member in members.items():
            (folder / name).write_bytes(read_member(pack, member, member.file_size))
            origins[name] = str(path / member.filename.replace("\\", "/").lstrip("/"))
    (folder / _ORIGINS).write_text(json.dumps(origins), encoding="ascii")
    databases = tuple(folder / name for name in reversed(members) if name.endswith(".cdb"))
    return _Unpacked(folder / "script", databases)


def _members(pack: zipfile.ZipFile, path: Path) -> dict[str, zipfile.ZipInfo]:
    """By the name to unpack each as. YGOPro ignores letter case inside a pack."""
    wanted = []
    misplaced = []
    for member in sorted(pack.infolist(), key=client_name):
        name = client_name(member)
        if name.startswith("__macosx/") or name.rpartition("/")[2].startswith("."):
            continue
        if name.endswith(".cdb") or _SCRIPT.fullmatch(name):
            wanted.append(member)
        elif _CARD_SCRIPT_ANYWHERE.fullmatch(name):
            misplaced.append(member.filename)
    members = {
        f"{index}.cdb" if client_name(member).endswith(".cdb") else client_name(member): member
        for index, member in enumerate(without_repeats(pack, wanted))
    }
    if misplaced and not any(name.startswith("script/") for name in members):
        raise UsageError(
            f"{path}: YGOPro reads a pack's scripts only from `script/` at its top, and this one has "
            f"{misplaced[0]!r}. Zip what is in the pack's folder, not the folder itself."
        )
    if not members:
        raise UsageError(f"{path}: this pack has no .cdb database and no `script/` folder. Add them.")
    if len(members) > MAX_PACK_FILES or sum(each.file_size for each in members.values()) > MAX_PACK_BYTES:
        raise UsageError(
            f"{path}: a pack may hold {MAX_PACK_FILES:,} scripts and databases, of "
            f"{MAX_PACK_BYTES >> 20} MB in all. Split it, or unpack it and give the folder."
        )
    return members
