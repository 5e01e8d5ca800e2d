"""Keeps the engine's view of the definition on disk, so that running one example need not parse it all.

The cache is plain JSON, so a damaged or planted file cannot run code. It is used only if the definition's
files and the code that reads them are byte for byte what it was made from.
"""

import hashlib
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ValidationError

from ygodoc import _yaml
from ygodoc._definition.loader import definition_files, load_definition
from ygodoc._files import write_to_cache
from ygoengine import signatures


class _Cached(BaseModel):
    fingerprint: str
    signatures: tuple[signatures.Signature, ...]
    constants: dict[str, int]


def load_engine_api(folders: Iterable[Path], cache_folder: Path | None = None) -> signatures.Api:
    """The same as `load_definition(folders).engine_api()`. A cache that cannot be used is ignored."""
    sources = [Path(folder) for folder in folders]
    name = hashlib.sha256(repr([str(folder.resolve()) for folder in sources]).encode()).hexdigest()[:16]
    path = (cache_folder or platformdirs.user_cache_path("ygodoc", appauthor=False)) / f"api-{name}.json"
    fingerprint = _fingerprint(sources)
    with suppress(OSError, ValidationError):
        cached = _Cached.model_validate_json(path.read_bytes())
        if cached.fingerprint == fingerprint:
            return signatures.Api(cached.signatures, cached.constants)
    api = load_definition(sources).engine_api()
    # A file saved during the load must not be cached under its old contents.
    if fingerprint is not None and fingerprint == _fingerprint(sources):
        cached = _Cached(fingerprint=fingerprint, signatures=api.signatures, constants=dict(api.constants))
        write_to_cache(path, cached.model_dump_json().encode())
    return api


def _fingerprint(folders: Sequence[Path]) -> str | None:
    """None if something cannot be read; the loader then says what."""
    if not all(folder.is_dir() for folder in folders):
        return None
    packages = (Path(__file__).parent, Path(_yaml.__file__).parent)
    code = [*sorted(path for package in packages for path in package.glob("*.py")), Path(signatures.__file__)]
    digest = hashlib.sha256()
    for path in (*code, *(path for folder in folders for path in definition_files(folder))):
        try:
            with path.open("rb") as file:
                contents = hashlib.sha256(file.read(_yaml.MAX_BYTES + 1))
        except OSError:
            return None
        digest.update(os.fsencode(path) + b"\0" + contents.digest())
    return digest.hexdigest()
