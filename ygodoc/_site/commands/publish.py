"""Putting a finished build in its folder, without harm to what is there already."""

import json
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from filelock import FileLock, Timeout

from ygodoc._faults import UsageError
from ygodoc._files import SITE_MANIFEST as MANIFEST
from ygodoc._signals import uninterrupted

_LOCK = ".ygodoc-lock"
_STAGING = ".ygodoc-staging"
_BUSY_SECONDS = 5
# They hold a digest of the settings, which differ from machine to machine.
_SPHINX_OWN = {".buildinfo", ".buildinfo.bak"}


@contextmanager
def reserved(
    output: Path, note: Callable[[str], None] = lambda message: None
) -> Iterator[Callable[[Mapping[str, Path]], None]]:
    """Keeps other builds out of `output`. Gives a function that makes the files of some folders its site.

    That takes each folder under the start of its files' addresses, such as "" or "zh_CN/".
    """
    output = output.resolve()
    if output.exists() and not output.is_dir():
        raise UsageError(f"{output} is a file. Give a folder to build the site in.")
    existed = output.exists()
    try:
        with alone_in(output, note):
            # Inside the output folder, so that moving a file is a rename and needs no space.
            staging = output / _STAGING
            with suppress(FileNotFoundError):
                shutil.rmtree(staging)
            try:
                yield lambda folders: _swap(_files_of(folders), staging, output)
            finally:
                with uninterrupted():
                    shutil.rmtree(staging, ignore_errors=True)
    finally:
        if not existed:
            with suppress(OSError):
                output.rmdir()


@contextmanager
def alone_in(output: Path, note: Callable[[str], None]) -> Iterator[None]:
    """Waits for any other build that uses the folder. The system frees a killed process's lock."""
    output.mkdir(parents=True, exist_ok=True)
    lock = FileLock(output / _LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        note(f"Waiting for another build into {output}.")
        lock.acquire()
    try:
        yield
    finally:
        # A waiter notices that its file is gone. Windows refuses, and there `release` removes it.
        with suppress(OSError):
            (output / _LOCK).unlink()
        lock.release()


def _files_of(folders: Mapping[str, Path]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for start, folder in folders.items():
        if taken := [name for name in files if f"{name}/".lower().startswith(start.lower())]:
            raise UsageError(
                f"The site has {min(taken)}, and a translation needs the folder {start}. Rename it."
            )
        found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        files |= {start + name: path for name, path in found.items() if name not in _SPHINX_OWN}
    return files


def _swap(site: Mapping[str, Path], staging: Path, output: Path) -> None:
    old, new = _written_before(output), set(site)
    changed = {name for name in new if not _is_same(site[name], output / name)}
    gone = {name for name in old - new if (output / name).is_file()}
    # Where the file system ignores case, a page whose name changed only in case is still there.
    renamed = {name: was for name in new - old for was in gone if _is_one_file(output, name, was)}
    for name in sorted(changed - renamed.keys()):
        _refuse_overwrite(output, name, is_ours=name in old)
    # Everything that needs disk space comes before the first change to the old site.
    staging.mkdir()
    moves = sorted(changed | renamed.keys(), key=old.__contains__)
    copies = {name: shutil.copyfile(site[name], staging / str(number)) for number, name in enumerate(moves)}
    _write_manifest(staging / "both", old | new)
    _write_manifest(staging / "new", new)
    for folder in {(output / name).parent for name in changed}:
        folder.mkdir(parents=True, exist_ok=True)
    with uninterrupted():
        _patiently(partial((staging / "both").replace, output / MANIFEST))
        for was in renamed.values():
            _patiently((output / was).unlink)
        for name, copy in copies.items():
            _patiently(partial(copy.replace, output / name))
        for name in gone.difference(renamed.values()):
            _patiently((output / name).unlink)
        _patiently(partial((staging / "new").replace, output / MANIFEST))
    for folder in sorted({parent for name in gone for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (output / folder).rmdir()


def _is_same(built: Path, present: Path) -> bool:
    return present.is_file() and present.read_bytes() == built.read_bytes()


def _is_one_file(folder: Path, name: str, other: str) -> bool:
    path = folder / name if name.lower() == other.lower() else None
    return path is not None and path.exists() and path.samefile(folder / other)


def _refuse_overwrite(output: Path, name: str, is_ours: bool) -> None:
    path = output / name
    in_the_way = [output / folder for folder in Path(name).parents if (output / folder).is_file()]
    if path.is_dir() or (not is_ours and (path.exists() or path.is_symlink())):
        in_the_way.append(path)
    if in_the_way:
        raise UsageError(
            f"{in_the_way[0]} was not written by ygodoc, as far as {MANIFEST} tells, and the site needs "
            "that name. Move it away, or choose another folder with -o."
        )


def _written_before(output: Path) -> set[str]:
    try:
        names = json.loads((output / MANIFEST).read_text(encoding="utf-8"))["files"]
        is_inside = cache(lambda folder: folder.resolve().is_relative_to(output))
        places = ((name, output / name) for name in names)
        return {name for name, path in places if is_inside(path.parent) and not path.is_symlink()}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _write_manifest(path: Path, names: set[str]) -> None:
    path.write_bytes(json.dumps({"format": 1, "files": sorted(names)}, indent=0).encode())


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to replace a file while a web server or a virus scanner has it open."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while sys.platform == "win32" and time.monotonic() < deadline:
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.05)
    change()
