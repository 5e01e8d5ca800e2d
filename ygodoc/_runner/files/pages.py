"""The one reader of pages. `ygodoc test`, pytest and the site all find a page's examples through it."""

import re
from functools import lru_cache
from pathlib import Path

from ygodoc._files import read_text
from ygodoc._runner.files.page_parts import PagePart

SUFFIXES = (".md", ".markdown", ".rst")
SIGNS = re.compile(r"d[ua][ea]l|deul|>>>|&gt;&gt;&gt;|\uff1e|include", re.IGNORECASE)
"""Text without any of these has no example, and no near miss, so its parser need not even be imported."""


def read_page(path: Path) -> tuple[PagePart, ...]:
    """Anything but a `.rst` file is read as Markdown. Raises FaultyFileError."""
    return parts_of(read_text(path), is_rst=path.suffix.lower() == ".rst")


@lru_cache(maxsize=2000)
def parts_of(text: str, *, is_rst: bool = False) -> tuple[PagePart, ...]:
    """Remembered, because a build asks for each duel, and `serve` for each page at each save."""
    if not SIGNS.search(text):
        return ()
    from ygodoc._runner.files.markdown_pages import markdown_parts
    from ygodoc._runner.files.rst_pages import rst_parts

    return tuple(rst_parts(text) if is_rst else markdown_parts(text))
