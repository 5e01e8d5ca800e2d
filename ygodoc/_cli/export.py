"""`ygodoc export`"""

from pathlib import Path

import click

from ygodoc._cli import _options
from ygodoc._display import shown_path
from ygodoc._export.files import FORMATS, PACK, export
from ygodoc._project.settings import find_project


@click.command("export")
@click.argument("formats", nargs=-1, type=click.Choice([*FORMATS, PACK], case_sensitive=False))
@click.option("-o", "--output", type=_options.PATH, metavar="DIR", help="Where to write.  [default: exports]")
def command(formats: tuple[str, ...], output: Path | None) -> None:
    """Write the definition for editors or as JSON, or your cards as a pack for YGOPro.

    With no format, write all but the pack.
    """
    project = find_project()
    folder = output or (project.root or Path()) / "exports"
    for path in export(project, formats or FORMATS, folder):
        click.echo(shown_path(path.resolve()))
