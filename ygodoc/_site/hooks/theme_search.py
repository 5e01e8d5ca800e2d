"""Puts the generated pages into Sphinx's own search index, which every other HTML theme uses."""

from html import escape
from pathlib import Path

from docutils import nodes
from docutils.utils import new_document
from sphinx.builders.html import StandaloneHTMLBuilder

from ygodoc._site.files.search_index import text_of_page
from ygodoc._site.verify.site import Site


def index_generated_pages(builder: StandaloneHTMLBuilder, site: Site) -> None:
    """Sphinx drops all but its own documents as it writes the index, so this writes it once more.

    Sphinx documents no way to do so, which is one reason why pyproject.toml bounds its version.
    """
    if builder.indexer is None or not builder.indexer_dumps_unicode:
        return
    for page in site.generated:
        document = new_document(page.name, builder.docsettings)
        text = nodes.paragraph("", text_of_page(page))
        document += nodes.section("", nodes.title("", page.title), text, ids=[""])
        builder.indexer.feed(page.name, page.name, escape(page.title), document)
    with Path(builder.outdir, builder.searchindex_filename).open("w", encoding="utf-8") as file:
        builder.indexer.dump(file, builder.indexer_format)
