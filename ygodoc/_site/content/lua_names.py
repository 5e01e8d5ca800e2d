"""The API names in each piece of Lua that a site shows. Finding them is slow, so builds share the answers."""

from pathlib import Path

from ygodoc import _lexer
from ygodoc._cache import CacheFile
from ygodoc._definition import Definition
from ygodoc._digests import digest, digest_of_files
from ygodoc._site.content import lua


class LuaNames:
    def __init__(self, definition: Definition, definition_digest: str, file: Path) -> None:
        self._definition = definition
        self._file = CacheFile(file)
        self._made_from = digest(
            definition_digest, digest_of_files(map(Path, (lua.__file__, _lexer.__file__)))
        )
        self._stored: dict[str, list[str]] = self._file.read(self._made_from, dict) or {}
        self._used: dict[str, list[str]] = {}

    def of(self, code: str) -> list[str]:
        """In the order of first use."""
        if code not in self._used:
            self._used[code] = self._stored[code] if code in self._stored else self._find(code)
        return self._used[code]

    def save(self) -> None:
        """Keeps what this build asked for."""
        if self._used != self._stored:
            self._file.write(self._made_from, self._used)

    def _find(self, code: str) -> list[str]:
        tokens = lua.named_tokens(code, self._definition)
        return list(dict.fromkeys(token.api_name for token in tokens if token.api_name))
