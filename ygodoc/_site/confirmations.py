"""The record of which examples passed on the real core."""

import json
from collections.abc import Mapping
from pathlib import Path

from ygodoc._cards.catalog import Catalog
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._runner.results import Result
from ygodoc._site.digests import digest
from ygodoc._site.excerpts import script_text

FILE_NAME = "confirmed.json"


def confirmation_key(result: Result, catalog: Catalog) -> str:
    """Changes with the example's text, and with the data or script of any card in it."""
    cards = [
        (card.data, card.name, script_text(catalog.script(f"c{card.data.code}.lua") or b""))
        for card in filter(None, map(catalog.card, result.cards))
    ]
    return digest(result.example.text, cards)


def read_confirmations(path: Path) -> dict[str, str]:
    """The core's version, by key. Raises FaultyFileError."""
    if not path.exists():
        return {}
    try:
        record = json.loads(path.read_bytes())
        if record["format"] == 1:
            return {key: version for version, keys in record["cores"].items() for key in keys}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        pass
    message = "This is not a record of format 1. Delete it, and make it again with `ygodoc confirm`."
    raise FaultyFileError([Fault(path, 1, message)])


def write_confirmations(path: Path, versions: Mapping[str, str]) -> None:
    cores: dict[str, list[str]] = {}
    for key, version in sorted(versions.items()):
        cores.setdefault(version, []).append(key)
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(
            json.dumps({"format": 1, "cores": cores}, indent=1, sort_keys=True).encode() + b"\n"
        )
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
