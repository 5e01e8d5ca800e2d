"""One round of `ygodoc test`: find the examples, run them, update them, and report."""

from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import click

from ygodoc._cli._progress import progress
from ygodoc._faults import Fault, UsageError
from ygodoc._project.settings import Project, find_project
from ygodoc._runner.example import Example, shown_path
from ygodoc._runner.files.collect import collect
from ygodoc._runner.files.confirmations import FILE_NAME, Confirmations, library_version
from ygodoc._runner.files.saving import replace_file
from ygodoc._runner.files.update import Change, NotUpdatedError, changes_in, update_file
from ygodoc._runner.reports import ci, coverage
from ygodoc._runner.reports.text import describe_failure, describe_trace, printable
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
    """An example in `known` is not run again. Raises UsageError or FaultyFileError."""
    project = find_project(request.paths)
    if request.update and not (request.paths or project.root):
        raise UsageError("--update changes files, and this is not a project. Give the files or folders.")
    paths = request.paths or project.example_folders
    found = collect(paths)
    examples = _wanted(found.examples, request.keywords)
    drafts = _wanted(list(found.silent.values()), request.keywords) if request.update else []
    if not examples and not found.faults:
        matching = f" match -k {' or '.join(request.keywords)}" if found.examples else " were found"
        raise UsageError(
            f"No examples{matching}. They are in .duel files, {{duel}} blocks and definition files."
        )
    runner = replace(request.runner, card_files=found.card_files).within(project)
    if runner.core and (runner.probing.trace or runner.probing.coverage):
        raise UsageError("Only the embedded engine gives a trace or coverage. Run without a core.")
    confirmations = _confirmations(runner, project) if request.record else None
    if request.update:
        known = _update(runner, [*examples, *drafts], request.exitfirst)
        found = collect(paths)
        examples = _wanted(found.examples, request.keywords)
    for fault in found.faults:
        _say(f"FAILED {shown_path(fault.path)}:{fault.line}\n  {fault.message}\n")
    results = [] if request.exitfirst and found.faults else _run(runner, examples, known, request.exitfirst)
    for result in results:
        if result.skipped:
            _say(f"Skipped {result.example.name}: {result.example.core_skip}")
    if confirmations and runner.core:
        version = " ".join((request.core_version or "").split()) or library_version(runner.core)
        is_everything = not (request.paths or request.keywords or found.faults) and len(results) == len(
            examples
        )
        confirmations.record(results, version, drop_others=is_everything)
        click.echo(f"Recorded {sum(result.passed for result in results)} as confirmed by core {version}")
    _write_reports(request, runner, results, found.faults)
    failed = len(found.faults) + sum(result.failure is not None for result in results)
    click.echo(f"{sum(result.passed for result in results)} passed, {failed} failed")
    return Round(results, failed)


def _say(text: str) -> None:
    click.echo(ci.inert(printable(text)))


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
    return "".join(f"{text}\n\n" for text in (describe_trace(result), describe_failure(result)) if text)[:-1]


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
            advance(ci.inert(describe(result)))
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
    lines = [f"Updated {shown_path(change.example.path)}:{statement.line}"]
    lines += [f"  >>> {statement.source.splitlines()[0]}"]
    lines += [*(f"  - {line}" for line in statement.expected), *(f"  + {line}" for line in change.output)]
    if any(line.startswith("error: ") for line in change.output):
        lines.append("  The example now expects an error. If you did not mean that, mend its cause.")
    return "\n".join(lines) + "\n"


def _write_reports(request: Request, runner: Runner, results: list[Result], faults: list[Fault]) -> None:
    if ci.is_github_actions():
        for annotation in ci.annotations(results, faults, runner.catalog):
            click.echo(annotation)
    if request.junit:
        _write(request.junit, ci.junit(results, faults))
    if runner.probing.coverage:
        scripts = coverage.measure(results, runner.catalog)
        if request.coverage:
            _say("\n".join(coverage.coverage_table(scripts)))
        if request.lcov:
            _write(request.lcov, coverage.lcov(scripts))


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content)
    except OSError as error:
        raise UsageError(f"{path}: the report cannot be written: {error.strerror}.") from None
