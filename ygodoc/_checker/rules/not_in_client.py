"""The pack relies on something that the plain YGOPro client does not read.

That client never loads `special.lua` or any other library of a pack. It also skips a picture that is no
`.jpg`, a misspelt line of a `.conf` file, and a row that has no texts or that a later database replaces.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("not-in-client", "warning", Topic.LOADING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    """Only the first use of each library, since one change mends them all."""
    if not (unloaded := script.vocabulary.unloaded):
        return
    uses: list[n.Node] = [*script.chunk.globals, *script.chunk.fields, *script.chunk.calls]
    reported = set()
    for node in sorted(uses, key=lambda node: (node.start, -node.end)):
        for name in _names(script, node):
            if name in unloaded and name not in script.stored and unloaded[name] not in reported:
                reported.add(unloaded[name])
                message = gettext(
                    "`{name}` comes from {library}, which the plain client never loads, so it is nil there. "
                    "Define it in this script, or set `host: koishipro` if your players use that."
                ).format(name=name, library=unloaded[name])
                yield Problem(node, message)


def _names(script: Analysis, node: n.Node) -> list[str]:
    if isinstance(node, n.Call):
        return [] if node.callee else [f"{owner}.{node.name}" for owner in ("Card", "Effect", "Group")]
    return [script.key(node) or ""]


def change_never_made(place: n.Node, name: str, library: str) -> Problem:
    message = gettext(
        "The plain client never loads {library}, so this `{name}` takes no effect there. Move the code into "
        "a card's script, or set `host: koishipro` if your players use that client."
    ).format(library=library, name=name)
    return Problem(place, message)
