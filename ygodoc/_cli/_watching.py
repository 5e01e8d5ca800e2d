"""Waits for files to be saved, for `ygodoc serve` and `ygodoc test --watch`."""

import os
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from ygodoc._cards.packs import UNPACKED_PREFIX
from ygodoc._display import shown_path
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._files import is_skipped_folder

_POLL_MILLISECONDS = 100
_QUIET_MILLISECONDS = 30
"""An editor saves in several steps. They are over when nothing has happened for this long."""
_ATTEMPTS = 5
_NAMES_LISTED = 3
_WRITE_AHEAD_LOG = "-wal"


def saves(
    inputs: Callable[[], Iterable[Path]], suffixes: Collection[str], output: Path | None = None
) -> Generator[set[Path], None, None]:
    """The files and folders that have changed, each time that some have. Raises UsageError.

    The first set is empty. The watcher is running by then, so a save during the first round is not missed.
    `inputs` gives the files and folders to watch, and is asked again after each change. While it raises,
    its last answer holds. In a folder only files with one of `suffixes` count, and nothing in `output`.
    """
    watcher = _start(_resolved(inputs()), suffixes, output)
    is_faulty = False
    try:
        yield set()
        while True:
            saved = watcher.next_changes()
            if not saved and not is_faulty:
                continue
            try:
                named, is_faulty = _resolved(inputs()), False
            except (UsageError, FaultyFileError):
                named, is_faulty = watcher.named, True
            if named != watcher.named or watcher.has_lost_track(saved):
                # With nothing saved, it is a folder that the settings named before it was made.
                saved = saved or named - watcher.named
                watcher, old = _start(named, suffixes, output), watcher
                saved |= old.next_changes()
                old.close()
            if saved:
                yield saved
    finally:
        watcher.close()


def listed(paths: Iterable[Path]) -> str:
    names = sorted(map(shown_path, paths))
    first, rest = names[:_NAMES_LISTED], names[_NAMES_LISTED:]
    return ", ".join(first) + (f" and {len(rest)} more" if rest else "")


def _start(named: set[Path], suffixes: Collection[str], output: Path | None) -> "_Watcher":
    for _ in range(_ATTEMPTS):
        # A folder may go while it is being added, as during `git checkout`.
        with suppress(UsageError):
            return _Watcher(named, suffixes, output)
    return _Watcher(named, suffixes, output)


class _Watcher:
    """The system reports what happens inside the named folders. The named paths themselves are polled."""

    def __init__(self, named: set[Path], suffixes: Collection[str], output: Path | None) -> None:
        self.named = named
        self._suffixes = suffixes
        self._output = output
        roots = {path for path in named if path.is_dir()}
        self._tops = sorted(root for root in roots if roots.isdisjoint(root.parents))
        self._polled = [path for path in named if roots.isdisjoint(path.parents)]
        self._stamps = self._poll()
        self._rounds = watchfiles.watch(
            *self._tops,
            watch_filter=None,
            step=_QUIET_MILLISECONDS,
            rust_timeout=_POLL_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        self._early = self._next_events()  # This starts it.
        # A folder that is gone cannot be asked whether it was one.
        self._folders = {folder for root in roots for folder in self._folders_below(root)}

    def next_changes(self) -> set[Path]:
        """Empty after a short wait in which nothing changed."""
        events, self._early = self._early or self._next_events(), set()
        saved = {Path(name) for change, name in events if self._counts(change, Path(name))}
        before, self._stamps = self._stamps, self._poll()
        return saved | {path for path in self._polled if before[path] != self._stamps[path]}

    def has_lost_track(self, saved: set[Path]) -> bool:
        """Whether folders have come or gone. The system may go on reporting them under their old names."""
        return any(path in self._folders or path.is_dir() for path in saved)

    def close(self) -> None:
        self._rounds.close()

    def _next_events(self) -> set[tuple[watchfiles.Change, str]]:
        try:
            return next(self._rounds)
        except OSError as error:
            raise UsageError(
                f"{listed(self._tops)} cannot be watched: {error}. Use a smaller folder."
            ) from None

    def _counts(self, change: watchfiles.Change, path: Path) -> bool:
        if path in self._folders or (path.parent in self._folders and path.is_dir()):
            return change is not watchfiles.Change.modified and not self._is_ignored(path)
        if path.name.endswith(_WRITE_AHEAD_LOG) and _size(path):  # Merely reading makes an empty one.
            path = path.with_name(path.name.removesuffix(_WRITE_AHEAD_LOG))
        is_source = path.suffix.lower() in self._suffixes and not path.name.startswith(".")
        return path in self.named or (is_source and path.parent in self._folders)

    def _is_ignored(self, folder: Path) -> bool:
        is_ours = folder == self._output or folder.name.startswith(UNPACKED_PREFIX)
        return folder not in self.named and (is_ours or is_skipped_folder(folder))

    def _folders_below(self, root: Path) -> Iterator[Path]:
        seen = set()
        for folder, subfolders, _ in os.walk(root, followlinks=True):
            is_new = (real := os.path.realpath(folder)) not in seen  # A link may lead back up.
            subfolders[:] = (
                name for name in subfolders if is_new and not self._is_ignored(Path(folder, name))
            )
            seen.add(real)
            yield Path(folder)

    def _poll(self) -> dict[Path, object]:
        return {path: _stamp(path) for path in self._polled}


def _stamp(path: Path) -> object:
    """Changes when a folder is replaced, or when a file is saved."""
    try:
        status = path.stat()
    except OSError:
        return None
    if path.is_dir():
        return status.st_ino
    return status.st_ino, status.st_mtime_ns, status.st_size, _size(Path(f"{path}{_WRITE_AHEAD_LOG}"))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _resolved(paths: Iterable[Path]) -> set[Path]:
    return {path.resolve() for path in paths}
