"""The whole definition as one JSON document. Its format is in docs/manual/build.md."""

import json
from typing import Any

from ygodoc._definition import AnyEntry, Definition
from ygodoc._reference import addresses

FILE_NAME = "api.json"
FORMAT = 1


def api_json(definition: Definition) -> str:
    topics = {function.name: topic.slug for topic in definition.topics for function in topic.functions}
    document = {
        "format": FORMAT,
        "functions": [
            _entry(entry) | {"topic": topics[name]} for name, entry in definition.functions.items()
        ],
        "constants": [_entry(entry) for entry in definition.constants.values()],
        "types": [_entry(entry) for entry in definition.types.values()],
        "variables": [_entry(entry) for entry in definition.variables.values()],
        "topics": [topic.model_dump(exclude={"functions"}) for topic in definition.topics],
        "families": [family.model_dump(exclude={"constants"}) for family in definition.families.values()],
        "edopro": [name.model_dump() for name in definition.foreign.values()],
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def _entry(entry: AnyEntry) -> dict[str, Any]:
    return entry.model_dump() | {"url": addresses.entry_address(entry).url("{}.html".format)}
