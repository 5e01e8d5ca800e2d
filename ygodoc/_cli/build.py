"""`ygodoc build`"""

import gc
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._faults import UsageError
from ygodoc._project.settings import FILE_NAME, find_project
from ygodoc._runner.example import shown_path
from ygodoc._runner.results import Result
from ygodoc._site.build import CACHE, NO_SPACE, Settings, build_site, chosen_files, find_docs
from ygodoc._site.extension import Reporter, SiteError
from ygodoc._site.site import Site


class TerminalReporter(Reporter):
    def __init__(self) -> None:
        self.examples_run = 0

    def progress(self, results: Iterable[tuple[int, Result]], total: int) -> Iterator[tuple[int, Result]]:
        with progress("Examples", total) as advance:
            for numbered in results:
                self.examples_run += 1
                advance("")
                yield numbered

    def note(self, message: str) -> None:
        click.echo(f"Note: {message}", err=True)

    def summary(self, site: Site) -> str:
        passed = sum(outcome.result.passed for outcome in site.outcomes.values())
        pages = len(site.written) + len(site.generated)
        return f"{pages} pages, {passed} examples passed ({self.examples_run} run now)"


def site_options(function: Callable[..., None]) -> Callable[..., None]:
    """The options that become the arguments of `settings`."""
    for option in (
        _options.jobs,
        click.option(
            "--core", type=_options.PATH, metavar="LIBRARY", help="Run on this ygopro-core library."
        ),
        _options.databases,
        _options.scripts,
        click.argument("paths", nargs=-1, type=_options.PATH, metavar="[PATH]..."),
    ):
        function = option(function)
    return function


def settings(paths: tuple[Path, ...], **options: Any) -> Settings:
    gc.set_threshold(50_000)  # A build keeps nearly all that it makes, so there is little garbage to find.
    project = find_project()
    docs = project.docs if project.root else find_docs(Path.cwd().resolve())
    if not (docs / "conf.py").is_file():
        raise UsageError(
            f"There is no {docs / 'conf.py'}. Name the folder that has it, as `docs` in {FILE_NAME}."
        )
    return Settings(docs, chosen_files(paths, docs), root=project.root or Path(), **options)


def _web_address(ctx: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value and not re.fullmatch(r"https?://[^/?#\s]+[^?#\s]*", value):
        raise click.BadParameter("give the whole address of a folder, such as https://example.org/cards/.")
    return value


@click.command("build")
@click.option("-o", "--output", type=_options.PATH, metavar="DIR", help="Where to put it.  [default: site]")
@click.option(
    "--base-url",
    metavar="URL",
    callback=_web_address,
    help="Where it will be published, for the sitemap and the 404 page.",
)
@site_options
def command(output: Path | None, **options: Any) -> None:
    """Run the examples and build the site.

    With PATH, build and check only those pages or definition files, by default into .ygodoc-cache/preview.
    """
    chosen, reporter = settings(**options), TerminalReporter()
    output = output or chosen.root / (CACHE / "preview" if chosen.only else "site")
    try:
        site = build_site(chosen, output, reporter)
    except SiteError as error:
        click.echo(f"{error}\nThe site was not built, and {output} is as it was.", err=True)
        raise SystemExit(EXIT_FAILED) from None
    except OSError as error:
        advice = "Free some space" if error.errno in NO_SPACE else "Close any program that uses it"
        reason = f"{error.filename2 or error.filename or output}: {error.strerror or error}"
        raise UsageError(f"The site was not built: {reason}. {advice}, or choose a folder with -o.") from None
    click.echo(f"{reporter.summary(site)}: {shown_path(output.resolve() / 'index.html')}")
