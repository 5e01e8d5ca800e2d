"""Cuts down the pages that a partial build was not asked for."""

import re

from markdown_it import MarkdownIt

from ygodoc._messages import gettext

_LABEL = re.compile(r"\([^()\s]+\)=")
_FRONT_MATTER = re.compile(r"---\n.*?\n---\n", re.DOTALL)


def headings_only(page: str) -> str:
    """Keeps the front matter, headings, labels, toctrees and moved anchors, so that links can be checked."""
    front_matter = match[0] if (match := _FRONT_MATTER.match(page)) else ""
    page = page[len(front_matter) :]
    lines = page.split("\n")
    kept = []
    for token in MarkdownIt("commonmark").disable("inline").parse(page):
        if token.level or not token.map:
            continue
        block = lines[token.map[0] : token.map[1]]
        if token.type == "heading_open" or token.info.startswith(("{toctree}", "{moved}")):
            kept.append("\n".join(block))
        elif token.type == "paragraph_open":
            kept += filter(_LABEL.fullmatch, block)
    return front_matter + "\n\n".join([*kept, gettext("This page was left out of a partial build.")]) + "\n"
