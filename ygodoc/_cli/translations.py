"""`ygodoc translations`"""

from pathlib import Path

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._display import shown_path
from ygodoc._faults import UsageError
from ygodoc._translation import layout
from ygodoc._translation.report import counted, report
from ygodoc._translation.selection import Selection
from ygodoc._translation.upkeep import State, state_of_file, states_of


@click.command("translations")
@click.argument("paths", nargs=-1, type=_options.PATH, metavar="[PATH]...")
@click.option(
    "--language",
    "languages",
    type=_options.LANGUAGE,
    multiple=True,
    help="Such as zh_CN. Repeatable.  [default: each that has catalogues]",
)
@click.option("--update", is_flag=True, help="Create the catalogues, or merge today's English into them.")
@click.option("--places", is_flag=True, help="List each message that is out of date, however many there are.")
@click.option("--strict", is_flag=True, help="Fail if a message is missing or changed, too.")
def command(
    paths: tuple[Path, ...], languages: tuple[str, ...], update: bool, places: bool, strict: bool
) -> None:
    """Say which translations are out of date, and which a build would refuse.

    With PATH, look only at those pages, definition files, cards or folders. Given only .po files, or folders
    of them, it checks those by themselves, which is much quicker.
    """
    selection = Selection(paths)
    if paths and not (selection.sources or update or selection.is_of_tool()):
        found = {"As written": [state_of_file(path) for path in _files(selection, languages)]}
    else:
        found = _compared(selection, languages, update=update)
    for title, states in found.items():
        click.echo("\n".join(report(states, title, with_places=places)))
    states = [state for states in found.values() for state in states]
    if any(state.faults or (strict and (state.missing or state.changed)) for state in states):
        raise SystemExit(EXIT_FAILED)


def _files(selection: Selection, languages: tuple[str, ...]) -> list[Path]:
    files = []
    for path in selection.catalogues:
        below = (
            each for each in layout.catalogues_in(path) if not languages or set(languages) & set(each.parts)
        )
        if not (found := [path] if path.is_file() else list(below)):
            raise UsageError(f"{shown_path(path)}: there is no such catalogue. `--update` creates it.")
        files += found
    return list(dict.fromkeys(files))


def _compared(selection: Selection, languages: tuple[str, ...], *, update: bool) -> dict[str, list[State]]:
    from ygodoc._cli._templates import templates_of  # Checking a .po file needs none of its imports.

    found = {}
    for language, (templates, orphans) in templates_of(selection, languages, will_write=update).items():
        found[language] = states_of(templates, language, orphans)
        for path in orphans:
            note = "nothing is translated by it any more. Delete it once its translations have moved."
            click.echo(f"Note: {shown_path(path)}: {note}", err=True)
        if update:
            outdated = [state for state in found[language] if state.updated]
            for state in outdated:
                state.update()
            click.echo(f"Wrote {counted(len(outdated), 'catalogue')}.")
            # So that a fault has its line in the file as it now is.
            found[language] = states_of(templates, language) if outdated else found[language]
    return found
