"""Joins the files of one or more folders into a Definition."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from ygodoc._definition.constants import (
    CALLBACKS,
    Call,
    Constant,
    EffectDetails,
    Family,
    FamilyFields,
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
    """An entry in a later folder replaces the one of the same name. Raises FaultyFileError.

    Names in prose and in `related` are not looked up: see `check_references`.
    """
    definition, faults = load_with_faults(folders)
    if faults:
        raise FaultyFileError(faults)
    return definition


def load_with_faults(folders: Iterable[Path]) -> tuple[Definition, list[Fault]]:
    """As much as can be read, and the faults of the rest."""
    loader = _Loader()
    for folder in folders:
        loader.add_folder(Path(folder))
    definition = loader.finish()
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
        self._constants: dict[str, Constant] = {}
        self._effects: dict[str, WrittenEffect | None] = {}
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
        for path in definition_files(folder):
            try:
                self._add_file(read_file(path))
            except FaultyFileError as error:
                self.faults += error.faults

    def finish(self) -> Definition:
        functions = {name: self._resolve(function) for name, function in self._functions.items()}
        for name, constant in self._constants.items():
            if effect := self._effects[name]:
                self._constants[name] = constant.model_copy(update={"effect": self._resolve_effect(effect)})
        for name in self._shared:  # For the faults of those that nothing uses.
            self._shared_run(name, ())
        for file in self._files:
            if file.family and file.family not in self._families:
                self.faults.append(unknown_family(file, file.family, self._families))
        return Definition(
            functions=functions,
            constants=self._constants,
            types=self._types,
            variables=self._variables,
            families=self._filled_families(),
            topics=self._topics(functions),
            foreign=self._foreign,
        )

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
            # Its effect may use shared runs of a later file, so `finish` fills that in.
            self._effects[written.name] = written.effect
            fields = {**vars(written), "effect": None}
            constant = Constant.model_construct(**fields, family=file.family, topic=file.topic)
            self._add("constant", self._constants, constant.name, constant)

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
        params = self._expand(written.params, ())
        min_args = written.min_args
        if min_args is None:
            min_args = sum(not (parameter.optional or parameter.variadic) for parameter in params)
        return Function.model_construct(**{**vars(written), "params": params, "min_args": min_args})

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

    def _filled_families(self) -> dict[str, Family]:
        return {
            slug: Family.model_construct(
                **vars(family), constants=tuple(c for c in self._constants.values() if c.family == slug)
            )
            for slug, family in self._families.items()
        }

    def _topics(self, functions: dict[str, Function]) -> tuple[Topic, ...]:
        """An overriding function keeps the topic of the one that it replaces."""
        topics: dict[tuple[str, str], Topic] = {}
        unplaced = dict(functions)
        for file in self._files:
            members = tuple(unplaced.pop(f.name) for f in file.functions if f.name in unplaced)
            if not members:
                continue
            path = file.origin.path
            namespace = _NAMESPACE_OF_FOLDER.get(path.parent.name, members[0].namespace or "aux")
            if earlier := topics.get((namespace, path.stem)):
                topic = earlier.model_copy(update={"functions": earlier.functions + members})
            else:
                topic = Topic.model_construct(
                    origin=file.origin,
                    namespace=namespace,
                    slug=path.stem,
                    title=file.topic or path.stem,
                    summary=file.summary,
                    functions=members,
                )
            topics[namespace, path.stem] = topic
        return tuple(topics.values())
