"""Putting a finished build in its folder, without harm to what is there already."""

import hashlib
import json
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from ygodoc._faults import UsageError

MANIFEST = ".ygodoc-files.json"
_STAGING = ".ygodoc-staging"


@contextmanager
def staged(output: Path) -> Iterator[Path]:
    """Give an empty folder to build in. If the block succeeds, its files replace the site in `output`.

    A second build into the same folder waits for the first.
    """
    output = output.resolve()
    if output.exists() and not output.is_dir():
        raise UsageError(f"{output} is a file. Give a folder to build the site in.")
    key = hashlib.sha256(bytes(output)).hexdigest()[:24]
    with FileLock(Path(tempfile.gettempdir()) / f"ygodoc-{key}.lock"):
        existed = output.exists()
        # Inside the output folder, so that moving a file is a rename and needs no space.
        staging = output / _STAGING
        shutil.rmtree(staging, ignore_errors=True)
        try:
            (staging / "site").mkdir(parents=True)
            yield staging / "site"
            _swap(staging, output)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
            if not existed:
                with suppress(OSError):
                    output.rmdir()


def _swap(staging: Path, output: Path) -> None:
    site = staging / "site"
    old = _written_before(output)
    new = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    for name in sorted(new - old):
        _refuse_overwrite(site, output, name)
    # Everything that needs disk space comes before the first change.
    _write_manifest(staging / "both", old | new)
    _write_manifest(staging / "new", new)
    for folder in {(output / name).parent for name in new}:
        folder.mkdir(parents=True, exist_ok=True)
    with _uninterrupted():
        (staging / "both").replace(output / MANIFEST)
        for name in sorted(old - new):
            (output / name).unlink(missing_ok=True)
        for name in sorted(new):
            (site / name).replace(output / name)
        (staging / "new").replace(output / MANIFEST)
    for folder in sorted({parent for name in old - new for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (output / folder).rmdir()


def _refuse_overwrite(site: Path, output: Path, name: str) -> None:
    present = output / name
    if present.exists() and not (present.is_file() and present.read_bytes() == (site / name).read_bytes()):
        raise UsageError(
            f"{present} was not written by ygodoc, and the site needs that name. "
            "Move it away, or choose another folder with -o."
        )


def _written_before(output: Path) -> set[str]:
    try:
        names = json.loads((output / MANIFEST).read_text(encoding="utf-8"))["files"]
        return {name for name in names if (output / name).resolve().is_relative_to(output)}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _write_manifest(path: Path, names: set[str]) -> None:
    path.write_bytes(json.dumps({"format": 1, "files": sorted(names)}, indent=0).encode())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
