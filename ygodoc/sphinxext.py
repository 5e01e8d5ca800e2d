"""The Sphinx extension. Add `"ygodoc.sphinxext"` to `extensions` in any `conf.py`."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

from ygodoc._site.hooks.asset_tags import AssetTags
from ygodoc._site.hooks.bundled_pages import add_bundled_pages
from ygodoc._site.hooks.directives import DIRECTIVES, Absent, BlockNode
from ygodoc._site.hooks.domain import YgoDomain
from ygodoc._site.hooks.extension import EXTENSIONS, Extension
from ygodoc._site.hooks.extraction import add_extraction
from ygodoc._site.hooks.language import add_language
from ygodoc._site.hooks.moved import add_moved_sections
from ygodoc._site.hooks.navigation import Navigation
from ygodoc._site.hooks.page_notice import add_notice
from ygodoc._site.hooks.page_translation import add_page_translation
from ygodoc._site.hooks.plain_errors import stopping_plainly
from ygodoc._site.hooks.rereading import Rereading
from ygodoc._site.hooks.site_words import add_site_words
from ygodoc._site.hooks.theme_tools import add_theme_tools
from ygodoc._site.hooks.twin_links import add_twin_links

__all__ = ["setup"]

_FOLDER = Path(__file__).parent / "_site"


def setup(app: Sphinx) -> ExtensionMetadata:
    """Register the directives, the `ygo` domain, the `ygodoc` theme and the settings."""
    app.setup_extension("myst_parser")
    for name in ("definitions", "cards", "scripts", "databases"):
        app.add_config_value(f"ygodoc_{name}", [], "", (list, tuple))
    app.add_config_value("ygodoc_only", [], "env", (list, tuple))
    app.add_config_value("ygodoc_leave_alone", [], "env", (list, tuple))
    app.add_config_value("ygodoc_untranslated", [], "env", (list, tuple))
    app.add_config_value("ygodoc_core", "", "")
    app.add_config_value("ygodoc_cache", "", "")
    app.add_config_value("ygodoc_example_help", "", "html")
    app.add_config_value("ygodoc_playground", False, "html")
    app.add_config_value("ygodoc_twins", [], "html", (list, tuple))  # Only `--language` sets it.
    app.add_config_value("ygodoc_jobs", 0, "")
    app.add_config_value("ygodoc_timeout", 0, "", (int, float))

    app.add_domain(YgoDomain)
    app.add_node(BlockNode)
    app.add_role("absent", Absent())
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive)
    add_language(app)
    add_page_translation(app)
    add_extraction(app)
    add_moved_sections(app)
    add_bundled_pages(app)
    add_site_words(app)
    add_twin_links(app)
    app.add_html_theme("ygodoc", _FOLDER / "theme")
    for name in ("ygodoc.css", "ygodoc-cards.css", "ygodoc-board.css", "ygodoc-duel.css"):
        app.add_css_file(name)
    for name in ("load", "duel", "tip", "calculator"):
        app.add_js_file(f"ygodoc-{name}.js", loading_method="defer")

    extension = EXTENSIONS[app] = Extension()
    app.connect("config-inited", _configure)
    app.connect("builder-inited", stopping_plainly(extension.start))
    app.connect("env-before-read-docs", stopping_plainly(extension.refuse_unreadable))
    app.connect("source-read", extension.shorten_unchosen)
    app.connect("doctree-read", stopping_plainly(extension.note_content), priority=900)
    app.connect("env-updated", stopping_plainly(extension.verify))
    app.connect("doctree-resolved", stopping_plainly(extension.draw_blocks))
    app.connect("html-collect-pages", extension.generated_pages)
    app.connect("build-finished", stopping_plainly(extension.finish))
    app.connect("html-page-context", extension.offer_playground, priority=400)
    rereading = Rereading()
    app.connect("env-get-outdated", rereading.changed_pages)
    app.connect("env-before-read-docs", rereading.before_reading, priority=900)
    app.connect("env-updated", rereading.after_reading, priority=400)
    navigation = Navigation(lambda: extension.sources)
    app.connect("env-updated", navigation.read_outline)
    app.connect("html-page-context", navigation.add_links)
    app.connect("html-page-context", AssetTags().add_to)
    app.connect("html-page-context", add_theme_tools)
    app.connect("html-page-context", add_notice, priority=400)
    return {"env_version": 9, "parallel_read_safe": True, "parallel_write_safe": True}


def _configure(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(_FOLDER / "static")]
    config.myst_enable_extensions = {*config.myst_enable_extensions, "colon_fence"}
