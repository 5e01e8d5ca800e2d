"""Joins the site to Sphinx's events.

Everything is checked and run after the pages are read and before any is written, so a build that fails
has written nothing. A `Plan` may ask for pages to be written while the examples still run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, cast
from weakref import WeakKeyDictionary

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.util.osutil import relative_uri

from ygodoc._digests import digest
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._runner.files.collect import Collection
from ygodoc._site.content.sources import Sources
from ygodoc._site.files import other_files
from ygodoc._site.hooks import doctrees
from ygodoc._site.hooks.domain import YgoDomain
from ygodoc._site.hooks.navigation import sidebar_of_generated
from ygodoc._site.hooks.page_files import unreadable_pages
from ygodoc._site.hooks.partial_pages import headings_only
from ygodoc._site.hooks.passages import passages_of
from ygodoc._site.hooks.reporting import Reporter, SiteError
from ygodoc._site.hooks.settings import configured_sources
from ygodoc._site.hooks.staleness import Record, Staleness
from ygodoc._site.render.drawing import draw_block, draw_generated
from ygodoc._site.render.markup import PageMarkup
from ygodoc._site.verify.cache import ResultCache
from ygodoc._site.verify.site import Site


@dataclass(frozen=True, slots=True)
class Plan:
    """How ygodoc's commands differ from `sphinx-build`."""

    is_staged: bool = False
    """Whether the output folder is empty, and is thrown away if the build fails."""
    earlier: Site | None = None
    """The last site that this process built. Its results are used again where they still hold."""
    hurry: frozenset[str] = frozenset()
    """If any: write these pages, wait only for their examples, and leave the rest to the next build."""


class Extension:
    """The state of one Sphinx application. Its handlers are in the order of their events."""

    _sources: Sources

    def __init__(self) -> None:
        self.reporter = Reporter()
        self.plan = Plan()
        self._site: Site | None = None
        self._staleness: Staleness | None = None
        self._is_judged = False

    @property
    def site(self) -> Site:
        assert self._site, "The pages have not been read."
        return self._site

    def start(self, app: Sphinx) -> None:
        with _as_site_error():
            self._sources = configured_sources(app)
        _domain(app.env).note_definition(self._sources.definition)
        if app.config.html_theme == "ygodoc" and isinstance(app.builder, StandaloneHTMLBuilder):
            # The theme has its own search, which also knows the generated pages.
            app.builder.search = False

    def refuse_unreadable(self, app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
        paths = (Path(env.doc2path(page)) for page in pages)
        if faults := list(unreadable_pages(paths, app.config.source_encoding)):
            raise SiteError("\n".join(map(str, faults)))

    def shorten_unchosen(self, app: Sphinx, page: str, source: list[str]) -> None:
        path = Path(app.env.doc2path(page)).resolve()
        if not self._sources.includes(path) and path.suffix == ".md":
            source[0] = headings_only(source[0])

    def note_blocks(self, app: Sphinx, doctree: nodes.document) -> None:
        page = app.env.docname
        doctrees.label_illustrations(doctree)
        if not self._sources.includes(Path(app.env.doc2path(page)).resolve()):
            doctrees.drop_blocks(doctree)
        elif not any(fnmatchcase(page, pattern) for pattern in app.config.ygodoc_leave_alone):
            doctrees.note_code(doctree, app.config.highlight_language)
        is_searched = not {"no-search", "nosearch"} & app.env.metadata[page].keys()
        passages = list(passages_of(doctree)) if is_searched else []
        _domain(app.env).note_page(page, doctrees.blocks_of(doctree), passages)

    def check(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Gives the written pages that need writing again, though their own files have not changed."""
        folder = Path(app.confdir, app.config.ygodoc_cache or Path(app.doctreedir, "ygodoc-results"))
        plan = self.plan
        with _as_site_error():
            earlier = plan.earlier.outcomes if plan.earlier else {}
            cache = ResultCache(folder, self._sources.runner, self.reporter.progress, earlier)
            files = [Path(env.doc2path(page)) for page in sorted(env.found_docs)]
            found = Collection() if plan.hurry else self._sources.find_examples(files)
            self._site = site = Site(self._sources, _domain(env).written_pages(), found, cache, plan.hurry)
            if plan.is_staged or plan.hurry:
                self._judge_if_due()
            else:
                self.judge()
                self._staleness = _staleness(app, site)
        stale = [page for page in site.written if self._is_stale(page)]
        # With no page to write, Sphinx would not ask for the generated ones.
        return stale or [app.config.root_doc]

    def draw_blocks(self, app: Sphinx, doctree: nodes.document, page: str) -> None:
        if app.builder.format == "html" and page in self.site.written:
            self._note_writing(app, page)
            blocks = set(self.site.written[page].blocks)
            draw = partial(draw_block, self.site, self._markup(app, page), page)
            with self._drawing():
                doctrees.replace_blocks(doctree, lambda block: draw(block) if block in blocks else None)
        doctrees.simplify_blocks(doctree)

    def generated_pages(self, app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
        for page in self.site.generated:
            if self._needs_writing(app, page.name, app.builder.get_target_uri(page.name)):
                self._note_writing(app, page.name)
                markup = self._markup(app, page.name)
                with self._drawing():
                    body = draw_generated(self.site, markup, page, app.config.ygodoc_example_help)
                context = {
                    "title": escape(page.title),
                    "body": body,
                    "description": page.summary.replace("`", ""),
                    "ygo_sidebar": sidebar_of_generated(page, markup),
                }
                yield page.name, context, "page.html"
        if app.config.html_theme == "ygodoc" and not self.plan.hurry:
            yield "search", {"title": "Search"}, "search.html"
            yield "404", {"title": "No such page", "base_url": app.config.html_baseurl}, "404.html"

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error or app.builder.format != "html" or self.plan.hurry:
            return
        self.judge()
        config, is_wanted = app.config, partial(self._needs_writing, app)
        files = other_files(
            self.site, config.project, config.html_baseurl, app.builder.get_target_uri, is_wanted
        )
        for name, content in files:
            path = Path(app.outdir, name)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        if self._staleness:
            self._staleness.note_all_written()

    def judge(self) -> None:
        """Waits for the examples. Raises SiteError if anything is wrong."""
        if self._is_judged:
            return
        self._is_judged = True
        with _as_site_error():
            faults = self.site.verdict.faults
        for note in self.site.verdict.notes:
            self.reporter.note(note)
        if faults:
            raise SiteError("\n".join([*faults, f"{len(faults)} fault{'s' * (len(faults) > 1)}."]))

    def close(self) -> None:
        """Ends the workers of a build that stopped early."""
        if self._site:
            self._site.outcomes.close()

    def _is_stale(self, name: str) -> bool:
        if self._staleness:
            return name in self._staleness.stale
        return self.plan.is_staged or name in self.plan.hurry

    def _needs_writing(self, app: Sphinx, name: str, file: str) -> bool:
        return self._is_stale(name) or (not self.plan.hurry and not Path(app.outdir, file).exists())

    def _note_writing(self, app: Sphinx, page: str) -> None:
        if self.plan.hurry:
            _record(app).forget(page)

    def _judge_if_due(self) -> None:
        """Stops a build that does not wait for the examples, as soon as it is known to fail."""
        verdict = self.site.verdict
        if verdict.has_known_fault or (self.plan.is_staged and verdict.outcomes.have_all_arrived):
            self.judge()

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        with _as_site_error():
            try:
                yield
            except FaultyFileError:
                self.judge()  # A duel that cannot be drawn is a fault, and all are reported together.
                raise
        self._judge_if_due()

    def _markup(self, app: Sphinx, page: str) -> PageMarkup:
        address = app.builder.get_target_uri
        root_url = "../" * address(page).count("/")
        return PageMarkup(
            self._sources.definition, lambda to: relative_uri(address(page), address(to)), root_url
        )


EXTENSIONS: WeakKeyDictionary[Sphinx, Extension] = WeakKeyDictionary()


def _domain(env: BuildEnvironment) -> YgoDomain:
    return cast(YgoDomain, env.get_domain(YgoDomain.name))


def _record(app: Sphinx) -> Record:
    return Record(Path(app.doctreedir, f"ygodoc-{digest(str(app.outdir))}.json"))


def _staleness(app: Sphinx, site: Site) -> Staleness:
    titles, toctrees = {name: page.title for name, page in site.written.items()}, app.env.toctree_includes
    sections = [(name, titles.get(name)) for name in toctrees.get(app.config.root_doc, ())]
    settings = getattr(getattr(app.builder, "build_info", None), "config_hash", "")
    return Staleness(
        _record(app), site, frame=(settings, sections), outline=(titles, sorted(toctrees.items()))
    )


@contextmanager
def _as_site_error() -> Iterator[None]:
    try:
        yield
    except (FaultyFileError, UsageError) as error:
        raise SiteError(str(error)) from None
