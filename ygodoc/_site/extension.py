"""Joins the site to Sphinx's events.

Everything is checked and run after the pages are read and before any is written, so a build that fails
has written nothing. Only a build into a staging folder writes its pages while the examples still run.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from html import escape
from pathlib import Path
from typing import Any, cast
from weakref import WeakKeyDictionary

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.display import status_iterator
from sphinx.util.osutil import relative_uri

from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._runner.results import Result
from ygodoc._site import doctrees, listings
from ygodoc._site.api_json import api_json
from ygodoc._site.cache import ResultCache
from ygodoc._site.digests import digest, digest_of_files, source_files
from ygodoc._site.domain import YgoDomain
from ygodoc._site.downloads import archives
from ygodoc._site.drawing import draw_block, draw_generated
from ygodoc._site.markup import PageMarkup
from ygodoc._site.navigation import Link, LinkGroup
from ygodoc._site.page_files import unreadable_pages
from ygodoc._site.passages import passages_of
from ygodoc._site.search_index import search_files
from ygodoc._site.site import Site
from ygodoc._site.sources import Sources
from ygodoc._site.stubs import headings_only

FOLDER = Path(__file__).parent
logger = logging.getLogger(__name__)


class SiteError(SphinxError):
    """The pages or their examples are wrong. The text has every message."""

    category = "The site has faults"


class Reporter:
    """Tells the author how the build is going, through Sphinx's log."""

    def progress(self, results: Iterable[tuple[int, Result]], total: int) -> Iterable[tuple[int, Result]]:
        return status_iterator(
            results, "running examples... ", "brown", total, 0, lambda r: r[1].example.name
        )

    def note(self, message: str) -> None:
        logger.info(message)

    def pages_are_written(self) -> None:
        """The search index and the downloads are still to come."""


class Extension:
    """The state of one Sphinx application."""

    _sources: Sources
    site: Site

    def __init__(self) -> None:
        self.reporter = Reporter()
        self.is_staged = False
        """Whether the output folder is empty, and is thrown away if the build fails."""
        self._is_judged = False
        self._drawn_from: dict[str, str] = {}
        self._stale: set[str] = set()

    def start(self, app: Sphinx) -> None:
        with _as_site_error():
            self._sources = Sources.configured(app)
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
        blocks = list(doctrees.note_blocks(doctree))
        is_chosen = self._sources.includes(Path(app.env.doc2path(app.env.docname)).resolve())
        _domain(app.env).pages[app.env.docname] = blocks if is_chosen else []
        is_searched = not {"no-search", "nosearch"} & app.env.metadata[app.env.docname].keys()
        _domain(app.env).passages[app.env.docname] = list(passages_of(doctree)) if is_searched else []

    def check(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Gives the written pages that need writing again, though their own files have not changed."""
        titles = {page: title.astext() for page, title in env.titles.items()}
        cache = Path(app.confdir, app.config.ygodoc_cache or Path(app.doctreedir, "ygodoc-results"))
        with _as_site_error():
            self.site = site = Site(self._sources, _domain(env).pages, titles, _domain(env).passages)
            site.start_checks(ResultCache(cache, self._sources.runner), self.reporter.progress)
        if site.is_decided or not self.is_staged:
            self.judge()
        if self.is_staged:
            self._stale = {page.name for page in site.generated}
        else:
            self._find_stale_pages(app)
        # With no page to write, Sphinx would not ask for the generated ones.
        return [app.config.root_doc, *(page for page in site.written if page in self._stale)]

    def judge(self) -> None:
        """Waits for the examples. Raises SiteError if anything is wrong."""
        if self._is_judged:
            return
        self._is_judged = True
        with _as_site_error():
            faults = self.site.faults
        for note in self.site.notes:
            self.reporter.note(note)
        if faults:
            raise SiteError("\n".join([*faults, f"{len(faults)} fault{'s' * (len(faults) > 1)}."]))

    def close(self) -> None:
        """Ends the workers of a build that stopped early."""
        with suppress(AttributeError):
            self.site.outcomes.close()

    def draw_blocks(self, app: Sphinx, doctree: nodes.document, page: str) -> None:
        if app.builder.format != "html":
            return doctrees.simplify_blocks(doctree)
        blocks = set(self.site.written.get(page, ()))
        draw = partial(draw_block, self.site, self._markup(app, page), page)
        with self._drawing():
            doctrees.replace_blocks(doctree, lambda block: draw(block) if block in blocks else None)
        doctrees.simplify_blocks(doctree)

    def generated_pages(self, app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
        for page in self.site.generated:
            if (
                page.name in self._stale
                or not Path(app.outdir, app.builder.get_target_uri(page.name)).exists()
            ):
                markup = self._markup(app, page.name)
                sidebar = [
                    LinkGroup(
                        title, [Link(text, markup.url(to), to == (page.name, "")) for text, to in links]
                    )
                    for title, links in page.menus
                ]
                with self._drawing():
                    body = draw_generated(self.site, markup, page, app.config.ygodoc_example_help)
                context = {
                    "title": escape(page.title),
                    "body": body,
                    "description": page.summary.replace("`", ""),
                    "ygo_sidebar": sidebar,
                }
                yield page.name, context, "page.html"
        if app.config.html_theme == "ygodoc":
            yield "search", {"title": "Search"}, "search.html"
            yield "404", {"title": "No such page", "base_url": app.config.html_baseurl}, "404.html"

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error or app.builder.format != "html":
            return
        self.judge()
        self.reporter.pages_are_written()
        for name, content in self._other_files(app):
            path = Path(app.outdir, name)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        _record_path(app).write_text(json.dumps(self._drawn_from), encoding="utf-8")

    def _other_files(self, app: Sphinx) -> Iterator[tuple[str, str | bytes]]:
        site, address = self.site, app.builder.get_target_uri
        base_url = app.config.html_baseurl and app.config.html_baseurl.rstrip("/") + "/"
        yield from search_files(site, address)
        yield (
            "llms.txt",
            listings.llms_text(site, app.config.project, base_url, lambda p: base_url + address(p)),
        )
        if base_url:
            yield "sitemap.xml", listings.sitemap(site, lambda page: base_url + address(page))
        if "api.json" in self._stale or not Path(app.outdir, "api.json").exists():
            yield "api.json", api_json(site.sources.definition)
        pages = (page for page in site.generated if page.template == "card-page")
        if cards := [page.context["card"] for page in pages if page.name in self._stale]:
            yield from archives(site.sources, cards)

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        with _as_site_error():
            try:
                yield
            except FaultyFileError:
                self.judge()  # A duel that cannot be drawn is a fault, and all are reported together.
                raise
        if self.site.is_decided:
            self.judge()

    def _find_stale_pages(self, app: Sphinx) -> None:
        site, env = self.site, app.env
        sections = [
            (page, site.titles.get(page)) for page in env.toctree_includes.get(app.config.root_doc, ())
        ]
        settings = getattr(getattr(app.builder, "build_info", None), "config_hash", "")
        shared = digest(
            site.sources.definition_digest, digest_of_files(source_files(FOLDER)), settings, sections
        )
        outline = digest(sorted(site.titles.items()), sorted(env.toctree_includes.items()))
        self._drawn_from = {"api.json": shared}
        self._drawn_from |= {
            page: digest(shared, outline, site.digest_of_written(page)) for page in site.written
        }
        self._drawn_from |= {
            page.name: digest(shared, site.digest_of_generated(page)) for page in site.generated
        }
        try:
            before = dict(json.loads(_record_path(app).read_bytes()))
        except (OSError, ValueError, TypeError):
            before = {}
        self._stale = {page for page, inputs in self._drawn_from.items() if before.get(page) != inputs}
        # Until the build finishes, nothing is known about the pages that it writes.
        _record_path(app).unlink(missing_ok=True)

    def _markup(self, app: Sphinx, page: str) -> PageMarkup:
        address = app.builder.get_target_uri
        root_url = "../" * address(page).count("/")
        return PageMarkup(
            self._sources.definition, lambda to: relative_uri(address(page), address(to)), root_url
        )


EXTENSIONS: WeakKeyDictionary[Sphinx, Extension] = WeakKeyDictionary()


def _domain(env: BuildEnvironment) -> YgoDomain:
    return cast(YgoDomain, env.get_domain(YgoDomain.name))


def _record_path(app: Sphinx) -> Path:
    return Path(app.doctreedir, f"ygodoc-{digest(str(app.outdir))}.json")


@contextmanager
def _as_site_error() -> Iterator[None]:
    try:
        yield
    except (FaultyFileError, UsageError) as error:
        raise SiteError(str(error)) from None
