"""`ygodoc build`"""

import re
from pathlib import Path
from typing import Any

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._building import TerminalReporter, build_options, collect_garbage_rarely, site_options
from ygodoc._display import shown_path
from ygodoc._faults import UsageError
from ygodoc._site.commands.build import build_site
from ygodoc._site.commands.options import CACHE
from ygodoc._site.commands.sphinx_run import NO_SPACE
from ygodoc._site.hooks.reporting import SiteError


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
    collect_garbage_rarely()
    chosen, reporter = build_options(**options), TerminalReporter()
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
