"""What the checker knows of the API. It is cached as JSON, because reading the definition takes a second."""

import hashlib
import json
import os
import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import platformdirs

import ygoengine
from ygoengine import signatures

if TYPE_CHECKING:
    from ygodoc._definition import Definition

CLASSES = ("Card", "Group", "Effect")
_CALLBACK_PARAMETERS = re.compile(r"`\((e[\w,]*)\)`")


class Value(NamedTuple):
    """A parameter or a result."""

    name: str
    types: Sequence[str]
    optional: bool = False
    nullable: bool = False
    lenient: bool = False


class Signature(NamedTuple):
    name: str
    params: Sequence[Value]
    """Without the `...`."""
    rest: Value | None
    returns: Sequence[Value]
    min_args: int
    acts: bool | str
    is_core: bool
    is_described: bool
    """False for a helper of which only the name is known."""

    def position(self, *names: str) -> int | None:
        for index, each in enumerate(self.params):
            if each.name in names:
                return index
        return None


def undescribed(name: str) -> Signature:
    return Signature(name, (), Value("...", ["any"]), (), 0, acts=False, is_core=False, is_described=False)


@dataclass
class Vocabulary:
    functions: dict[str, Signature]
    constants: dict[str, int]
    families: dict[str, str]
    """The slug of each constant's family."""
    bases: dict[str, str]
    """`integer` or `function`, for each named type."""
    type_families: dict[str, str]
    callback_parameters: dict[str, list[str]]
    """By effect code and callback, such as `EFFECT_IMMUNE_EFFECT value`."""
    foreign: dict[str, str]
    """What to do about each of EDOPro's names. A key such as `SET_*` covers a prefix."""
    engine: list[Any]
    """The engine's signatures as plain lists, so that loading a card need not read the definition."""
    variables: set[str] = field(default_factory=set)
    """Globals and fields of the helper library and the user's helpers that are not known functions."""

    def base(self, type_name: str) -> str:
        return self.bases.get(type_name, type_name)

    def engine_api(self) -> signatures.Api:
        def kinds(names: list[str]) -> tuple[signatures.Kind, ...]:
            return tuple(map(signatures.Kind, names))

        described = tuple(
            signatures.Signature(
                name,
                tuple(signatures.Parameter(each[0], kinds(each[1]), *each[2:]) for each in parameters),
                tuple(signatures.Result(kinds(each[0]), *each[1:]) for each in results),
                *others,
            )
            for name, parameters, results, *others in self.engine
        )
        return signatures.Api(described, {name: self.constants[name] for name in self.families})

    @cached_property
    def methods(self) -> dict[str, dict[str, Signature]]:
        """By name, and then by class."""
        methods: dict[str, dict[str, Signature]] = {}
        for name, signature in self.functions.items():
            owner, _, method = name.partition(".")
            if owner in CLASSES:
                methods.setdefault(method, {})[owner] = signature
        return methods

    @cached_property
    def unique_methods(self) -> dict[str, Signature]:
        """Those that only one class has."""
        return {name: next(iter(each.values())) for name, each in self.methods.items() if len(each) == 1}

    @cached_property
    def zone_takers(self) -> set[str]:
        return {name for name, each in self.functions.items() if each.position("zone") is not None}

    @cached_property
    def function_takers(self) -> set[str]:
        return {
            name
            for name, each in self.functions.items()
            if any(self.base(parameter.types[0]) == "function" for parameter in each.params)
        }

    @cached_property
    def namespaces(self) -> set[str]:
        return {name.partition(".")[0] for name in self.functions if "." in name}


def load_vocabulary(folders: Sequence[Path], cache_folder: Path | None = None) -> Vocabulary:
    """Raises FaultyFileError for a faulty definition. A cache that cannot be used is ignored."""
    name = hashlib.sha256(repr([str(folder.resolve()) for folder in folders]).encode()).hexdigest()[:16]
    path = (cache_folder or platformdirs.user_cache_path("ygodoc", appauthor=False)) / f"check-{name}.json"
    fingerprint = _fingerprint(folders)
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(path.read_bytes())
        if stored["format"] == 1 and stored["fingerprint"] == fingerprint:
            return _restored(stored["vocabulary"])
    from ygodoc._definition import load_definition

    vocabulary = _from_definition(load_definition(folders))
    if fingerprint == _fingerprint(folders):
        stored = {"format": 1, "fingerprint": fingerprint, "vocabulary": vars(vocabulary)}
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                draft = Path(scratch, path.name)
                draft.write_text(json.dumps(stored, default=sorted), encoding="utf-8")
                draft.replace(path)
    return vocabulary


def _fingerprint(folders: Sequence[Path]) -> str:
    here = Path(__file__)
    paths = [
        here,
        here.with_name("library.py"),
        Path(signatures.__file__),
        *here.parent.with_name("_definition").glob("*.py"),
        *Path(ygoengine.__file__).with_name("helpers").rglob("*.lua"),
        *(path for folder in folders for path in folder.rglob("*.y*ml")),
    ]
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(os.fsencode(path) + b"\0")
        with suppress(OSError), path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _restored(stored: dict[str, Any]) -> Vocabulary:
    functions = {
        name: Signature(
            name, [Value(*p) for p in params], rest and Value(*rest), [Value(*r) for r in returns], *others
        )
        for name, params, rest, returns, *others in stored["functions"].values()
    }
    return Vocabulary(**{**stored, "functions": functions, "variables": set(stored["variables"])})


def _from_definition(definition: "Definition") -> Vocabulary:
    from ygodoc._checker.library import learn_own_library

    functions = {}
    for name, function in definition.functions.items():
        params = [Value(p.name, p.type_names, p.optional, p.nullable, p.lenient) for p in function.params]
        rest = params.pop() if params and params[-1].name == "..." else None
        returns = [Value(r.name, r.type_names, r.optional, r.nullable) for r in function.returns]
        is_core = function.source == "core"
        signature = Signature(name, params, rest, returns, function.min_args, function.acts, is_core, True)
        functions[name] = undescribed(name) if function.internal and not params else signature
    vocabulary = Vocabulary(
        functions=functions,
        constants={name: constant.value for name, constant in definition.constants.items()},
        families={name: constant.family for name, constant in definition.constants.items()},
        bases={name: each.base for name, each in definition.types.items()} | {"number": "integer"},
        type_families={name: each.family for name, each in definition.types.items() if each.family},
        callback_parameters={
            f"{name} {role}": match[1].split(",")
            for name, constant in definition.constants.items()
            for role, text in (constant.effect.callbacks.items() if constant.effect else ())
            if (match := _CALLBACK_PARAMETERS.search(text))
        },
        foreign={
            name: f"Write `{each.equivalent}`." if each.equivalent else " ".join(each.note.split())
            for name, each in definition.foreign.items()
        },
        engine=json.loads(
            json.dumps(
                list(map(astuple, definition.engine_api().signatures)), default=lambda kind: kind.value
            )
        ),
    )
    vocabulary.variables.update(definition.variables)
    learn_own_library(vocabulary)
    return vocabulary
