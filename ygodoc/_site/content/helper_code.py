"""The Lua that defines a helper function, from ygodoc's helper library or from a project's scripts."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._faults import UsageError
from ygodoc._site.content.excerpts import script_text
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.statements import Statement, part_defining, statements_of
from ygoengine.interface import HELPER_SCRIPTS


class HelperCode(NamedTuple):
    file: str
    code: str
    support: str
    """The functions and values that it relies on, and that have no page of their own."""


class _Script(NamedTuple):
    name: str
    statements: Sequence[Statement]


class HelperCodes:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    def of(self, name: str) -> HelperCode | None:
        """None for anything but a helper function whose Lua can be found."""
        function = self._sources.definition.functions.get(name)
        if function is None or function.is_built_in:
            return None
        # Never a script folder's copy of the library, which is not ours to publish.
        scripts = self._project_scripts if function.source == "project" else _library(function.source)
        if not (found := _definition(scripts, name)):
            return None
        script, statement = found
        return HelperCode(script.name, statement.text, "\n\n".join(self._support(scripts, script, statement)))

    def _support(self, scripts: Sequence[_Script], script: _Script, helper: Statement) -> list[str]:
        """Each piece comes after the one that first uses it."""
        found = [(script, helper)]
        for home, user in found:
            for name in user.uses:
                if name in self._sources.definition.functions:
                    continue
                # A bare name is a local of its file, unless no local has it.
                used = [(home, each) for each in home.statements if name in each.defines] or [
                    (other, each)
                    for other in scripts
                    for each in other.statements
                    if name in each.defines and not each.is_local
                ]
                found += [pair for pair in used[-1:] if pair not in found and not pair[1].is_empty_table]
        return list(dict.fromkeys(statement.text for _, statement in found[1:]))

    @cached_property
    def _project_scripts(self) -> list[_Script]:
        catalog = self._sources.runner.catalog
        names = {name for folder in catalog.script_folders for name in os.listdir(folder)}  # noqa: PTH208
        helpers = (name for name in names if name.endswith(".lua") and not passcode_of_script(name))
        scripts = []
        for name in sorted(helpers, key=lambda name: (name != PROJECT_HELPERS, name in HELPER_SCRIPTS, name)):
            with suppress(UsageError):  # The examples that load it report that.
                scripts.append(_Script(name, statements_of(self._sources.script_named(name))))
        return scripts


@cache
def _library(script: str) -> list[_Script]:
    topics = sorted((files("ygoengine.helpers") / script).iterdir(), key=lambda topic: topic.name)
    return [
        _Script(f"{script}/{topic.name}", statements_of(script_text(topic.read_bytes())))
        for topic in topics
        if topic.name.endswith(".lua")
    ]


def _definition(scripts: Sequence[_Script], name: str) -> tuple[_Script, Statement] | None:
    # Of two definitions in a file, Lua keeps the later.
    pairs = [(script, statement) for script in scripts for statement in reversed(script.statements)]
    for script, statement in pairs:
        if name in statement.defines:
            return script, statement
    for script, statement in pairs:
        if name in statement.defines_inside:
            return script, part_defining(statement, name)
    return None
