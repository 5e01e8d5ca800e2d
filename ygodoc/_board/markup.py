"""What the board needs from the page that it is drawn on."""

from typing import Protocol

from markupsafe import Markup


class DuelMarkup(Protocol):
    def phrase(self, text: str | None) -> Markup:
        """One line of Markdown, such as a title, as HTML."""

    def lua_lines(self, code: str) -> list[str]:
        """The HTML of each line of some Lua."""
