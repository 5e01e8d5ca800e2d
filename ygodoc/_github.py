"""Writes the annotations of GitHub Actions, which it shows beside the lines of a pull request."""

import os
from pathlib import Path

from ygodoc._display import printable

_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(level: str, path: Path, title: str, message: str, **place: int) -> str:
    """One workflow command. `place` has GitHub's own keys, such as `line` and `endColumn`."""
    properties = {"file": _from_workspace(path), **place, "title": title}
    written = ",".join(
        f"{key}={printable(str(value)).translate(_PROPERTY)}" for key, value in properties.items()
    )
    return f"::{level} {written}::{printable(message).translate(_MESSAGE)}"


def _from_workspace(path: Path) -> str:
    """GitHub finds a file only by its path from the repository's root, wherever the step runs."""
    root = Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd()).resolve()
    absolute = path.parent.resolve() / path.name
    return (absolute.relative_to(root) if absolute.is_relative_to(root) else path).as_posix()
