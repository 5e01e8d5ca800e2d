"""`python -m ygodoc._definition [PATH...]`: the faults of the bundled definition."""

from pathlib import Path

import click

from ygodoc._bundled import APIDEF
from ygodoc._definition.files import schema_text
from ygodoc._definition.loader import load_with_faults
from ygodoc._definition.references import check_references
from ygodoc._faults import Fault


def _within(paths: tuple[Path, ...], faults: list[Fault]) -> list[Fault]:
    return [fault for fault in faults if any(map(fault.path.is_relative_to, paths))]


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--no-references", is_flag=True, help="Do not report dead references.")
@click.option("--write-schema", is_flag=True, help="Rewrite apidef/schema.json from the models.")
def main(paths: tuple[Path, ...], no_references: bool, write_schema: bool) -> None:
    """Print the faults of the definition, or only those of the given files and folders."""
    if write_schema:
        (APIDEF / "schema.json").write_text(schema_text(), encoding="utf-8", newline="\n")
        return
    for path in paths:
        if not path.is_relative_to(APIDEF):
            raise click.UsageError(f"{path} is not in {APIDEF}.")
    definition, faults = load_with_faults([APIDEF])
    dead = [] if no_references else check_references(definition)
    if paths:
        faults, dead = _within(paths, faults), _within(paths, dead)
    for fault in (*dead, *faults):
        click.echo(fault)
    click.echo(f"{len(faults)} faults that stop the definition loading, {len(dead)} dead references")
    raise SystemExit(1 if faults or dead else 0)


if __name__ == "__main__":
    main()
