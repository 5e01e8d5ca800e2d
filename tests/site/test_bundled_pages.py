"""The notes for translators, which lie among ygodoc's pages, are not pages."""

import runpy

from sphinx.project import Project

from ygodoc import _bundled
from ygodoc._site.hooks.bundled_pages import _WithBundledPages


def test_a_glossary_is_no_page_of_our_site_or_of_a_projects(tmp_path):
    assert (_bundled.DOCS / "locales/zh_CN/glossary.md").is_file()
    excluded = runpy.run_path(str(_bundled.DOCS / "conf.py"))["exclude_patterns"]
    ours = Project(_bundled.DOCS, [".md"]).discover(excluded)
    theirs = _WithBundledPages(tmp_path, [".md"]).discover()
    for pages in (ours, theirs):
        assert "guides/targeting" in pages
        assert not [page for page in pages if page.startswith("locales/")]
