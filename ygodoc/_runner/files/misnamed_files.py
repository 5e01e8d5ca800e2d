"""Names the files that hold examples under a name that hides them, such as Notepad's `x.duel.txt`."""

from pathlib import Path

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import read_text
from ygodoc._runner.files.definition_files import holds_examples
from ygodoc._runner.files.near_misses import PROMPT, reads_as_duel, resembles_duel

_TEXT_SUFFIXES = ("", ".txt", ".text", ".mdx", ".myst", ".mkd", ".mdown")
_PUT_ASIDE = (".bak", ".orig", ".old", ".off", ".disabled", ".swp", ".tmp", ".rej", ".in")


def may_be_misnamed(path: Path) -> bool:
    """By its name alone. A backup, or a file that was switched off by its suffix, is not."""
    suffix = path.suffix.lower()
    if suffix in _PUT_ASIDE or path.name.endswith("~"):
        return False
    return suffix in _TEXT_SUFFIXES or _was_meant_as_duel(path) or suffix.strip() in (".md", ".yaml")


def naming_faults(path: Path) -> list[Fault]:
    """For a file that `may_be_misnamed`."""
    if path.suffix.lower() == ".lnk":
        return [Fault(path, 1, "A Windows shortcut is not followed. Put the duel itself here.")]
    try:
        text = read_text(path) if path.is_file() else ""
    except FaultyFileError:  # No text, so no example.
        return []
    if "{duel}" in text and PROMPT.search(text):
        suffix = ".md"
    elif holds_examples(text):
        suffix = ".yaml"
    elif reads_as_duel(text) or (_was_meant_as_duel(path) and PROMPT.search(text)):
        suffix = ".duel"
    else:
        return []
    message = (
        f"This file holds an example, but its name does not end in {suffix}, so it would not be run. "
        f"Rename it to {path.name.partition('.')[0]}{suffix}, or end its name in .off to put it aside."
    )
    return [Fault(path, 1, message)]


def _was_meant_as_duel(path: Path) -> bool:
    return any(map(resembles_duel, path.suffixes))
