"""The definition's prose as messages, and the definition in another language.

A text is looked up in the catalogue of the file that it is written in, so two files may give one English
sentence different senses.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from ygodoc._definition.changes import Change
from ygodoc._definition.constants import CALLBACKS, EffectDetails, FamilyFields
from ygodoc._definition.definition import Definition
from ygodoc._definition.entries import Entry, Example, ForeignName, Origin, Topic
from ygodoc._definition.files import DefinitionFile, read_file
from ygodoc._definition.loader import definition_files
from ygodoc._definition.names import canonical_name
from ygodoc._messages import gettext
from ygodoc._translation import layout
from ygodoc._translation.catalogues import Lookups
from ygodoc._translation.texts import Translated, unwrapped

PROSE_KEYS = frozenset(
    {"summary", "description", "mistake", "default_text", "note", "title", "core_skip", "introduction"}
    | {"topic", "eg", "ep", "ev", "re", "r", "rp", *CALLBACKS}
)
_ROWS = {"params": "parameter", "returns": "result", "old_names": "old name"}
_PARTS = ("functions", "constants", "types", "variables", "families", "topics", "foreign")


class Prose(NamedTuple):
    """One text, and where it stands."""

    text: str
    origin: Origin
    owner: str = ""
    """The name of its entry."""
    trail: tuple[str, ...] = ()
    """The way to its field, in words."""
    example: Example | None = None

    @property
    def context(self) -> str:
        return layout.DUEL if self.example else ""

    @property
    def note(self) -> str:
        """For the translator."""
        return ": ".join(filter(None, [self.owner, ", ".join(self.trail)]))


def prose_in(part: BaseModel) -> list[Prose]:
    """Of a file, an entry or any other part of the definition that knows its origin."""
    found: list[Prose] = []

    def note(prose: Prose) -> str:
        found.append(prose)
        return prose.text

    _Rewriter(note).rewritten(part)
    return found


def translated_definition(definition: Definition, folders: Sequence[Path], lookups: Lookups) -> Definition:
    """`folders` are those that it was loaded from. Call it with the tool's words in that language."""
    texts: dict[tuple[str, str], str] = {}
    # An entry that a project changes or copies keeps the translation of each text that stays the same.
    for part in _layers(definition, folders):
        for prose in prose_in(part):
            text = lookups.of(prose.origin.path).text(prose.text, prose.context, unwrapped)
            if isinstance(text, Translated) or (prose.owner, prose.text) not in texts:
                texts[prose.owner, prose.text] = text
    rewriter = _Rewriter(lambda prose: texts[prose.owner, prose.text])

    def rewritten(old: Definition) -> Definition:
        parts = {name: rewriter.rewritten(getattr(old, name)) for name in _PARTS}
        return replace(old, **parts, upstream=old.upstream and rewritten(old.upstream))

    return rewritten(definition)


def _layers(definition: Definition, folders: Sequence[Path]) -> Iterator[BaseModel]:
    if definition.upstream:
        yield from _layers(definition.upstream, ())
        yield from (read_file(path) for folder in folders[1:] for path in definition_files(folder))
    yield from definition.topics
    yield from definition.families.values()
    for entries in (definition.types, definition.variables, definition.foreign):
        yield from entries.values()


class _Rewriter:
    """Copies parts of a definition with other prose. An entry that two parts hold is copied once."""

    def __init__(self, rewrite: Callable[[Prose], str]) -> None:
        self._rewrite = rewrite
        self._entries: dict[int, Any] = {}

    def rewritten(self, part: Any) -> Any:
        at = Prose("", Origin(Path(), 1))
        if isinstance(part, dict):
            return {name: self._value(each, "", at) for name, each in part.items()}
        return self._value(part, "", at)

    def _value(self, value: Any, key: str, at: Prose) -> Any:
        if isinstance(value, str):
            if key not in PROSE_KEYS or not value.strip():
                return value
            is_implied = key == "description" and at.trail
            text = value if value == value.strip() else value.strip()
            return self._rewrite(at._replace(text=text, trail=at.trail if is_implied else (*at.trail, key)))
        if isinstance(value, tuple | list):
            return tuple(self._value(each, key, at) for each in value)
        if isinstance(value, Entry):
            if id(value) not in self._entries:
                self._entries[id(value)] = self._model(value, key, at)
            return self._entries[id(value)]
        if isinstance(value, BaseModel):
            return self._model(value, key, at)
        if isinstance(value, dict) and key == "shared":
            shared = ((name, at._replace(owner=f"The shared {name}")) for name in value)
            return {name: self._value(value[name], "params", place) for name, place in shared}
        return self._fields(value, key, at) if isinstance(value, dict) else value

    def _model(self, model: BaseModel, key: str, at: Prose) -> BaseModel:
        fields = vars(model)
        at = at._replace(origin=fields.get("origin", at.origin))
        if owner := _owner(model):
            at = at._replace(owner=owner, trail=())
        if isinstance(model, Example):
            at = at._replace(example=model, trail=("example",))
        if isinstance(model, Change):
            fields = {**model.written, "examples": model.examples}
        if isinstance(model, EffectDetails):  # The loader made the text of a callback from its calls.
            made: dict[str, None] = {name: None for name in CALLBACKS if model.calls_of(name)}
            copy = model.model_copy(update=self._fields(fields | made, key, at))
            returns = gettext("Returns {result}")
            texts = {name: " ".join(call.text_with(returns) for call in copy.calls_of(name)) for name in made}
            return copy.model_copy(update=texts)
        return model.model_copy(update=self._fields(fields, key, at))

    def _fields(self, fields: dict[str, Any], key: str, at: Prose) -> dict[str, Any]:
        if key in _ROWS:
            at = at._replace(trail=(*at.trail, f"{_ROWS[key]} {fields.get('name', '')}"))
        elif key == "calls":
            at = at._replace(trail=(*at.trail, f"{fields.get('callback', '')} callback"))
        elif key in ("event", "effect"):
            at = at._replace(trail=(*at.trail, key))
        names = sorted(fields, key=lambda name: (name == "examples", name == "returns"))
        return {name: self._value(fields[name], name, at) for name in names if fields[name]}


def _owner(model: BaseModel) -> str:
    match model:
        case Entry() | Change():
            return canonical_name(model.name)
        case ForeignName():
            return f"EDOPro's {model.name}"
        case FamilyFields():
            return f"The family {model.slug}"
        case DefinitionFile() | Topic():
            return f"The file {model.origin.path.stem}"
    return ""
