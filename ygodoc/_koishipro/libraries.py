"""Which file of the script folders a script means, when it loads another."""

import posixpath
import re
from collections.abc import Callable, Iterable

from ygodoc._lexer import blanked

_IN_A_SCRIPT_FOLDER = re.compile(r'(?:(?:expansions/)?script|specials)/([^\x00-\x1f:*?"<>|]+)')
_LOADER = re.compile(rb"LoadScript|dofile|loadfile|require")
# The comma is for `pcall(require,"name")`.
_LOADING = re.compile(r"""\b(LoadScript|dofile|loadfile|require)\s*[(,]?\s*(["'])([^"'\n]{1,200})\2""")


def library_name(loader: str, argument: str) -> str | None:
    """The path from a script folder, such as `kiln.lua`. None if the argument leads out of those folders."""
    path = {"LoadScript": f"script/{argument}", "require": f"{argument.replace('.', '/')}.lua"}
    from_the_game = path.get(loader, argument).replace("\\", "/")
    if loader == "require":  # Lua looks for `./NAME.lua`.
        from_the_game = f"./{from_the_game}"
    inside = _IN_A_SCRIPT_FOLDER.fullmatch(posixpath.normpath(from_the_game))
    # Windows drops the dots and spaces at the end of a name, which could make `..` of it.
    return inside[1] if inside and all(part.rstrip(". ") for part in inside[1].split("/")) else None


def libraries_of(scripts: Iterable[bytes], read: Callable[[str], bytes | None]) -> dict[str, bytes]:
    """The libraries that these scripts name in so many words, and those that they name in turn."""
    found: dict[str, bytes | None] = {}
    for script in scripts:
        waiting = _named_in(script)
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = read(name)
                waiting += _named_in(found[name] or b"")
    return {name: source for name, source in sorted(found.items()) if source is not None}


def _named_in(script: bytes) -> list[str]:
    if not _LOADER.search(script):
        return []
    text = script.decode("utf-8", "replace")
    code = blanked(text)[0]
    calls = (call for call in _LOADING.finditer(text) if code.startswith(call[1], call.start()))
    return list(filter(None, (library_name(call[1], call[3].replace("\\\\", "\\")) for call in calls)))
