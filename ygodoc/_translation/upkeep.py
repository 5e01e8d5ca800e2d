"""Tells how far catalogues are from their English, and brings them up to date."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import write_file
from ygodoc._translation import layout
from ygodoc._translation.merging import merged, new_catalogue, unused
from ygodoc._translation.po import Catalogue, Entry, catalogue_bytes, read_catalogue
from ygodoc._translation.refusals import refusal

Templates = Mapping[Path, Sequence[Entry]]
"""The messages that each .po file should have."""


@dataclass(slots=True)
class State:
    """Of one catalogue. A message that is out of date has its place in the English."""

    path: Path
    translated: int = 0
    missing: list[Entry] = field(default_factory=list)
    changed: list[Entry] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    """What a build would refuse."""
    updated: Catalogue | None = None
    """What the file should hold, if it does not."""

    def count(self, entry: Entry) -> None:
        if entry.is_translated:
            self.translated += 1
        else:
            (self.changed if entry.has_text else self.missing).append(entry)

    def update(self) -> None:
        """Raises UsageError."""
        if self.updated:
            write_file(self.path, catalogue_bytes(self.updated))


def state_of_file(path: Path) -> State:
    """By the file alone, as if all its messages were current."""
    state, name = State(path), layout.name_of_catalogue(path)
    if catalogue := _read(state):
        for entry in catalogue.entries:
            if not entry.is_obsolete:
                state.count(replace(entry, places=(f"{path}:{entry.line}",)))
                _check(state, name, catalogue, entry)
    return state


def states_of(templates: Templates, language: str, orphans: Sequence[Path] = ()) -> list[State]:
    """`orphans` are catalogues whose source is gone. A message that has moved starts from its old text."""
    states = {path: State(path) for path in templates}
    olds = {path: _read(state) for path, state in states.items() if path.exists()}
    olds |= {path: _read(State(path)) for path in orphans}
    spare = (unused(old, templates.get(path, ())) for path, old in olds.items() if old)
    elsewhere = {entry.key: entry for entries in spare for entry in entries}
    for path, messages in templates.items():
        if not (old := olds.get(path, new_catalogue(language))):
            continue
        state, name = states[path], layout.name_of_catalogue(path)
        new = merged(old, [replace(each, places=_lasting_places(name, each)) for each in messages], elsewhere)
        state.updated = new if new != old else None  # Another way of wrapping lines is no reason to write.
        written = {entry.key: entry for entry in old.entries if entry.is_translated}
        for message, entry in zip(messages, new.entries, strict=False):
            in_use = written.get(message.key)
            if in_use and in_use.plural == message.plural:
                _check(state, name, old, replace(in_use, places=entry.places))
            state.count(replace(entry, places=message.places))
    return list(states.values())


def _read(state: State) -> Catalogue | None:
    try:
        return read_catalogue(state.path)
    except FaultyFileError as error:
        state.faults += error.faults
        return None


def _check(state: State, name: str, catalogue: Catalogue, entry: Entry) -> None:
    if entry.is_translated and (problem := refusal(name, catalogue, entry)):
        state.faults.append(Fault(state.path, entry.line, problem))


def _lasting_places(name: str, message: Entry) -> tuple[str, ...]:
    """Without lines, which every edit moves, and only where they say more than the catalogue's name."""
    if name.startswith(layout.TOOL):
        return message.places
    files = (Path(place.rpartition(":")[0]).name.replace(" ", "_") for place in message.places)
    return tuple(dict.fromkeys(file for file in files if file.endswith(".rst")))
