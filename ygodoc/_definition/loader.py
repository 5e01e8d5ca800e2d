"""Joins the files of one or more folders into a Definition."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ygodoc._definition.changes import Change, changed
from ygodoc._definition.constants import (
    CALLBACKS,
    Call,
    Constant,
    EffectDetails,
    Family,
    FamilyFields,
    WrittenConstant,
    WrittenEffect,
)
from ygodoc._definition.definition import Definition
from ygodoc._definition.entries import (
    ForeignName,
    Function,
    NamedType,
    Origin,
    Parameter,
    Placed,
    Topic,
    Use,
    Variable,
)
from ygodoc._definition.files import DefinitionFile, WrittenFunction, read_file
from ygodoc._definition.names import canonical_name
from ygodoc._definition.places import fault_at, unknown_family
from ygodoc._definition.typecheck import check_types
from ygodoc._faults import Fault, FaultyFileError, did_you_mean

MAX_PARAMETERS = 255
MAX_NESTED_USES = 16
_NAMESPACE_OF_FOLDER = {
    "card": "Card",
    "duel": "Duel",
    "effect": "Effect",
    "group": "Group",
    "debug": "Debug",
    "auxiliary": "aux",
}

PlacedT = TypeVar("PlacedT", bound=Placed)


def load_definition(folders: Iterable[Path]) -> Definition:
    """An entry in a later folder replaces or changes the one of the same name. Raises FaultyFileError.

    Names in prose and in `related` are not looked up: see `check_references`.
    """
    definition, faults = load_with_faults(folders)
    if faults:
        raise FaultyFileError(faults)
    return definition


def load_with_faults(folders: Iterable[Path]) -> tuple[Definition, list[Fault]]:
    """As much as can be read, and the faults of the rest."""
    loader = _Loader()
    upstream = None
    for index, folder in enumerate(folders):
        if index == 1:
            upstream = loader.finish()
        loader.add_folder(Path(folder))
    definition = loader.finish(upstream)
    return definition, sorted({*loader.faults, *check_types(definition)})


def definition_files(folder: Path) -> list[Path]:
    """The YAML files below a folder, in the same order on every system. Hidden ones are skipped."""
    found = {
        path.relative_to(folder).parts: path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml")
    }
    return [found[parts] for parts in sorted(found) if not any(part.startswith(".") for part in parts)]


class _SharedRun(Placed):
    params: tuple[Parameter | Use, ...]


class _Loader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._files: list[DefinitionFile] = []
        self._functions: dict[str, WrittenFunction] = {}
        self._constants: dict[str, WrittenConstant] = {}
        self._files_of_constants: dict[str, DefinitionFile] = {}
        self._changes: dict[str, list[Change]] = {}
        """Those that no later folder has undone by replacing the whole entry."""
        self._types: dict[str, NamedType] = {}
        self._variables: dict[str, Variable] = {}
        self._families: dict[str, FamilyFields] = {}
        self._foreign: dict[str, ForeignName] = {}
        self._shared: dict[str, _SharedRun] = {}
        self._expanded: dict[str, tuple[Parameter, ...]] = {}
        self._seen_in_folder: dict[tuple[str, str], Origin] = {}

    def add_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self.faults.append(Fault(folder, 1, "This is not a folder. Name a folder of definition files."))
            return
        self._seen_in_folder = {}
        first_file = len(self._files)
        for path in definition_files(folder):
            try:
                self._add_file(read_file(path))
            except FaultyFileError as error:
                self.faults += error.faults
        changes: dict[str, Change] = {}
        for file in self._files[first_file:]:
            for entry in (*file.functions, *file.constants, *file.types, *file.variables):
                self._changes.pop(entry.name, None)
            for change in file.changes:
                self._add("change to", changes, canonical_name(change.name), change)
        for name, change in changes.items():
            self._changes.setdefault(name, []).append(change)

    def finish(self, upstream: Definition | None = None) -> Definition:
        """The definition of the folders so far."""
        self._expanded = {}
        self._check_names_of_changes()
        functions = {name: self._resolve(function) for name, function in self._functions.items()}
        constants = {name: self._resolve_constant(constant) for name, constant in self._constants.items()}
        for name in self._shared:  # For the faults of those that nothing uses.
            self._shared_run(name, ())
        for file in self._files:
            if file.family and file.family not in self._families:
                self.faults.append(unknown_family(file, file.family, self._families))
        definition = Definition(
            functions=functions,
            constants=constants,
            types={name: self._changed(entry, name) for name, entry in self._types.items()},
            variables={name: self._changed(entry, name) for name, entry in self._variables.items()},
            families=self._filled_families(constants),
            topics=self._topics(functions, upstream),
            foreign=dict(self._foreign),
            upstream=upstream,
        )
        return replace(definition, foreign=_still_foreign(definition))

    def _check_names_of_changes(self) -> None:
        known = {*self._functions, *self._constants, *self._types, *self._variables}
        for name in self._changes.keys() - known:
            hint = did_you_mean(name, known) or " To add it, write a whole entry outside `changes`."
            message = f"There is no entry `{name}` to change.{hint}"
            self.faults += (fault_at(change, "name:", message) for change in self._changes[name])

    def _changed(self, entry: PlacedT, name: str) -> PlacedT:
        for change in self._changes.get(name, ()):
            try:
                entry = changed(entry, change).model_copy(update={"name": name})
            except FaultyFileError as error:
                self.faults += error.faults
        return entry

    def _add_file(self, file: DefinitionFile) -> None:
        self._files.append(file)
        for entry in (*file.functions, *file.variables):
            if entry.name.startswith("Auxiliary."):
                self.faults.append(fault_at(entry, "name:", "Write `aux.` in place of `Auxiliary.`."))
        for variable in file.variables:
            self._add("variable", self._variables, variable.name, variable)
        for function in file.functions:
            self._add("function", self._functions, function.name, function)
        for named_type in file.types:
            self._add("type", self._types, named_type.name, named_type)
        for family in file.families:
            self._add("family", self._families, family.slug, family)
        for foreign in file.edopro:
            self._add("EDOPro name", self._foreign, foreign.name, foreign)
        for name, params in file.shared.items():
            origin = params[0].origin if params else file.origin
            self._add(
                "shared run", self._shared, name, _SharedRun.model_construct(origin=origin, params=params)
            )
        if file.constants:
            self._add_constants(file)

    def _add_constants(self, file: DefinitionFile) -> None:
        if not file.family:
            message = "Constants need a family. Add `family: SLUG` at the top of the file."
            self.faults.append(fault_at(file, "constants:", message))
            return
        for written in file.constants:
            self._files_of_constants[written.name] = file
            self._add("constant", self._constants, written.name, written)

    def _add(self, kind: str, entries: dict[str, PlacedT], name: str, entry: PlacedT) -> None:
        first = self._seen_in_folder.setdefault((kind, name), entry.origin)
        if first is entry.origin:
            entries[name] = entry
            return
        message = (
            f"The {kind} `{name}` is already defined at {first.path}:{first.line}. Remove or rename one."
        )
        self.faults.append(Fault(entry.origin.path, entry.origin.line, message))

    def _resolve(self, written: WrittenFunction) -> Function:
        if written.name in self._changes:
            written = written.model_copy(update={"params": self._expand(written.params, ())})
            written = self._changed(written, written.name)
        params = self._expand(written.params, ())
        min_args = written.min_args
        if min_args is None:
            min_args = sum(not (parameter.optional or parameter.variadic) for parameter in params)
        return Function.model_construct(**{**vars(written), "params": params, "min_args": min_args})

    def _resolve_constant(self, written: WrittenConstant) -> Constant:
        written, file = self._changed(written, written.name), self._files_of_constants[written.name]
        fields = {**vars(written), "effect": written.effect and self._resolve_effect(written.effect)}
        return Constant.model_construct(**fields, family=file.family, topic=file.topic)

    def _resolve_effect(self, written: WrittenEffect) -> EffectDetails:
        calls = tuple(
            Call.model_construct(**{**vars(call), "params": self._expand(call.params, ())})
            for call in written.calls
        )
        fields = {**vars(written), "calls": calls}
        for callback in CALLBACKS:
            if own := [call for call in calls if call.callback == callback]:
                if fields[callback]:
                    message = f"`{callback}` is also given as text. Move that text to `description:` here."
                    self.faults.append(fault_at(own[0], "callback:", message))
                fields[callback] = " ".join(call.text for call in own)
        return EffectDetails.model_construct(**fields)

    def _expand(self, params: Sequence[Parameter | Use], inside: tuple[str, ...]) -> tuple[Parameter, ...]:
        expanded: list[Parameter] = []
        for item in params:
            if isinstance(item, Parameter):
                expanded.append(item)
            elif item.use in inside or len(inside) > MAX_NESTED_USES:
                message = f"`{item.use}` uses itself, or is nested too deep. Write the parameters out."
                self.faults.append(fault_at(item, "use:", message))
            elif item.use in self._shared:
                expanded += self._shared_run(item.use, inside)
            else:
                hint = did_you_mean(item.use, self._shared) or " Define it under `shared:`."
                self.faults.append(fault_at(item, "use:", f"Unknown shared run `{item.use}`.{hint}"))
            if len(expanded) > MAX_PARAMETERS:
                message = f'This makes over {MAX_PARAMETERS} parameters. Use "..." for the rest.'
                self.faults.append(Fault(item.origin.path, item.origin.line, message))
                return ()
        return tuple(expanded)

    def _shared_run(self, name: str, inside: tuple[str, ...]) -> tuple[Parameter, ...]:
        if name not in self._expanded:
            self._expanded[name] = self._expand(self._shared[name].params, (*inside, name))
        return self._expanded[name]

    def _filled_families(self, constants: dict[str, Constant]) -> dict[str, Family]:
        return {
            slug: Family.model_construct(
                **vars(family), constants=tuple(c for c in constants.values() if c.family == slug)
            )
            for slug, family in self._families.items()
        }

    def _topics(self, functions: dict[str, Function], upstream: Definition | None) -> tuple[Topic, ...]:
        """An overriding function keeps its topic. A fork's `Card.X` goes under Card, whatever its file."""
        topics: dict[tuple[str, str], Topic] = {}
        unplaced = dict(functions)
        filed = {f.name: t.namespace for t in (upstream.topics if upstream else ()) for f in t.functions}
        for file in self._files:
            path = file.origin.path
            members = [unplaced.pop(f.name) for f in file.functions if f.name in unplaced]
            by_namespace: dict[str, list[Function]] = {}
            for function in members:
                usual = _NAMESPACE_OF_FOLDER.get(path.parent.name, members[0].namespace or "aux")
                is_filed_by_name = upstream and function.namespace in _NAMESPACE_OF_FOLDER.values()
                namespace = filed.get(function.name, function.namespace if is_filed_by_name else usual)
                by_namespace.setdefault(namespace, []).append(function)
            for namespace, own in by_namespace.items():
                if earlier := topics.get((namespace, path.stem)):
                    topic = earlier.model_copy(update={"functions": (*earlier.functions, *own)})
                else:
                    topic = Topic.model_construct(
                        origin=file.origin,
                        namespace=namespace,
                        slug=path.stem,
                        title=file.topic or path.stem,
                        summary=file.summary,
                        functions=tuple(own),
                    )
                topics[namespace, path.stem] = topic
        return tuple(topics.values())


def _still_foreign(definition: Definition) -> dict[str, ForeignName]:
    """A name of EDOPro's that a fork has added needs no replacement there."""
    upstream = definition.upstream
    return {
        name: foreign
        for name, foreign in definition.foreign.items()
        if not (upstream and definition.find(name) and not upstream.find(name))
    }
