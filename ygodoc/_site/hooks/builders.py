"""Which of Sphinx's builders can hold the whole site."""

from sphinx.builders import Builder

_ONE_FILE = ("singlehtml", "epub")


def extracts_messages(builder: Builder) -> bool:
    """Such a builder runs no example, and translates nothing."""
    return builder.name == "gettext"


def makes_a_site(builder: Builder) -> bool:
    """Whether it writes linked HTML pages. The others get plain nodes, and no generated pages."""
    return builder.format == "html" and builder.name not in _ONE_FILE
