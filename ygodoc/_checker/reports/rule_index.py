"""A Sphinx extension for ygodoc's own site, which writes the index of rules into `errors/index.md`.

It adds Markdown to the page before that is parsed. So the headings and toctrees are like written ones, also
in a partial build, which keeps only those. The Markdown is English, so that every language has the same
anchors, and its words are then taken from the checker's catalogue and not from the page's.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from docutils import nodes
from sphinx import addnodes
from sphinx.transforms import SphinxTransform

from ygodoc._checker.rule import Topic
from ygodoc._checker.rules import all_rules
from ygodoc._messages import ENGLISH, gettext, pgettext, speaking

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

_PAGE = "errors/index"
_MARK = "% The index of rules is generated here."
_BEFORE_OTHER_READERS = 100
_BEFORE_PAGES_ARE_TRANSLATED = 15
_PIPE = r"\|"


def with_rule_index(page: str) -> str:
    """The page's text, with a table of the rules and a toctree for each topic in place of the mark."""
    return page.replace(_MARK, _index(already_listed=page.splitlines()))


@speaking(ENGLISH)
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


class _Translation(SphinxTransform):
    default_priority = _BEFORE_PAGES_ARE_TRANSLATED

    def apply(self, **kwargs: Any) -> None:
        if self.env.docname == _PAGE:
            topics = {topic.value for topic in Topic}
            for section in self.document.findall(nodes.section):
                if section[0].astext() in topics:
                    _translate(section)


def _translate(topic: nodes.section) -> None:
    columns = {"Rule": pgettext("index of rules", "Rule"), "Fault": pgettext("index of rules", "Fault")}
    for toctree in topic.findall(addnodes.toctree):
        toctree["caption"], toctree["translatable"] = gettext(toctree["caption"]), False
        toctree.attributes.pop("rawcaption", None)
    for node in list(topic.findall(nodes.TextElement)):
        if isinstance(node, nodes.title | nodes.paragraph):
            node["translatable"] = False
            english = node.rawsource.replace(_PIPE, "|")
            is_name = english.startswith("[`")
            if not is_name and (text := columns.get(english) or gettext(english)) != english:
                # Its only markup is code, which is every second piece.
                pieces = enumerate(text.split("`"))
                node[:] = [nodes.literal(each, each) if at % 2 else nodes.Text(each) for at, each in pieces]


def setup(app: "Sphinx") -> "ExtensionMetadata":
    # As a setting, so that Sphinx reads the pages again when a rule has changed.
    app.add_config_value("ygodoc_rule_index", "", "env")
    app.config.ygodoc_rule_index = _index()
    app.connect("source-read", _write_index, priority=_BEFORE_OTHER_READERS)
    app.add_transform(_Translation)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
