"""`ygodoc export`"""

from pathlib import Path

import click

from ygodoc._cli import _options
from ygodoc._definition import load_definition
from ygodoc._export.files import FORMATS, export
from ygodoc._project.settings import find_project
from ygodoc._runner.example import shown_path


@click.command("export")
@click.argument("formats", nargs=-1, type=click.Choice(list(FORMATS), case_sensitive=False))
@click.option("-o", "--output", type=_options.PATH, metavar="DIR", help="Where to write.  [default: exports]")
def command(formats: tuple[str, ...], output: Path | None) -> None:
    """Write the definition for the Lua language server, for DataEditorX, or as JSON.

    With no format, write all three.
    """
    project = find_project()
    folder = output or (project.root or Path()) / "exports"
    for path in export(load_definition(project.definition_folders), formats or FORMATS, folder):
        click.echo(shown_path(path.resolve()))
