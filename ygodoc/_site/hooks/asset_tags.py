"""The tags of a page's style sheets and scripts, for the `ygodoc` theme."""

from collections.abc import Callable, Iterable
from typing import Any

from sphinx.application import Sphinx


class AssetTags:
    """Sphinx reads every one of those files again for each page, to put its checksum in the link."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}

    def add_to(
        self, _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any
    ) -> None:
        def tags(make_tag: Callable[[object], str], files: Iterable[object]) -> str:
            key = context["content_root"], *files
            if key not in self._known:
                self._known[key] = "\n".join(map(make_tag, files))
            return self._known[key]

        context["ygo_tags"] = tags
