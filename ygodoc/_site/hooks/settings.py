"""Turns the settings of `conf.py` and of the project into the sources of a site."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from sphinx.application import Sphinx

from ygodoc import _bundled
from ygodoc._definition import Definition, Fault, check_references, definition_files, load_definition
from ygodoc._definition.translation import translated_definition
from ygodoc._digests import digest, digest_of_files
from ygodoc._files import MAX_TEXT_BYTES
from ygodoc._project.pack import Pack
from ygodoc._project.settings import project_of_docs
from ygodoc._reference import addresses
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import default_jobs
from ygodoc._site.content.lua_names import LuaNames
from ygodoc._site.content.showcase import Showcase
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.translation import SiteTranslation
from ygodoc._site.content.twins import Twins
from ygodoc._site.hooks.language import catalogues_of, in_language
from ygodoc._translation.catalogues import Catalogues, Lookups


def configured_sources(app: Sphinx) -> Sources:
    """Raises UsageError or FaultyFileError."""
    config = app.config

    def paths(values: Iterable[str | Path]) -> list[Path]:
        return [(Path(app.confdir) / value).resolve() for value in values]

    project = project_of_docs(Path(app.confdir))
    folders = tuple(dict.fromkeys([*project.definition_folders, *paths(config.ygodoc_definitions)]))
    stamp = digest_of_files(path for folder in folders for path in definition_files(folder))
    definition, faults = _checked_definition(folders, stamp)
    runner = Runner(
        scripts=paths(config.ygodoc_scripts),
        databases=paths(config.ygodoc_databases),
        core=paths([config.ygodoc_core])[0] if config.ygodoc_core else None,
        card_folders=[_bundled.EXAMPLES, *paths(config.ygodoc_cards), Path(app.srcdir)],
        definition=definition,
        jobs=config.ygodoc_jobs or default_jobs(),
        timeout=config.ygodoc_timeout or None,
    ).within(project)
    docs = Path(app.srcdir).resolve()
    root = project.root or docs.parent
    translation = None
    if catalogues := catalogues_of(app, root):
        translation = SiteTranslation(catalogues)
        stamp = digest(stamp, _digest_of_catalogues(catalogues, folders), app.config.ygodoc_words)
        with in_language(app):
            definition, refused = _translated_definition(definition, catalogues, folders, stamp)
        translation.definition_faults = refused
    searched = project.example_folders if project.root or docs == _bundled.DOCS else [docs]
    searched += paths([*config.ygodoc_cards, *config.ygodoc_definitions])
    only = frozenset(paths(config.ygodoc_only))
    names = LuaNames(definition, stamp, Path(app.doctreedir, "ygodoc-names.json"))
    has_playground = bool(config.ygodoc_playground or project.playground)
    is_alone = project.publish == "cards"
    showcase = (
        Showcase(Pack(project), is_alone=is_alone, translation=translation)
        if project.publish or project.pack.databases
        else None
    )
    return Sources(
        definition,
        stamp,
        faults,
        names,
        runner,
        only,
        searched,
        root,
        has_playground,
        showcase,
        not is_alone,
        twins=twins_of(app),
        translation=translation,
        definition_folders=folders,
    )


def twins_of(app: Sphinx) -> Twins:
    return Twins(app.config.language, tuple(app.config.ygodoc_twins))


@lru_cache(maxsize=1)
def _checked_definition(folders: tuple[Path, ...], _digest: str) -> tuple[Definition, list[Fault]]:
    """Kept between the builds of `ygodoc serve`."""
    definition = load_definition(folders)
    return definition, [*check_references(definition), *addresses.clashes(definition)]


def _digest_of_catalogues(catalogues: Catalogues, folders: Iterable[Path]) -> str:
    sources = (path for folder in folders for path in definition_files(folder))
    files = [file for source in sources for file in catalogues.files_for(source)]
    return digest(list(map(str, files)), digest_of_files(files, MAX_TEXT_BYTES + 1))


@lru_cache(maxsize=2)
def _translated_definition(
    english: Definition, catalogues: Catalogues, folders: tuple[Path, ...], _digest: str
) -> tuple[Definition, list[tuple[Path, Fault]]]:
    lookups = Lookups(catalogues)
    return translated_definition(english, folders, lookups), lookups.faults()
