"""Paths and users' text, as messages show them."""

import os
import re
from pathlib import Path

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def shown_path(path: Path) -> str:
    """Relative to the working folder, if it is inside it, and spelled the same on every system."""
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def path_from(folder: Path, path: Path) -> str:
    """As a file in `folder` would name it. On Windows no relative path leads to another drive."""
    folder, path = folder.resolve(), path.resolve()
    return (Path(os.path.relpath(path, folder)) if path.drive == folder.drive else path).as_posix()


def printable(text: str) -> str:
    """Keeps a script's output from steering the terminal."""
    return _UNPRINTABLE.sub(lambda match: f"\\x{ord(match[0]) & 0xFF:02x}", text)
