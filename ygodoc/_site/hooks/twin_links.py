"""Links each page to its twins in the other languages."""

from html import escape
from typing import Any, NamedTuple

from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.config import Config

from ygodoc._site.content.twins import Twins
from ygodoc._site.hooks.settings import twins_of
from ygodoc._translation.languages import name_of, tag_of


class TwinLink(NamedTuple):
    language: str
    """For `lang` and `hreflang`."""
    name: str
    """Of the language, in that language."""
    url: str


def add_twin_links(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("html-page-context", _add_links)


def _configure(app: Sphinx, config: Config) -> None:
    twins = twins_of(app)
    if config.html_baseurl and twins.is_below:
        config.html_baseurl = f"{config.html_baseurl.rstrip('/')}/{twins.folder}"
    if twins.languages:
        app.add_js_file("ygodoc-twins.js", loading_method="defer")


def _add_links(app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: Any) -> None:
    twins = twins_of(app)
    if not twins.languages:
        return
    address = app.builder.get_target_uri(page)
    links = [
        TwinLink(tag_of(each), name_of(each, each), twins.url_of(each, address)) for each in twins.others
    ]
    alternates = _alternates(twins, twins.root_url(app.config.html_baseurl), address)
    if app.config.html_theme == "ygodoc":
        context.update(ygo_twins=links, ygo_alternates=alternates)
        context["ygo_folders_below"] = [] if twins.is_below else list(map(twins.folder_of, twins.others))
    else:  # These two are in every theme.
        context["metatags"] = context.get("metatags", "") + alternates
        if "body" in context:
            context["body"] = _paragraph_of(links) + str(context["body"])


def _alternates(twins: Twins, root_url: str, address: str) -> str:
    def url(language: str) -> str:
        return root_url + twins.folder_of(language) + address if root_url else twins.url_of(language, address)

    languages = {tag_of(each): each for each in twins.languages} | {"x-default": twins.languages[0]}
    return "".join(
        f'\n<link rel="alternate" hreflang="{escape(tag)}" href="{escape(url(language))}">'
        for tag, language in languages.items()
    )


def _paragraph_of(links: list[TwinLink]) -> str:
    link = Markup('<a class="ygo-twin" lang="{0}" hreflang="{0}" href="{2}">{1}</a>')
    return f'<p class="ygo-twins">{" · ".join(link.format(*each) for each in links)}</p>'
