"""What the templates of the `ygodoc` theme call."""

import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ygodoc._site.render.name_breaks import with_name_breaks

_SITE = Path(__file__).parents[1]


def add_theme_tools(_app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any) -> None:
    context.update(ygo_name_breaks=with_name_breaks, ygo_own_styles=_own_styles, ygo_css_string=_css_string)


def _css_string(text: str) -> str:
    return '"{}"'.format(re.sub(r"[^\w ]", lambda sign: f"\\{ord(sign[0]):06x} ", text))


def _own_styles() -> str:
    """For the 404 page, which may not know where the style sheets are."""
    files = ("theme/static/theme.css", "static/ygodoc.css")
    return "".join((_SITE / file).read_text(encoding="utf-8") for file in files)
