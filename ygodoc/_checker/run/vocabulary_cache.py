"""Makes the vocabulary from the definition. It is cached as JSON, because reading that takes a second."""

import json
import re
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING

import ygoengine
from ygodoc._cache import made_from_definition
from ygodoc._checker.knowledge.helpers import learn_own_library
from ygodoc._checker.knowledge.vocabulary import (
    Counterpart,
    EffectPart,
    Signature,
    Successor,
    Value,
    Vocabulary,
    undescribed,
)
from ygodoc._translation.texts import original
from ygoengine import signatures

if TYPE_CHECKING:
    from ygodoc._definition import Constant, Definition
    from ygodoc._translation.catalogues import Catalogues

_CHECKER = Path(__file__).parent.parent
_CALLBACK_PARAMETERS = re.compile(r"`\((e[\w,]*?)(?:,\.\.\.)?\)`")


def load_vocabulary(
    folders: Sequence[Path], cache_folder: Path | None = None, catalogues: "Catalogues | None" = None
) -> Vocabulary:
    """The vocabulary of the definition in `folders`. Raises FaultyFileError if that is faulty.

    Its notes are in the language of `catalogues`, but for a translation that a build would refuse.
    """

    def make() -> Vocabulary:
        from ygodoc._definition import load_definition

        definition = load_definition(folders)
        if catalogues:
            from ygodoc._definition.translation import translated_definition
            from ygodoc._translation.catalogues import Lookups

            definition = translated_definition(definition, folders, Lookups(catalogues))
        return vocabulary_of(definition)

    code = [Path(__file__), Path(signatures.__file__)]
    code += (path for stage in ("lua", "knowledge") for path in (_CHECKER / stage).glob("*.py"))
    code += Path(ygoengine.__file__).with_name("helpers").rglob("*.lua")
    if catalogues:
        code += _CHECKER.with_name("_translation").glob("*.py")
        sources = (path for folder in folders for path in folder.rglob("*.y*ml"))
        code += (file for source in sources for file in catalogues.files_for(source))
    return made_from_definition(
        f"check-{catalogues.language}" if catalogues else "check",
        folders,
        make=make,
        store=Vocabulary.to_json,
        restore=Vocabulary.from_json,
        code=code,
        cache_folder=cache_folder,
    )


def vocabulary_of(definition: "Definition") -> Vocabulary:
    """Of a translated definition only the notes differ, so that the findings are the same."""
    functions = {}
    for name, function in definition.functions.items():
        params = [Value(p.name, p.type_names, p.optional, p.nullable, p.lenient) for p in function.params]
        rest = params.pop() if params and params[-1].name == "..." else None
        returns = [Value(r.name, r.type_names, r.optional, r.nullable) for r in function.returns]
        is_core = function.is_built_in
        signature = Signature(name, params, rest, returns, function.min_args, function.acts, is_core, True)
        functions[name] = undescribed(name) if function.internal and not params else signature
    engine = [astuple(each) for each in definition.engine_api().signatures]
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
            if (match := _CALLBACK_PARAMETERS.search(original(text)))
        },
        foreign={
            name: Counterpart(each.equivalent or "", " ".join((each.note or "").split()))
            for name, each in definition.foreign.items()
        },
        host=definition.host,
        engine=json.loads(json.dumps(engine, default=lambda kind: kind.value)),
        effect_parts={name: part for name, each in definition.constants.items() if any(part := _part(each))},
        successors={
            old.name: Successor(entry.name, " ".join((old.note or "").split()))
            for entry in (*definition.functions.values(), *definition.constants.values())
            for old in entry.old_names
        },
        old_params={
            name: [list(params) for params in function.old_params]
            for name, function in definition.functions.items()
            if function.old_params
        },
    )
    vocabulary.variables.update(definition.variables)
    learn_own_library(vocabulary)
    return vocabulary


def _part(constant: "Constant") -> EffectPart:
    part = EffectPart(list(constant.needs), list(constant.waives), [])
    if constant.effect:
        return part._replace(types=list(constant.effect.types), affects=constant.effect.affects)
    listeners = constant.event.heard_by if constant.event else ()
    return part._replace(types=[f"EFFECT_TYPE_{listener.upper()}" for listener in listeners])
