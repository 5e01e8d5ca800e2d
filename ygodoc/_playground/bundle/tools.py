"""Runs npm and Node.js, and keeps what they make in the user's cache."""

import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

from ygodoc._faults import UsageError

_MOST_SECONDS = 600
_LINES_QUOTED = 12
_VERSIONS_KEPT = 8
_WAY_OUT = "To build without the playground, leave out --playground and the setting `playground`."


def run(program: str, *arguments: str | Path, folder: Path, purpose: str) -> None:
    """Raises UsageError."""
    if not (path := shutil.which(program)):
        raise UsageError(
            f"The playground needs {program}, which comes with Node.js. Install that. {_WAY_OUT}"
        )
    try:
        done = subprocess.run(
            [path, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_MOST_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UsageError(f"{program} could not {purpose}: {error}\n{_WAY_OUT}") from None
    if done.returncode:
        said = "".join(f"  {line[:300]}\n" for line in done.stderr.splitlines()[-_LINES_QUOTED:])
        raise UsageError(f"{program} could not {purpose}:\n{said}{_WAY_OUT}")


def cached_folder(kind: str, version: str, fill: Callable[[Path], None]) -> Path:
    """The folder for this version, which `fill` makes if it is not there. Raises UsageError.

    It gets its name only when it is whole, so a build that is stopped leaves nothing to be trusted.
    """
    cache = platformdirs.user_cache_path("ygodoc", appauthor=False) / "playground"
    folder = cache / f"{kind}-{version}"
    if folder.is_dir():
        return folder
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{kind}.lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
            if not folder.is_dir():
                draft = Path(scratch, kind)
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
            for old in sorted(cache.glob(f"{kind}-*"), key=lambda path: -path.stat().st_mtime)[
                _VERSIONS_KEPT:
            ]:
                old.rename(Path(scratch, old.name))
    except OSError as error:
        raise UsageError(f"{cache}: the playground's files cannot be kept here: {error.strerror}.") from None
    return folder
