"""Turns the settings of `conf.py` and of the project into the sources of a site."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from sphinx.application import Sphinx

from ygodoc import _bundled
from ygodoc._definition import Definition, Fault, check_references, definition_files, load_definition
from ygodoc._digests import digest_of_files
from ygodoc._project.pack import Pack
from ygodoc._project.settings import project_of_docs
from ygodoc._reference import addresses
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import default_jobs
from ygodoc._site.content.lua_names import LuaNames
from ygodoc._site.content.showcase import Showcase
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.twins import Twins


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
    searched = project.example_folders if project.root or docs == _bundled.DOCS else [docs]
    searched += paths([*config.ygodoc_cards, *config.ygodoc_definitions])
    only = frozenset(paths(config.ygodoc_only))
    names = LuaNames(definition, stamp, Path(app.doctreedir, "ygodoc-names.json"))
    root, has_playground = (
        project.root or docs.parent,
        bool(config.ygodoc_playground or project.playground),
    )
    is_alone = project.publish == "cards"
    showcase = (
        Showcase(Pack(project), is_alone=is_alone) if project.publish or project.pack.databases else None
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
    )


def twins_of(app: Sphinx) -> Twins:
    return Twins(app.config.language, tuple(app.config.ygodoc_twins))


@lru_cache(maxsize=1)
def _checked_definition(folders: tuple[Path, ...], _digest: str) -> tuple[Definition, list[Fault]]:
    """Kept between the builds of `ygodoc serve`."""
    definition = load_definition(folders)
    return definition, [*check_references(definition), *addresses.clashes(definition)]
