"""The paths that a settings file names."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ygodoc._cards.packs import is_pack


def path_problem(root: Path, key: str, written: object, *, is_file: bool, may_be_pack: bool) -> str | None:
    """Why `written` cannot be the value of `key`, if it cannot."""
    kind = "file" if is_file else "folder"
    # A full-width space is no fault in a name, though Python does not call it printable.
    if not isinstance(written, str) or not written or min(written) < " ":
        return f"`{key}` needs the path of a {kind}. Write it with /, in 'single quotes' if it is a number."
    with suppress(OSError, UnicodeError):
        path = located(root, written)
        if path.is_file() if is_file or (may_be_pack and is_pack(path)) else path.is_dir():
            return None
    return f"There is no {kind} `{written}`. Paths start at this file's folder. Correct or remove it."


def items(value: Any) -> list[Any]:
    """A lone value stands for a list of one."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def located(root: Path, written: str) -> Path:
    # Settings written on Windows must also work in CI on Linux.
    return Path(os.path.realpath(root / written.replace("\\", "/")))
