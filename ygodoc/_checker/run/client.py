"""Compares the pack as a whole with what the plain client reads."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ygodoc import _bundled
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._checker.findings import Finding
from ygodoc._checker.knowledge.helpers import defined_names, is_library
from ygodoc._checker.knowledge.vocabulary import Vocabulary
from ygodoc._checker.lua.parser import deep_stack
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rule import Problem
from ygodoc._checker.rules import not_in_client
from ygodoc._checker.run.inputs import File
from ygodoc._checker.run.vocabulary_cache import load_vocabulary
from ygodoc._lexer import blanked
from ygodoc._project.client_faults import client_faults
from ygodoc._project.pack import Pack
from ygoengine.interface import HELPER_SCRIPTS

_PRELOAD = "aux.PreloadUds"


def note_unloaded(
    vocabulary: Vocabulary, libraries: Sequence[File], checked: Sequence[File]
) -> list[Finding]:
    """Notes the names that only these libraries define. Gives the findings on those that are `checked`."""
    if all(file.name in HELPER_SCRIPTS for file in libraries):
        return []
    with deep_stack():
        sources = {file: Source(file.shown, file.read()) for file in libraries}
        defined = {
            file: dict(defined_names(each.chunk))
            for file, each in sources.items()
            if each.chunk and is_library(each.chunk)
        }
    loaded = {name for file, names in defined.items() if file.name in HELPER_SCRIPTS for name in names}
    if not (others := [file for file in defined if file.name not in HELPER_SCRIPTS]):
        return []
    plain = load_vocabulary([_bundled.APIDEF])
    loaded.update(
        plain.functions,
        plain.constants,
        plain.variables,
        (name.partition(".")[0] for name in plain.functions),
    )
    findings = []
    for file in others:
        vocabulary.unloaded |= dict.fromkeys(defined[file].keys() - loaded, file.name)
        changed = [name for name in defined[file] if name in plain.functions or name == _PRELOAD]
        if changed and file in checked:
            problem = not_in_client.change_never_made(defined[file][changed[0]], changed[0], file.name)
            findings.append(not_in_client.RULE.finding(sources[file], problem))
    return findings


def scripts_needing(library: bytes, scripts: Mapping[str, bytes]) -> list[str]:
    """The names of the scripts that mention something that the library defines. This is only a quick look."""
    with deep_stack():
        chunk = Source(PROJECT_HELPERS, library).chunk
        words = {name.rpartition(".")[2] for name, _ in (defined_names(chunk) if chunk else ())}
    code = {name: blanked(source.decode("latin-1"))[0] for name, source in scripts.items()}
    return [name for name, text in code.items() if not words.isdisjoint(re.findall(r"\w+", text))]


def pack_findings(pack: Pack) -> Iterator[Finding]:
    """On its databases, pictures and `.conf` files."""
    for fault in client_faults(pack):
        finding = not_in_client.RULE.finding_on_file(shown(fault.path), Problem(None, fault.message))
        yield replace(finding, line=fault.line, end_line=fault.line)


def shown(path: Path) -> str:
    """From the working folder, as the scripts of a project are."""
    with suppress(ValueError):  # Windows has no path from one drive to another.
        path = Path(os.path.relpath(path, Path.cwd().resolve()))
    return path.as_posix()
