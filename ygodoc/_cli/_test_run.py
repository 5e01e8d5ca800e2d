"""One round of `ygodoc test`: find the examples, run them, update them, and report."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import click

from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._cli._progress import progress
from ygodoc._display import printable, shown_path
from ygodoc._faults import Fault, UsageError
from ygodoc._files import write_file
from ygodoc._project.pack import Pack
from ygodoc._project.settings import Project, find_project
from ygodoc._runner.example import Example
from ygodoc._runner.files.card_loads import load_examples
from ygodoc._runner.files.collect import Collection, collect
from ygodoc._runner.files.confirmations import FILE_NAME, Confirmations, library_version
from ygodoc._runner.files.update import Change, NotUpdatedError, changes_in, update_file
from ygodoc._runner.readings import CatalogReader
from ygodoc._runner.reports import coverage, github
from ygodoc._runner.reports.junit import junit_xml
from ygodoc._runner.reports.text import describe_failure, describe_trace
from ygodoc._runner.results import Cause, Result
from ygodoc._runner.runner import Runner


@dataclass(frozen=True, slots=True)
class Request:
    """The command line. `runner` has only what was given there."""

    paths: Sequence[Path]
    runner: Runner
    keywords: Sequence[str]
    exitfirst: bool
    update: bool
    record: bool
    core_version: str | None
    junit: Path | None
    coverage: bool
    lcov: Path | None


@dataclass(frozen=True, slots=True)
class Round:
    results: list[Result]
    failed: int


def run_round(request: Request, known: Mapping[Example, Result]) -> Round:
    """Runs all but the `known` results whose cards and scripts are unchanged.

    Raises UsageError or FaultyFileError.
    """
    project = find_project(request.paths)
    if request.update and not (request.paths or project.root):
        raise UsageError("--update changes files, and this is not a project. Give the files or folders.")
    paths = request.paths or project.example_folders
    found = collect(paths, project.root)
    for note in _notes(request, found):
        _say(f"Note: {note}\n")
    is_whole = not request.paths or any(path.resolve() == project.root for path in request.paths)
    loads = list(load_examples(Pack(project))) if is_whole and project.pack.databases else []
    _require_examples([*found.examples, *loads], found.faults, request.keywords)
    runner = replace(request.runner, card_files=found.card_files).within(project)
    if runner.core and (runner.probing.trace or runner.probing.coverage):
        raise UsageError("Only the embedded engine gives a trace or coverage. Run without a core.")
    confirmations = _confirmations(runner, project) if request.record else None
    reader = CatalogReader(runner.catalog)
    known = {
        example: result
        for example, result in known.items()
        if reader.would_read(result.readings, example.path.parent)
    }
    if request.update:
        drafts = _wanted([*found.examples, *found.silent.values()], request.keywords)
        known = _update(runner, drafts, request.exitfirst)
        found = collect(paths, project.root)
    examples = _wanted([*found.examples, *loads], request.keywords)
    for fault in found.faults:
        _say(f"FAILED {shown_path(fault.path)}:{fault.line}\n  {fault.message}\n")
    results = [] if request.exitfirst and found.faults else _run(runner, examples, known, request.exitfirst)
    for result in results:
        if result.skipped:
            _say(f"Skipped {result.example.name}: {result.example.core_skip}")
    if project.is_for_plain_client:
        _warn_of_project_helpers(runner.catalog, results)
    passed = sum(result.passed for result in results)
    if confirmations and runner.core:
        is_narrowed = request.paths or request.keywords or found.faults or len(results) < len(examples)
        version = " ".join((request.core_version or "").split()) or library_version(runner.core)
        confirmations.record(results, version, drop_others=not is_narrowed)
        click.echo(f"Recorded {passed} as confirmed by core {version}")
    _write_reports(request, runner, results, found.faults)
    failed = len(found.faults) + sum(result.failure is not None for result in results)
    click.echo(f"{passed} passed, {failed} failed")
    if loads and not found.examples:
        _say("Note: This only shows that each card loads. To test what a card does, write a .duel file.")
    if not passed and not failed:
        raise UsageError("Every example was skipped, so nothing ran. Run them without a core.")
    return Round(results, failed)


def _require_examples(examples: list[Example], faults: Sequence[Fault], keywords: Sequence[str]) -> None:
    if not (faults or _wanted(examples, keywords)):
        matching = f" match -k {' or '.join(keywords)}" if examples else " were found"
        raise UsageError(
            f"No examples{matching}. They are in .duel files, {{duel}} blocks and definition files."
        )


def _notes(request: Request, found: Collection) -> Iterator[str]:
    """What the user may believe that this run tests, though it does not."""
    yield from (f"{shown_path(note.path)}:{note.line}: {note.message}" for note in found.notes)
    for word in request.keywords:
        if len(request.keywords) > 1 and not _wanted(found.examples, [word]):
            yield f"No example matches -k {word}."
    if len(request.paths) > 1:
        yield from (f"{shown_path(path.resolve())} adds no example." for path in found.fruitless)


def _warn_of_project_helpers(catalog: Catalog, results: Sequence[Result]) -> None:
    if not (library := catalog.script(PROJECT_HELPERS)):
        return
    from ygodoc._checker.run.client import scripts_needing

    names = sorted({name for result in results if result.passed for name in result.scripts})
    if needing := scripts_needing(library, {name: catalog.script(name) or b"" for name in names}):
        click.echo(
            f"Warning: {needing[0]} uses {PROJECT_HELPERS}, which the plain client never loads, so it may "
            "fail there. `ygodoc check` lists each such card.",
            err=True,
        )


def _say(text: str) -> None:
    click.echo(github.inert(printable(text)))


def _confirmations(runner: Runner, project: Project) -> Confirmations:
    if runner.core is None or runner.catalog.fallback_scripts:
        raise UsageError(
            "--record notes what the real thing confirms. Give --core, and a --scripts folder that has "
            "constant.lua, utility.lua and procedure.lua."
        )
    if project.root:
        return Confirmations(project.root / FILE_NAME, runner.catalog)
    if not Path("examples").is_dir():
        raise UsageError(f"--record writes examples/{FILE_NAME}. Run it in the folder that holds `examples`.")
    return Confirmations(Path("examples", FILE_NAME), runner.catalog)


def _wanted(examples: list[Example], keywords: Sequence[str]) -> list[Example]:
    def plain(text: str) -> str:
        return text.replace("\\", "/").casefold()

    return [
        example
        for example in examples
        if not keywords or any(plain(word) in plain(f"{example.name} {example.title}") for word in keywords)
    ]


def _describe(result: Result) -> str:
    return "\n".join(f"{text}\n" for text in (describe_trace(result), describe_failure(result)) if text)


def _run(
    runner: Runner,
    examples: list[Example],
    known: Mapping[Example, Result],
    exitfirst: bool,
    describe: Callable[[Result], str] = _describe,
) -> list[Result]:
    def outcomes() -> Generator[Result, None, None]:
        yield from (known[example] for example in examples if example in known)
        if missing := [example for example in examples if example not in known]:
            with closing(runner.results(missing)) as numbered:
                yield from (result for _, result in numbered)

    results = []
    with progress("Examples", len(examples)) as advance, closing(outcomes()) as each:
        for result in each:
            results.append(result)
            advance(github.inert(describe(result)))
            if exitfirst and result.failure:
                break
    return results


def _update(runner: Runner, examples: list[Example], exitfirst: bool) -> dict[Example, Result]:
    """Gives the results, which still hold for each example that has neither changed nor moved."""
    results = _run(runner, examples, {}, exitfirst, lambda result: "")
    by_file: defaultdict[Path, list[Change]] = defaultdict(list)
    for result in results:
        if result.failure and result.failure.cause is Cause.OUTPUT:
            for change in changes_in(result):
                by_file[result.example.path].append(change)
    for path, changes in sorted(by_file.items()):
        try:
            update_file(path, changes)
        except NotUpdatedError as error:
            _say(f"Not updated: {shown_path(path)}. {error}\n")
        else:
            for change in sorted(changes, key=lambda change: change.statement.line):
                _say(_describe_change(change))
    return {result.example: result for result in results}


def _describe_change(change: Change) -> str:
    statement = change.statement
    lines = [f"Updated {shown_path(change.example.path)}:{statement.line}", f"  {statement.prompted()[0]}"]
    lines += [*(f"  - {line}" for line in statement.expected), *(f"  + {line}" for line in change.output)]
    if any(line.startswith("error: ") for line in change.output):
        lines.append("  The example now expects an error. If you did not mean that, mend its cause.")
    return "\n".join(lines) + "\n"


def _write_reports(request: Request, runner: Runner, results: list[Result], faults: list[Fault]) -> None:
    if github.is_github_actions():
        for annotation in github.annotations(results, faults, runner.catalog):
            click.echo(annotation)
    if request.junit:
        write_file(request.junit, junit_xml(results, faults))
    if runner.probing.coverage:
        scripts = coverage.measure(results, runner.catalog)
        if request.coverage:
            _say("\n".join(coverage.coverage_table(scripts)))
        if request.lcov:
            write_file(request.lcov, coverage.lcov(scripts))
