"""One run of the checker, from the paths that the user named to the findings."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._cards.database import Database
from ygodoc._checker.checking.loader import Loader
from ygodoc._checker.findings import Finding, page_of
from ygodoc._checker.knowledge.helpers import is_library, learn, learn_libraries
from ygodoc._checker.knowledge.vocabulary import Vocabulary
from ygodoc._checker.lua.parser import deep_stack
from ygodoc._checker.lua.source import Source
from ygodoc._checker.run.batches import Progress, check_scripts, no_progress
from ygodoc._checker.run.client import note_unloaded, pack_findings
from ygodoc._checker.run.inputs import CARD_FILE, File, Inputs
from ygodoc._checker.run.job import CheckJob
from ygodoc._checker.run.language import catalogues_of
from ygodoc._checker.run.missing import condensed, misplaced_scripts, missing_scripts
from ygodoc._checker.run.ownership import add_databases_beside, keep_own, own_databases
from ygodoc._checker.run.vocabulary_cache import load_vocabulary
from ygodoc._faults import UsageError
from ygodoc._koishipro.libraries import libraries_of
from ygodoc._limits import Limits
from ygodoc._project.pack import Pack
from ygodoc._project.settings import NO_PROJECT, Project
from ygoengine.interface import HELPER_SCRIPTS


@dataclass(frozen=True, slots=True)
class Outcome:
    findings: list[Finding]
    script_count: int
    links: Sequence[Path] = ()
    """Links to folders, and broken links, that the search for scripts did not follow."""
    language: str | None = None
    """That of the report, if it is not English."""

    def page(self, rule: str) -> str:
        """The address of a rule's page in that language, from the root of the site."""
        return f"{self.language}/{page_of(rule)}" if self.language else page_of(rule)


def check_paths(
    paths: Sequence[Path],
    script_folders: Sequence[Path] = (),
    databases: Sequence[Path] = (),
    *,
    project: Project = NO_PROJECT,
    jobs: int | None = None,
    timeout: float | None = None,
    progress: Progress = no_progress,
    language: str | None = None,
) -> Outcome:
    """Checks the scripts in these files, folders and packs. Raises UsageError or FaultyFileError."""
    limits = Limits(project.timeout if timeout is None else timeout)
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        pack = Pack(project)
        checked = _checked_inputs(Path(first), paths, pack)
        given = _given_inputs(Path(second), [*script_folders, *project.scripts], databases, pack)
        findings = [] if given.databases or project.card_files() else add_databases_beside(checked, given)
        opened = {file: Database(file.path, file.shown) for file in (*checked.databases, *given.databases)}
        job = _job(checked, given, list(opened.values()), project, limits, language)
        findings += [*misplaced_scripts(checked), *missing_scripts(checked, given, opened, job.cards)]
        if project.is_for_plain_client:
            findings += note_unloaded(job.vocabulary, _libraries(checked, given), checked.scripts)
        if any(path.resolve() == project.root for path in paths):
            findings += pack_findings(pack)
        findings += check_scripts(job, checked.scripts, jobs, limits, progress)
    return Outcome(condensed(sorted(findings)), len(checked.scripts), checked.links, language)


def _checked_inputs(scratch: Path, paths: Sequence[Path], pack: Pack) -> Inputs:
    settings = pack.project.pack
    games = (
        each
        for each in pack.project.game_scripts
        if not any(own.is_relative_to(each) for own in settings.scripts)
    )
    checked = Inputs(scratch, left_out=list(games))
    for path in dict.fromkeys(paths):
        checked.add(path)
    checked.scripts = list(dict.fromkeys(checked.scripts))
    if settings.databases:
        keep_own(checked, pack, paths)
    return checked


def _given_inputs(
    scratch: Path, script_folders: Sequence[Path], databases: Sequence[Path], pack: Pack
) -> Inputs:
    """What the checked scripts may rely on, but which is not itself checked."""
    given = Inputs(scratch)
    for folder in script_folders:
        if not folder.is_dir() and folder.suffix.lower() != ".ypk":
            raise UsageError(f"{folder}: there is no such folder. Give a folder that holds .lua scripts.")
        given.add(folder, recursive=False)
    for path in databases:
        given.add_database(path)
    given.own_databases = own_databases(pack)
    given.databases += given.own_databases
    for path in pack.project.game_databases:
        given.add_database(path)
    return given


def _job(
    checked: Inputs,
    given: Inputs,
    databases: list[Database],
    project: Project,
    limits: Limits,
    language: str | None,
) -> CheckJob:
    vocabulary = load_vocabulary(project.definition_folders, catalogues=catalogues_of(language, project))
    by_name = {file.name: file for file in reversed([*checked.scripts, *given.scripts])}
    helpers = _learn_helpers(vocabulary, by_name)
    own_folders = [folder for folder in project.pack.scripts if folder not in project.game_scripts]
    users = [*checked.scripts, *(file for file in given.scripts if file.path.parent in own_folders)]
    read_script = partial(_read_script, by_name)
    libraries = libraries_of((file.read() for file in users), read_script)
    learn_libraries(vocabulary, {name: each for name, each in libraries.items() if name not in helpers})
    if not project.is_for_plain_client:  # There a card has to load its libraries itself.
        helpers = [name for name in helpers if name == PROJECT_HELPERS]
    places = {file.path.parent for file in (*checked.scripts, *checked.card_files)}
    cards = {folder: _read_cards(folder) for folder in places if (folder / CARD_FILE).is_file()}
    if own := project.cards():
        cards |= {folder: own for folder in places - cards.keys() if project.holds(folder.resolve())}
    job = CheckJob(vocabulary, databases, cards, [*own, *chain.from_iterable(cards.values())])
    job.read_script = read_script
    if databases or cards:
        from ygodoc._backends.embedded import EmbeddedEngine

        # The engine stops before the worker does, because it can name the line.
        engine = EmbeddedEngine(vocabulary.engine_api(), limits.seconds / 2)
        job.loader = Loader(engine, read_script, helpers)
    return job


def _libraries(checked: Inputs, given: Inputs) -> list[File]:
    by_name = {file.name: file for file in reversed([*checked.scripts, *given.scripts])}
    return [file for file in by_name.values() if not file.meant_code]


def _read_script(by_name: Mapping[str, File], name: str) -> bytes | None:
    if "/" not in name:
        return by_name[name].read() if name in by_name else None
    below = (folder / name for folder in dict.fromkeys(file.path.parent for file in by_name.values()))
    in_packs = (file for file in by_name.values() if file.shown.endswith(f"/{name}"))
    file = next(chain(map(File.at, filter(Path.is_file, below)), in_packs), None)
    return file.read() if file else None


def _learn_helpers(vocabulary: Vocabulary, by_name: dict[str, File]) -> list[str]:
    """Adds the helper scripts to the vocabulary, and gives those that the core does not load itself."""
    helpers = []
    for name in sorted(name for name, file in by_name.items() if not file.meant_code):
        file = by_name[name]
        with deep_stack():
            chunk = Source(file.shown, file.read()).chunk
        if chunk and is_library(chunk):
            # What is then not learnt is reported as unknown where a script uses it.
            with deep_stack(), suppress(RecursionError):
                learn(vocabulary, chunk)
            if name not in HELPER_SCRIPTS:
                helpers.append(name)
    return helpers


def _read_cards(folder: Path) -> list[Card]:
    from ygodoc._cards.cardfile import read_card_files

    return read_card_files([folder / CARD_FILE])
