"""`ygodoc test`"""

from pathlib import Path
from typing import Any

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._test_run import Request, run_round
from ygodoc._faults import UsageError
from ygodoc._runner.duel.probing import Probing
from ygodoc._runner.files.collect import SUFFIXES
from ygodoc._runner.files.confirmations import FILE_NAME
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import default_jobs

_REPORT = click.Path(path_type=Path, dir_okay=False)


@click.command("test")
@click.argument("paths", nargs=-1, type=_options.PATH, metavar="[PATH]...")
@_options.scripts
@_options.databases
@click.option("--core", type=_options.PATH, metavar="LIBRARY", help="Run on this ygopro-core shared library.")
@click.option("-k", "keywords", multiple=True, metavar="TEXT", help="Only examples with TEXT in their name.")
@click.option("-x", "--exitfirst", is_flag=True, help="Stop at the first failure.")
@click.option("--update", is_flag=True, help="Rewrite expected output that differs, in place.")
@click.option("--watch", is_flag=True, help="Run again whenever a file is saved.")
@click.option("--trace", is_flag=True, help="Show each callback that runs.")
@click.option("--coverage", is_flag=True, help="Show which lines of your card scripts never ran.")
@click.option("--lcov", type=_REPORT, metavar="FILE", help="Write line coverage in the LCOV format.")
@click.option("--junit", type=_REPORT, metavar="FILE", help="Write the results as JUnit XML.")
@click.option("--record", is_flag=True, help=f"With --core: note what passed in {FILE_NAME}.")
@click.option("--core-version", metavar="TEXT", help="For --record.  [default: a hash of the library]")
@_options.jobs
@_options.timeout
@_options.memory
def command(
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    core: Path | None,
    watch: bool,
    trace: bool,
    jobs: int | None,
    timeout: float | None,
    memory: int,
    **options: Any,
) -> None:
    """Run the examples in .duel files, Markdown pages and definition files.

    A folder means every such file below it, and no PATH means the whole project.
    """
    runner = Runner(
        scripts,
        databases,
        core,
        jobs=jobs or default_jobs(),
        timeout=timeout,
        megabytes=memory,
        check_results=True,
        probing=Probing(trace, coverage=bool(options["coverage"] or options["lcov"])),
    )
    request = Request(runner=runner, **options)
    _refuse_misuse(request, watch)
    if watch:
        from ygodoc._cli import _test_watch

        _test_watch.watch(request)
    elif run_round(request, {}).failed:
        raise SystemExit(EXIT_FAILED)


def _refuse_misuse(request: Request, watch: bool) -> None:
    if request.core_version is not None and not request.record:
        raise UsageError("--core-version names the core for --record. Add --record, or leave it out.")
    if watch and (request.update or request.record):
        raise UsageError("--watch would write down output that nobody has read. Update or record without it.")
    for option, report in (("--junit", request.junit), ("--lcov", request.lcov)):
        if report and report.suffix.lower() in (*SUFFIXES, ".lua", ".cdb", ".ypk"):
            raise UsageError(
                f"{option} would write its report over {report}. Give it a file name of its own."
            )
