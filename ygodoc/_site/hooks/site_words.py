"""Gives the theme's templates and the site's scripts their words, in the language that is in use."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ygodoc._messages import ENGLISH, gettext, pgettext, translations_in_use
from ygodoc._site.files.script_words import FILE_NAME, script_words
from ygodoc._site.hooks.builders import makes_a_site
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.render.sentences import marked_up
from ygodoc._translation.languages import locale_of


def add_site_words(app: Sphinx) -> None:
    app.connect("env-updated", _write_script, priority=450)
    app.connect("html-page-context", _add_gettext)


def _write_script(app: Sphinx, _env: BuildEnvironment) -> None:
    """Before any page is written, because each has the script's checksum in its link."""
    if translations_in_use() is ENGLISH or not makes_a_site(app.builder):
        return
    locale = locale_of(app.config.language)
    path = Path(app.outdir, "_static", FILE_NAME)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(script_words(locale, has_playground=EXTENSIONS[app].sources.has_playground).encode())
    app.add_js_file(FILE_NAME, 400, "defer")


def _add_gettext(app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any) -> None:
    def ours_or_sphinxs(message: str) -> str:
        translation = gettext(message)
        return app.translator.gettext(message) if translation == message else translation

    if app.config.html_theme == "ygodoc":
        context.update(gettext=ours_or_sphinxs, pgettext=pgettext, ygo_marked_up=marked_up)
