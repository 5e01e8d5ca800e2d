"""`ygodoc test`"""

from contextlib import closing
from pathlib import Path

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._faults import UsageError
from ygodoc._project.settings import Project, find_project
from ygodoc._runner.collect import collect
from ygodoc._runner.confirmations import FILE_NAME, Confirmations, library_version
from ygodoc._runner.example import Example, shown_path
from ygodoc._runner.pool import Limits, default_jobs
from ygodoc._runner.report import describe_failure, printable
from ygodoc._runner.results import Result
from ygodoc._runner.runner import Runner


@click.command("test")
@click.argument("paths", nargs=-1, type=_options.PATH, metavar="[PATH]...")
@_options.scripts
@_options.databases
@click.option("--core", type=_options.PATH, metavar="LIBRARY", help="Run on this ygopro-core shared library.")
@click.option("-k", "keywords", multiple=True, metavar="TEXT", help="Only examples with TEXT in their name.")
@click.option("-x", "--exitfirst", is_flag=True, help="Stop at the first failure.")
@click.option("--record", is_flag=True, help=f"With --core: note what passed in {FILE_NAME}.")
@click.option("--core-version", metavar="TEXT", help="For --record.  [default: a hash of the library]")
@_options.jobs
@_options.timeout
@_options.memory
def command(
    paths: tuple[Path, ...],
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    core: Path | None,
    keywords: tuple[str, ...],
    exitfirst: bool,
    record: bool,
    core_version: str | None,
    jobs: int | None,
    timeout: float,
    memory: int,
) -> None:
    """Run the examples in .duel files, Markdown pages and definition files.

    A folder means every such file below it, and no PATH means the whole project.
    """
    project = find_project(paths)
    found = collect(paths or project.example_folders)
    examples = [example for example in found.examples if _is_wanted(example, keywords)]
    if not examples and not found.faults:
        matching = f" match -k {' or '.join(keywords)}" if found.examples else " were found"
        raise UsageError(
            f"No examples{matching}. They are in .duel files, {{duel}} blocks and definition files."
        )
    runner = Runner(
        scripts,
        databases,
        core,
        card_files=found.card_files,
        jobs=jobs or default_jobs(),
        limits=Limits(timeout, memory),
        check_results=True,
    ).within(project)
    if core_version is not None and not record:
        raise UsageError("--core-version names the core for --record. Add --record, or leave it out.")
    confirmations = _confirmations(runner, project) if record else None
    for fault in found.faults:
        click.echo(printable(f"FAILED {shown_path(fault.path)}:{fault.line}\n  {fault.message}\n"))
    results = [] if not examples or (exitfirst and found.faults) else _run(runner, examples, exitfirst)
    for result in results:
        if result.skipped:
            click.echo(printable(f"Skipped {result.example.name}: {result.example.core_skip}"))
    if confirmations and runner.core:
        version = " ".join((core_version or "").split()) or library_version(runner.core)
        is_everything = not (paths or keywords or found.faults) and len(results) == len(examples)
        confirmations.record(results, version, drop_others=is_everything)
        click.echo(f"Recorded {sum(result.passed for result in results)} as confirmed by core {version}")
    failed = len(found.faults) + sum(result.failure is not None for result in results)
    click.echo(f"{sum(result.passed for result in results)} passed, {failed} failed")
    if failed:
        raise SystemExit(EXIT_FAILED)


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


def _is_wanted(example: Example, keywords: tuple[str, ...]) -> bool:
    name = f"{example.name} {example.title}".replace("\\", "/").casefold()
    return not keywords or any(keyword.replace("\\", "/").casefold() in name for keyword in keywords)


def _run(runner: Runner, examples: list[Example], exitfirst: bool) -> list[Result]:
    results = []
    with progress("Examples", len(examples)) as advance, closing(runner.results(examples)) as outcomes:
        for _, result in outcomes:
            results.append(result)
            advance(describe_failure(result) + "\n" if result.failure else "")
            if exitfirst and result.failure:
                break
    return results
