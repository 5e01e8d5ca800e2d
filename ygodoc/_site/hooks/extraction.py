"""The `gettext` builder, with the messages of the duels, the definition and the cards. It runs no example.

It takes the place of Sphinx's own, which can give a message no context and no note.
"""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import cast

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.gettext import MessageCatalogBuilder
from sphinx.environment import BuildEnvironment

from ygodoc import _bundled
from ygodoc._display import path_from
from ygodoc._files import write_file
from ygodoc._site.content.messages import Source, other_sources, template_of
from ygodoc._site.hooks.builders import extracts_messages
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.hooks.language import is_to_be_translated
from ygodoc._site.hooks.page_messages import messages_of_page
from ygodoc._site.hooks.page_translation import BEFORE_LOCALE
from ygodoc._site.hooks.plain_errors import stopping_plainly
from ygodoc._translation import layout
from ygodoc._translation.po import Entry, catalogue_bytes

Choice = Callable[[str, Path, bool], bool]
"""Whether a catalogue is wanted, by its name, its source, and whether that is the project's own."""

_MESSAGES = "ygodoc_messages"


class Extractor(MessageCatalogBuilder):
    """Sphinx's part of it extracts the project's own templates."""

    choice: Choice | None = None
    """A command that sets it takes the messages itself. Otherwise the project's own go into .pot files."""

    def write_documents(self, docnames: Set[str]) -> None:
        """The messages were noted as each page was read."""


def add_extraction(app: Sphinx) -> None:
    app.add_builder(Extractor, override=True)
    app.connect("builder-inited", _start)


def templates_of(app: Sphinx) -> dict[str, list[Entry]]:
    """By catalogue, after a build. One that has no messages is there too. Raises FaultyFileError."""
    env, sources = app.env, EXTENSIONS[app].sources
    pages = [page for page in sorted(env.found_docs) if _is_wanted(app, page)]
    found = [Source(page, _path(env, page), partial(_noted, env, page)) for page in pages]
    shown = {
        Path(app.srcdir, file).resolve() for page in env.found_docs for file in env.dependencies.get(page, ())
    }
    others = list(other_sources(sources, shown | {_path(env, page) for page in env.found_docs}))
    chosen = {each.catalogue for each in others if _is_chosen(app, each.catalogue, each.path)}
    messages: dict[str, list[Entry]] = {}
    for source in (*found, *(each for each in others if each.catalogue in chosen)):
        messages.setdefault(source.catalogue, []).extend(source.read())
    return {name: template_of(sources, each) for name, each in messages.items()}


def _start(app: Sphinx) -> None:
    if extracts_messages(app.builder):
        app.connect("env-get-outdated", _unread_pages)
        app.connect("source-read", _empty_unwanted, priority=900)
        app.connect(BEFORE_LOCALE, stopping_plainly(_note_messages))
        app.connect("build-finished", stopping_plainly(_write_templates))


def _is_chosen(app: Sphinx, name: str, source: Path) -> bool:
    is_own = Path(app.srcdir) == _bundled.DOCS or not layout.is_bundled(source)
    choice = cast(Extractor, app.builder).choice
    return choice(name, source, is_own) if choice else is_own


def _is_wanted(app: Sphinx, page: str) -> bool:
    return is_to_be_translated(app.config, page) and _is_chosen(app, page, _path(app.env, page))


def _path(env: BuildEnvironment, page: str) -> Path:
    return Path(env.doc2path(page)).resolve()


def _noted(env: BuildEnvironment, page: str) -> list[Entry]:
    return list(env.metadata[page].get(_MESSAGES, ()))


def _unread_pages(app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
    return [page for page in env.found_docs if _MESSAGES not in env.metadata[page] and _is_wanted(app, page)]


def _empty_unwanted(app: Sphinx, page: str, source: list[str]) -> None:
    if not _is_wanted(app, page):
        source[0] = ""


def _note_messages(app: Sphinx, doctree: nodes.document) -> None:
    metadata = app.env.metadata[app.env.docname]
    metadata["orphan"] = ""  # The page that lists it may have been emptied.
    if _is_wanted(app, app.env.docname):
        metadata[_MESSAGES] = list(messages_of_page(app.env, doctree))


def _write_templates(app: Sphinx, error: Exception | None) -> None:
    from ygodoc._translation.merging import new_catalogue  # An English build has no need of its imports.

    if error or cast(Extractor, app.builder).choice:
        return
    for name, messages in templates_of(app).items():
        path = Path(app.outdir, layout.file_of(name, ".pot"))
        entries = tuple(replace(each, places=tuple(_places(app, each.places))) for each in messages)
        content = catalogue_bytes(replace(new_catalogue(), entries=entries))
        if entries and not (path.is_file() and path.read_bytes() == content):
            write_file(path, content)


def _places(app: Sphinx, places: Iterable[str]) -> Iterator[str]:
    """From the folder of the pages."""
    for file, _, line in (place.rpartition(":") for place in places) if app.config.gettext_location else ():
        yield f"{_from(Path(app.srcdir), file)}:{line}"


@lru_cache(maxsize=64)
def _from(folder: Path, file: str) -> str:
    return path_from(folder, Path(file))
