"""The messages that `ygodoc translations` compares the catalogues with."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from ygodoc import _bundled
from ygodoc._faults import UsageError
from ygodoc._translation import layout
from ygodoc._translation.own_messages import domain_of, own_messages, own_sources
from ygodoc._translation.po import Entry
from ygodoc._translation.selection import Selection

Templates = dict[Path, Sequence[Entry]]
_SPHINXS_OWN = "sphinx.po"


class Wanted(NamedTuple):
    templates: Templates
    """By .po file."""
    orphans: list[Path]
    """The catalogues that have no source."""


def templates_of(selection: Selection, languages: Sequence[str], *, will_write: bool) -> dict[str, Wanted]:
    """By language. Raises UsageError or FaultyFileError."""
    languages = languages or selection.languages()
    if selection.is_of_tool():  # That needs no Sphinx.
        if will_write:
            _refuse_outside_checkout()
        folders = _folders([layout.OWN_LOCALES], languages)
        found = {
            each: Wanted(_of_tool(selection, folder, is_own=True), []) for each, folder in folders.items()
        }
    else:
        found = _of_site(selection, languages, will_write=will_write)
    if not selection.is_everything and not any(wanted.templates for wanted in found.values()):
        raise UsageError(
            "Nothing in these paths is to be translated. Give pages, definition files, a `cards.yaml`, "
            "their catalogues, or folders of them."
        )
    return found


def _of_site(selection: Selection, languages: Sequence[str], *, will_write: bool) -> dict[str, Wanted]:
    from ygodoc._cli._building import build_options, collect_garbage_rarely
    from ygodoc._site.commands.extraction import extract
    from ygodoc._site.commands.options import settings_in_conf

    collect_garbage_rarely()
    options = build_options(())
    is_ours = options.docs == _bundled.DOCS
    if is_ours and will_write:
        _refuse_outside_checkout()
    named = (settings_in_conf(options.docs) or {}).get("locale_dirs")
    names = named if isinstance(named, list | tuple) and named else ["locales"]
    locales = [(options.docs / str(name)).resolve() for name in names]
    folders = _folders([*locales, *[layout.OWN_LOCALES] * is_ours], languages)

    def path_of(name: str, language: str) -> Path:
        """A new one goes into the first of the `locale_dirs`."""
        paths = [layout.folder_of(each, language) / layout.file_of(name) for each in locales]
        return next(filter(Path.exists, paths), paths[0])

    chosen: set[Path] = set()

    def choose(name: str, source: Path, is_own: bool) -> bool:
        paths = (path_of(name, language) for language in folders)
        wanted = {path for path in paths if selection.has(path, source, is_own=is_own)}
        chosen.update(wanted)
        return bool(wanted)

    messages = extract(options, choose, lambda note: click.echo(f"Note: {note}", err=True))
    found = {}
    for language, folder in folders.items():
        paths = {path_of(name, language): each for name, each in messages.items()}
        templates: Templates = {
            path: each for path, each in paths.items() if path in chosen and (each or path.exists())
        }
        own = layout.folder_of(layout.OWN_LOCALES, language) if is_ours else folder / layout.TOOL
        templates |= _of_tool(selection, own, is_own=is_ours)
        present = layout.catalogues_in(folder) if selection.is_everything else []
        orphans = [path for path in present if path not in templates and path != folder / _SPHINXS_OWN]
        found[language] = Wanted(templates, orphans)
    return found


def _of_tool(selection: Selection, folder: Path, *, is_own: bool) -> Templates:
    files = ((domain_of(name), source) for name, source in own_sources().items())
    domains = {each for each, source in files if selection.has(folder / f"{each}.po", source, is_own=is_own)}
    found = {folder / f"{domain}.po": messages for domain, messages in own_messages(sorted(domains)).items()}
    return {path: messages for path, messages in found.items() if messages or path.exists()}


def _folders(locales: Sequence[Path], languages: Sequence[str]) -> dict[str, Path]:
    if not (languages := languages or layout.languages_in(locales)):
        raise UsageError(
            "There are no catalogues yet. Start a language, as with `--language zh_CN --update`."
        )
    return {language: layout.folder_of(locales[0], language) for language in languages}


def _refuse_outside_checkout() -> None:
    if _bundled.ROOT == _bundled.PACKAGE or not Path.cwd().resolve().is_relative_to(_bundled.ROOT):
        raise UsageError(
            "This would change the catalogues that came with ygodoc. Run it in your project's folder, "
            "or in a copy of ygodoc's source."
        )
