"""`ygodoc export`"""

from pathlib import Path

import click

from ygodoc._cli import _options
from ygodoc._display import printable, shown_path
from ygodoc._export.files import FORMATS, PACK, RELEASES, export
from ygodoc._project.client_faults import release_faults
from ygodoc._project.pack import Pack
from ygodoc._project.settings import FILE_NAME, find_project


@click.command("export")
@click.argument("formats", nargs=-1, type=click.Choice([*FORMATS, *RELEASES], case_sensitive=False))
@click.option("-o", "--output", type=_options.PATH, metavar="DIR", help="Where to write.  [default: exports]")
def command(formats: tuple[str, ...], output: Path | None) -> None:
    """Write the definition for editors or as JSON, or your cards as a pack for YGOPro.

    With no format, write all but `pack` and `ypk`.
    """
    project = find_project()
    pack, folder = Pack(project), output or (project.root or Path()) / "exports"
    faults = list(release_faults(pack)) if set(formats) & set(RELEASES) else []
    for path in export(pack, formats or FORMATS, folder):
        click.echo(printable(shown_path(path.resolve())))
    for fault in faults:
        click.echo(printable(f"Warning: {shown_path(fault.path)}:{fault.line}: {fault.message}"), err=True)
    if PACK in formats and not project.pack.name:
        click.echo(
            "Warning: the client loads only one of two packs that both have a pack.cdb. To give yours its "
            f"own name, use `ygodoc export ypk`, or set `name` under `pack` in {FILE_NAME}.",
            err=True,
        )
