"""A Sphinx extension for ygodoc's own site, which writes the index of rules into `errors/index.md`.

It adds Markdown to the page before that is parsed. So the headings and toctrees are like written ones, also
in a partial build, which keeps only those.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING

from ygodoc._checker.rule import Topic
from ygodoc._checker.rules import all_rules

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

_PAGE = "errors/index"
_MARK = "% The index of rules is generated here."
_BEFORE_OTHER_READERS = 100
_PIPE = r"\|"


def with_rule_index(page: str) -> str:
    """The page's text, with a table of the rules and a toctree for each topic in place of the mark."""
    return page.replace(_MARK, _index(already_listed=page.splitlines()))


def _index(already_listed: Collection[str] = ()) -> str:
    """A page that a written toctree lists keeps its place there."""
    lines = []
    for topic in Topic:
        rules = [rule for rule in all_rules().values() if rule.topic is topic]
        lines += [f"### {topic.value}", "", "| Rule | Fault |", "|---|---|"]
        lines += [
            f"| [`{rule.name}`]({rule.name}.md) | {rule.meaning.replace('|', _PIPE)} |" for rule in rules
        ]
        lines += ["", "```{toctree}", ":hidden:", f":caption: {topic.value}", ""]
        lines += [rule.name for rule in rules if rule.name not in already_listed]
        lines += ["```", ""]
    return "\n".join(lines)


def _write_index(app: "Sphinx", page: str, source: list[str]) -> None:
    if page == _PAGE:
        source[0] = with_rule_index(source[0])


def setup(app: "Sphinx") -> "ExtensionMetadata":
    # As a setting, so that Sphinx reads the pages again when a rule has changed.
    app.add_config_value("ygodoc_rule_index", "", "env")
    app.config.ygodoc_rule_index = _index()
    app.connect("source-read", _write_index, priority=_BEFORE_OTHER_READERS)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
