"""Loads a version's scripts, as a duel would, and lists what they define. It runs in a worker process."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._cards.misfits import encoding_problem
from ygodoc._cards.packs import packed_name
from ygodoc._drift.parameters import parameter_lists
from ygodoc._faults import UsageError
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import Lost, run_tasks
from ygoengine.errors import DuelError
from ygoengine.interface import HELPER_SCRIPTS, Environment

CORE = "core"
SCRIPTS = (*HELPER_SCRIPTS, PROJECT_HELPERS)
# survey.lua starts its lines with this, to tell them from what the scripts print.
_REPORT_MARK = "\2"


@dataclass(frozen=True, slots=True)
class Found:
    kind: str
    """Lua's name for its type, with `integer` and `float` in place of `number`."""
    value: str
    """Empty unless it is a number or a boolean."""
    source: str
    """`CORE`, or the script that gave it this kind and value."""


@dataclass(frozen=True, slots=True)
class Survey:
    names: Mapping[str, Found]
    sources: tuple[str, ...]
    """Those that are the user's. ygodoc's own stood in for the rest."""
    parameters: Mapping[str, tuple[str, tuple[str, ...]]]
    """For each function that one of those scripts writes out: the script, and the parameters."""


def survey(runner: Runner) -> Survey:
    """Raises UsageError."""
    catalog = runner.catalog
    scripts = tuple(filter(catalog.script_path, SCRIPTS))
    sources = (CORE, *scripts) if runner.core else scripts
    if not sources:
        raise UsageError(
            f"There is nothing to compare. Give --scripts a folder that has {', '.join(HELPER_SCRIPTS)} "
            f"or {PROJECT_HELPERS}, or give --core."
        )
    [(_, names)] = run_tasks(_SurveyJob(runner.backend, catalog), [None], 1, runner.limits)
    if isinstance(names, Lost):
        place = _place_of(names.note, catalog) if names.note else runner.core
        raise UsageError(f"{place or 'The helper library'} did not load. {names.message}")
    if isinstance(names, str):
        raise UsageError(names)
    lists = {
        name: (script, parameters)
        for script in scripts
        for name, parameters in parameter_lists(script, catalog.script(script) or b"").items()
    }
    parameters = {name: (script, each) for name, (script, each) in lists.items() if each is not None}
    return Survey(names, sources, parameters)


@dataclass(frozen=True, slots=True)
class _SurveyJob:
    factory: BackendFactory
    catalog: Catalog

    def prepare(self) -> None:
        self.factory.prepare()

    def run(self, task: None, note: Callable[[str], None]) -> dict[str, Found] | str:
        """The names, or why a script did not load."""
        messages: list[bytes] = []
        errors: list[str] = []

        def read_script(name: str) -> bytes | None:
            # The library is run below, one file at a time, to see what each adds.
            return b"--" if name in HELPER_SCRIPTS else self.catalog.script(name)

        environment = Environment(lambda _: None, read_script, messages.append, lambda e, _: errors.append(e))
        names: dict[str, Found] = {}
        with closing(self.factory.create(environment)) as duel:
            duel.run_script("=ygodoc/survey.lua", Path(__file__).with_name("survey.lua").read_bytes())
            for source in (CORE, *SCRIPTS):
                try:
                    if source != CORE and (script := self.catalog.script(source)):
                        note(source)
                        duel.run_script(f"./script/{source}", script)
                    messages.clear()
                    duel.run_script("=ygodoc", b"_YGODOC_SURVEY()")
                except DuelError as error:
                    errors.append(str(error))
                if errors:
                    return self._failure(source, errors[0])
                names = _reported_names(messages, source, names)
        return names

    def _failure(self, source: str, error: str) -> str:
        place = _place_of(source, self.catalog)
        if problem := encoding_problem(self.catalog.script(source) or b""):
            return f"{place} {problem}"
        advice = "" if self.factory.is_real_core else "\nIf it needs another core, give that with --core."
        return f"{place} did not load: {error}{advice}"


def _place_of(script: str, catalog: Catalog) -> str:
    path = catalog.script_path(script)
    return str(packed_name(path)) if path else f"ygodoc's own {script}"


def _reported_names(messages: list[bytes], source: str, before: Mapping[str, Found]) -> dict[str, Found]:
    """A name that `source` left as it was keeps its earlier source."""
    names = {}
    for message in messages:
        match message.decode("utf-8", "replace").split("\t"):
            case [marked, kind, value] if marked.startswith(_REPORT_MARK):
                name = marked.removeprefix(_REPORT_MARK)
                old = before.get(name)
                is_unchanged = old and (old.kind, old.value) == (kind, value)
                names[name] = before[name] if is_unchanged else Found(kind, value, source)
    return names
