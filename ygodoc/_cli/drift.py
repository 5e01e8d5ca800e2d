"""`ygodoc drift`"""

import json
from collections import Counter
from dataclasses import asdict
from fnmatch import fnmatchcase
from pathlib import Path

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._definition import load_definition
from ygodoc._display import printable
from ygodoc._drift.differences import Difference, differences
from ygodoc._drift.survey import survey
from ygodoc._project.settings import find_project
from ygodoc._runner.runner import Runner

FORMAT = 1


@click.command("drift")
@_options.scripts
@click.option("--core", type=_options.PATH, metavar="LIBRARY", help="Also compare this core's functions.")
@click.option("--ignore", multiple=True, metavar="NAME", help="Leave out a name, or many with *. Repeatable.")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
@_options.timeout
def command(
    scripts: tuple[Path, ...], core: Path | None, ignore: tuple[str, ...], style: str, timeout: float | None
) -> None:
    """List the functions and constants that your version adds, lacks or has changed."""
    project = find_project()
    definition = load_definition(project.definition_folders)
    runner = Runner(scripts, core=core, definition=definition, timeout=timeout).within(project)
    surveyed = survey(runner)
    found = [d for d in differences(definition, surveyed) if not any(fnmatchcase(d.name, p) for p in ignore)]
    if style == "json":
        report = {"format": FORMAT, "compared": surveyed.sources, "differences": list(map(asdict, found))}
        click.echo(json.dumps(report, indent=2))
    else:
        for difference in found:
            click.echo(printable(_line(difference)))
        click.echo(f"{_totals(found)} in {', '.join(surveyed.sources)}")
    if found:
        raise SystemExit(EXIT_FAILED)


def _totals(found: list[Difference]) -> str:
    if not found:
        return "No drift"
    counts = Counter(difference.change for difference in found)
    return ", ".join(f"{counts[change]} {change}" for change in ("added", "changed", "missing"))


def _line(difference: Difference) -> str:
    line = f"{difference.change:<8} {difference.kind} {difference.name} ({difference.source})"
    if difference.change == "changed":
        return f"{line}: {_shown(difference.actual)}, but the definition has {_shown(difference.expected)}"
    return f"{line}: {_shown(difference.actual)}" if isinstance(difference.actual, int) else line


def _shown(value: int | str | None) -> str:
    if not isinstance(value, int):
        return value if value and value.startswith("(") else f"a {value}"
    return f"{value:#x} ({value})" if value > 9 else str(value)
