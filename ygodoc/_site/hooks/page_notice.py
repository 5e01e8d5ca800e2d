"""Finds what a page must say of its translation, and the language of content that has none."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ygodoc._messages import translations_in_use
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.render.notice import notice
from ygodoc._site.verify.site import Site
from ygodoc._translation import layout
from ygodoc._translation.languages import locale_of, tag_of
from ygodoc._translation.own import OwnTranslations
from ygodoc._translation.texts import Progress

_THEMES_PAGES = ("search", "404")


def add_notice(app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: Any) -> None:
    sources = EXTENSIONS[app].sources
    if not (sources.translation or sources.twins.is_below):
        return
    site, twins = EXTENSIONS[app].site, sources.twins
    language, progress = _origin(app, site, page)
    if _is_same(language, twins.here):
        return
    address = app.builder.get_target_uri(page)
    urls = (twins.url_of(each, address) for each in twins.others if _is_same(each, language))
    original_url = next(urls, None)
    if page in _THEMES_PAGES and page not in site.written and not original_url:
        return  # Above the results of a search, it would seem to speak of the project's own pages.
    html = notice(progress, twins.here, language, original_url)
    # On a generated page our own words are translated, and each text that is not says so itself.
    content_language = tag_of(language) if page in site.written and not progress.translated else ""
    if app.config.html_theme == "ygodoc":
        context.update(ygo_notice=html, ygo_content_language=content_language)
    elif "body" in context:
        body = str(context["body"])
        context["body"] = str(html) + (
            f'<div lang="{content_language}">{body}</div>' if content_language else body
        )


def _origin(app: Sphinx, site: Site, page: str) -> tuple[str, Progress]:
    """The language that a page was written in, and how far it has been translated from that."""
    here, translation, progress = site.sources.twins.here, site.sources.translation, site.progress_of(page)
    generated = site.generated_by_name.get(page)
    files = {Path(app.env.doc2path(page))} if page in site.written else generated and generated.files
    if not files or any(map(layout.is_bundled, files)):
        return "en", progress if page in site.written else _with_own_words(progress)
    if translation and page not in site.written and not progress.total:
        return here, progress
    own = translation.catalogues.written_in if translation else site.sources.twins.languages[0]
    # A project may keep its sources in English, and name only their translation in conf.py.
    return "en" if own == here and progress.translated else own, progress


def _with_own_words(progress: Progress) -> Progress:
    """For one of ygodoc's own generated pages, whose headings and labels are a part of it."""
    words = translations_in_use()
    if not (isinstance(words, OwnTranslations) and words.entries):
        return progress
    return Progress(progress.translated + 1, progress.total + 1, progress.by_model or words.is_by_model)


def _is_same(language: str, other: str) -> bool:
    first, second = locale_of(language), locale_of(other)
    return (first.language, first.script) == (second.language, second.script)
