"""Names the cause when YGOPro would not load a script because of how it was saved."""

import re
from collections.abc import Iterable
from pathlib import Path

from ygodoc._cards.packs import packed_name
from ygodoc._deferred import gettext
from ygodoc._text import refused_encoding

_SAVE = 'Save it as "UTF-8", not "UTF-8 with BOM" or "Unicode".'
# How Lua quotes a byte outside ASCII.
_FOREIGN_BYTE = re.compile(r"near '<\\(?:1[2-9]|2[0-9])[0-9]>'")


def encoding_problem(source: bytes) -> str | None:
    """What follows the file's name in a message."""
    saved_as = refused_encoding(source)
    return saved_as and f"{saved_as}, so YGOPro cannot load it. {_SAVE}"


def naming_problem(name: str, folders: Iterable[Path]) -> str | None:
    """For a card's script that was not found: a file that was probably meant to be it."""
    stem = name.removesuffix(".lua")
    guesses = [f"{name}.txt", f"{name}.lua", f"{stem}.txt", name[1:], name.upper(), name.capitalize()]
    guesses += [f"{stem}.LUA", f"c{stem[1:]:0>8}.lua"]
    found = next((folder / each for folder in folders for each in guesses if (folder / each).is_file()), None)
    return f"YGOPro looks for {name}, and will not find {packed_name(found)}. Rename it." if found else None


def syntax_hint(errors: str) -> str | None:
    """Explains a Lua error that speaks of a byte."""
    if _FOREIGN_BYTE.search(errors):
        return gettext(
            "Outside strings and comments, Lua takes only ASCII. Look on that line for a curly quote, "
            "a no-break space or full-width punctuation, and type it again."
        )
    return None
