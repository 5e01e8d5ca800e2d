"""Keeps the engine's view of the definition on disk, so that running one example need not parse it all."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from ygodoc._cache import made_from_definition
from ygodoc._definition.loader import load_definition
from ygoengine import signatures
from ygoengine.hosts import Host


class _Stored(BaseModel):
    signatures: tuple[signatures.Signature, ...]
    constants: dict[str, int]
    host: Host


def load_engine_api(folders: Iterable[Path], cache_folder: Path | None = None) -> signatures.Api:
    """The same as `load_definition(folders).engine_api()`. A cache that cannot be used is ignored."""
    sources = [Path(folder) for folder in folders]
    return made_from_definition(
        "api",
        sources,
        make=lambda: load_definition(sources).engine_api(),
        store=_stored,
        restore=_restored,
        code=[Path(signatures.__file__)],
        cache_folder=cache_folder,
    )


def _stored(api: signatures.Api) -> object:
    return _Stored(signatures=api.signatures, constants=dict(api.constants), host=api.host).model_dump(
        mode="json"
    )


def _restored(value: object) -> signatures.Api:
    stored = _Stored.model_validate(value)
    return signatures.Api(stored.signatures, stored.constants, stored.host)
