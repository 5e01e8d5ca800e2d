"""Takes the site through its stages as Sphinx's events come: content, examples, verdict, pages, files."""

from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import partial
from html import escape
from itertools import chain
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment
from sphinx.util.osutil import relative_uri

from ygodoc._digests import digest
from ygodoc._faults import FaultyFileError
from ygodoc._messages import gettext
from ygodoc._playground.bundle.runtime import prepare_runtime
from ygodoc._reference import addresses
from ygodoc._runner.files.pages import read_page
from ygodoc._site.content.sources import Sources
from ygodoc._site.files import other_files
from ygodoc._site.files.playground import playground_files
from ygodoc._site.hooks import doctrees, outline
from ygodoc._site.hooks.builders import extracts_messages, makes_a_site
from ygodoc._site.hooks.domain import LOOKUP, PageContent, domain_of
from ygodoc._site.hooks.navigation import sidebar_of_generated
from ygodoc._site.hooks.page_files import unreadable_pages
from ygodoc._site.hooks.partial_pages import headings_only
from ygodoc._site.hooks.passages import passages_of, wordings_of
from ygodoc._site.hooks.reporting import Reporter, SiteError
from ygodoc._site.hooks.schedule import Schedule
from ygodoc._site.hooks.settings import configured_sources
from ygodoc._site.hooks.staleness import Staleness
from ygodoc._site.hooks.theme_search import index_generated_pages
from ygodoc._site.render.drawing import draw_block, draw_generated
from ygodoc._site.render.markup import PageMarkup
from ygodoc._site.render.plain_nodes import plain_nodes
from ygodoc._site.verify.cache import ResultCache
from ygodoc._site.verify.example_run import ExampleRun
from ygodoc._site.verify.site import Site


class Extension:
    """The state of one Sphinx application. Its handlers are in the order of their events."""

    _sources: Sources
    _staleness: Staleness

    def __init__(self) -> None:
        self.schedule = Schedule(Reporter())
        self._site: Site | None = None
        self.playground_files: list[str] = []
        """Those that this build wrote, by path from the site's root."""
        self._drawn: list[str] = []

    @property
    def site(self) -> Site:
        assert self._site, "The pages have not been read."
        return self._site

    def start(self, app: Sphinx) -> None:
        self._sources = configured_sources(app)
        domain_of(app.env).note_sources(self._sources)
        if app.config.html_theme == "ygodoc" and isinstance(app.builder, StandaloneHTMLBuilder):
            # The theme has a search of its own, which knows more of the API.
            app.builder.search = False
        if self._sources.has_playground and makes_a_site(app.builder):
            prepare_runtime()  # If npm is missing, that is said before any example has run.
            page = {"data-page": app.builder.get_target_uri(addresses.PLAYGROUND)}
            if self._sources.twins.is_below:
                page["data-original"] = self._sources.twins.to_root
            app.add_js_file("ygodoc-playground.js", 500, "defer", **page)

    @property
    def sources(self) -> Sources:
        return self._sources

    def refuse_unreadable(self, app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
        paths = (Path(env.doc2path(page)) for page in pages)
        if faults := list(unreadable_pages(paths, app.config.source_encoding)):
            raise SiteError("\n".join(map(str, faults)))

    def shorten_unchosen(self, app: Sphinx, page: str, source: list[str]) -> None:
        path = Path(app.env.doc2path(page)).resolve()
        if not self._sources.includes(path) and path.suffix == ".md":
            source[0] = headings_only(source[0])

    def note_content(self, app: Sphinx, doctree: nodes.document) -> None:
        if extracts_messages(app.builder):
            return
        page, path = app.env.docname, Path(app.env.doc2path(app.env.docname))
        doctrees.label_illustrations(doctree)
        if not self._sources.includes(path.resolve()):
            doctrees.drop_blocks(doctree)
        elif not any(fnmatchcase(page, pattern) for pattern in app.config.ygodoc_leave_alone):
            doctrees.note_code(doctree, app.config.highlight_language)
        is_searched = not {"no-search", "nosearch"} & app.env.metadata[page].keys()
        passages = list(passages_of(doctree)) if is_searched else []
        lookup = app.env.temp_data.get(LOOKUP)
        wordings = wordings_of(doctree, path, app.env.metadata[page], self._sources.definition, lookup)
        content = PageContent(
            doctrees.blocks_of(doctree), passages, outline.targets_in(doctree), read_page(path), wordings
        )
        domain_of(app.env).note_page(page, content)

    def verify(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Runs the examples. Gives the pages that need writing again, though Sphinx has not read them."""
        if extracts_messages(app.builder):
            return []
        schedule, sources = self.schedule, self._sources
        folder = Path(app.confdir, app.config.ygodoc_cache or Path(app.doctreedir, "ygodoc-results"))
        cache = ResultCache(
            folder, sources.runner, schedule.earlier.run.outcomes if schedule.earlier else None
        )
        run = ExampleRun(sources.runner, cache, schedule.reporter.progress)
        found = schedule.find_examples(sources, domain_of(env).read_pages())
        self._site = site = Site(sources, domain_of(env).written_pages(), found, run, schedule.first_pages)

        run.start(site.verdict.examples)
        schedule.before_writing(site)

        record = Path(app.doctreedir, f"ygodoc-{digest(str(app.outdir))}.json")
        frame = outline.frame_of(app), sources.has_playground
        self._staleness = Staleness(record, site, frame, outline.outline_of(app))
        stale = [page for page in site.written if schedule.wants(page, self._staleness)]
        # With no page to write, Sphinx would not ask for the generated ones.
        return stale or [app.config.root_doc]

    def draw_blocks(self, app: Sphinx, doctree: nodes.document, page: str) -> None:
        if not makes_a_site(app.builder):
            doctrees.replace_with_nodes(doctree, partial(plain_nodes, self.site))
        elif page in self.site.written:
            self._drawn.append(page)
            self._staleness.forget(page)
            self._staleness.note_links(page, outline.linked_pages(app, page, doctree))
            with self._drawing():
                doctrees.replace_with_html(
                    doctree, partial(draw_block, self.site, self._markup(app, page), page)
                )

    def generated_pages(self, app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
        for page in self.site.generated if makes_a_site(app.builder) else ():
            if self._wants(app, page.name, app.builder.get_target_uri(page.name)):
                self._staleness.forget(page.name)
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
        if app.config.html_theme == "ygodoc" and self.schedule.writes_whole_site:
            yield "search", {"title": escape(gettext("Search"))}, "search.html"
            yield (
                "404",
                {"title": escape(gettext("No such page")), "base_url": app.config.html_baseurl},
                "404.html",
            )

    def offer_playground(
        self, _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any
    ) -> None:
        """An author who writes the playground's page also decides what links to it."""
        if self._sources.has_playground and addresses.PLAYGROUND not in self.site.written:
            context["ygo_playground"] = True

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error or not self.schedule.writes_whole_site or extracts_messages(app.builder):
            return
        self.schedule.judge(self.site)
        if makes_a_site(app.builder):
            self._write_files(app)
        else:
            message = (
                f"The {app.builder.name} builder leaves out the reference and the card pages, which are HTML."
            )
            self.schedule.reporter.note(message)
        self._staleness.note_all_written()
        self._sources.lua_names.save()

    def forget_drawn_pages(self) -> None:
        """Makes the next build write again the written pages that this one did."""
        if self._drawn:
            self._staleness.forget(*self._drawn)

    def close(self) -> None:
        """Ends the workers of a build that stopped early."""
        if self._site:
            self._site.run.close()

    def _write_files(self, app: Sphinx) -> None:
        config, builder = app.config, app.builder
        wants = partial(self._wants, app)
        playground = dict(playground_files(self.site)) if self._sources.has_playground else {}
        self.playground_files = list(playground)
        others = other_files(self.site, config.project, config.html_baseurl, builder.get_target_uri, wants)
        for name, content in chain(others, playground.items()):
            path = Path(app.outdir, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        if isinstance(builder, StandaloneHTMLBuilder):
            index_generated_pages(builder, self.site)

    def _wants(self, app: Sphinx, name: str, file: str) -> bool:
        return self.schedule.wants(name, self._staleness, exists=Path(app.outdir, file).exists())

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        try:
            yield
        except FaultyFileError:
            self.schedule.judge(
                self.site
            )  # A duel that cannot be drawn is a fault, and all are reported together.
            raise
        self.schedule.after_drawing(self.site)

    def _markup(self, app: Sphinx, page: str) -> PageMarkup:
        address = app.builder.get_target_uri
        root_url = "../" * address(page).count("/")
        return PageMarkup(
            self._sources.definition,
            lambda to: relative_uri(address(page), address(to)),
            root_url,
            self._sources,
        )


EXTENSIONS: WeakKeyDictionary[Sphinx, Extension] = WeakKeyDictionary()
