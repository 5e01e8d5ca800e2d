"""Finds and reads users' files, and writes a file without ever leaving half of it."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from ygodoc._faults import Fault, FaultyFileError, UsageError
from ygodoc._text import decode

MAX_TEXT_BYTES = 4 << 20
_SKIPPED_FOLDERS = ("_build", "node_modules", "__pycache__", "LC_MESSAGES")
SITE_MANIFEST = ".ygodoc-files.json"
_MARKS_OF_MADE_FOLDERS = ("pyvenv.cfg", SITE_MANIFEST, ".buildinfo")


def files_below(root: Path, *endings: str) -> Iterator[Path]:
    """The ordinary files that `walk` finds, of those whose names have one of the endings."""
    return (path for path in walk(root) if path.name.lower().endswith(endings) and path.is_file())


def walk(root: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    """All that is below a folder and is no folder, in order. It follows links, and enters no folder twice.

    It leaves out hidden files and folders, built sites, gettext catalogues, and the folders of other tools.
    """
    root = root.resolve()
    entered = {root, *root.parents}

    def enter(folder: Path) -> bool:
        real = Path(os.path.realpath(folder))
        # A link to a folder below the root leads to what is found anyway, under its real name.
        is_new = real not in entered and (real == folder or not real.is_relative_to(root))
        if is_new:
            entered.add(real)
        return is_new

    for folder, subfolders, names in os.walk(root, onerror=on_error, followlinks=True):
        wanted = (Path(folder, name) for name in sorted(subfolders))
        subfolders[:] = [each.name for each in wanted if not is_skipped_folder(each) and enter(each)]
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def listed(folder: Path) -> list[Path]:
    """What is directly in a folder and is not hidden, in order. Raises UsageError."""
    try:
        names = sorted(os.listdir(folder)) if folder.is_dir() else []  # noqa: PTH208
    except OSError as error:
        raise UsageError(f"{folder}: the folder cannot be read: {error.strerror}.") from None
    return [folder / name for name in names if not name.startswith(".")]


def is_skipped_folder(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name in _SKIPPED_FOLDERS:
        return True
    return any(os.path.lexists(folder / name) for name in _MARKS_OF_MADE_FOLDERS)


def read_bytes(path: Path, most: int) -> bytes:
    """Raises FaultyFileError, also for a file of over `most` bytes."""
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise FaultyFileError([Fault(path, 1, f"Cannot read the file: {error.strerror}.")]) from None
    if len(raw) > most:
        raise FaultyFileError([Fault(path, 1, f"The file is over {most >> 20} MB. Split it.")])
    return raw


def read_text(path: Path) -> str:
    """UTF-8, or UTF-16 with its mark. Other bytes, as in a GBK comment, are kept and reach Lua unchanged."""
    text = decode(read_bytes(path, MAX_TEXT_BYTES))
    if "\0" in text:
        raise FaultyFileError([Fault(path, 1, "This is not a text file. Save it as UTF-8.")])
    return text


def write_to_cache(path: Path, content: bytes) -> None:
    """In one step, because another run may be reading it. A cache that cannot be written only costs time."""
    with suppress(UsageError):
        write_file(path, content)


def write_file(path: Path, content: bytes) -> None:
    """Makes its folder if need be. Raises UsageError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content)
    except OSError as error:
        raise UsageError(f"{path}: the file cannot be written: {error.strerror}.") from None


def replace_file(path: Path, content: bytes, check: Callable[[Path], None] = lambda draft: None) -> None:
    """`check` sees the new content in a file beside the old, and may raise to stop. Raises OSError."""
    if path.exists() and not path.is_file():  # A pipe or a device must stay one.
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = path.with_name(f".ygodoc-{os.getpid()}{path.suffix}")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        check(draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
