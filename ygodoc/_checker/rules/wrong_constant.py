"""A constant comes from another family than the parameter takes.

Constants are plain numbers, so the core reads the value as a member of the family that it expects. A flag
that is added twice, or joined with `or`, goes wrong in the same way.
"""

from collections.abc import Iterator

from ygodoc._checker.analysis.calls import api_calls
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.wording import a_value_of, did_you_mean, sentences
from ygodoc._checker.knowledge.vocabulary import Signature, Value, Vocabulary
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("wrong-constant", "warning", Topic.NAMES, __doc__)

_ALSO_TAKES = {"event": {"phases"}, "reset": {"phases"}}
_OPEN_TYPES = ("description", "counter")
"""Their values come from anywhere."""
_FIT_ANYWHERE = ("identifiers", "hint-messages")
_TWO_WORD_PREFIX = ("effect_flag", "effect_type", "summon_type")


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for argument, signature, parameter in api_calls(script).for_families:
        yield from _check_family(script, signature, parameter, argument)


def _check_family(script: Analysis, signature: Signature, parameter: Value, argument: n.Node) -> Problems:
    vocabulary, kind = script.vocabulary, parameter.types[0]
    accepted = _accepted(vocabulary, signature, parameter)
    if not accepted:
        return
    seen: set[str] = set()
    for term in _terms(argument):
        name = term.name if isinstance(term, n.Name) and term.variable is None else ""
        family = vocabulary.families.get(name) or vocabulary.type_families.get(script.type_of(term) or "")
        if family and family not in accepted and family not in _FIT_ANYWHERE:
            wanted = a_value_of(kind.replace("_", " "))
            message = gettext("`{function}` takes {wanted} here, and {code} is not one.").format(
                function=signature.name, wanted=wanted, code=script.show(term)
            )
            yield Problem(term, sentences(message, _hint(vocabulary, name, kind, accepted)))
        elif name in seen and isinstance(term.parent, n.Binary) and term.parent.operator == "+":
            message = gettext(
                "`{name}` is added twice, which makes it another flag. Remove one, or join flags with `|`."
            ).format(name=name)
            yield Problem(term, message)
        elif isinstance(term, n.Binary) and term.operator in ("and", "or") and script.number(term.left):
            message = gettext("`{operator}` picks one of the two constants. Join them with `+`.").format(
                operator=term.operator
            )
            yield Problem(term, message)
        if name:
            seen.add(name)


def _accepted(vocabulary: Vocabulary, signature: Signature, parameter: Value) -> set[str]:
    """The families that the parameter takes. Empty if it takes any number."""
    if parameter.types[0] in _OPEN_TYPES or not vocabulary.type_families.keys() >= set(parameter.types):
        return set()
    families = {vocabulary.type_families[name] for name in parameter.types}
    families.update(*(_ALSO_TAKES.get(name, ()) for name in parameter.types))
    if signature.name == "Effect.SetTargetRange":
        families.add("positions")  # With EFFECT_FLAG_SPSUM_PARAM.
    return families


def _terms(node: n.Node) -> Iterator[n.Node]:
    node = flow.origin(node)
    if isinstance(node, n.Binary) and node.operator in ("+", "|"):
        for side in node.children:
            yield from [side] if flow.variable_of(side) else _terms(side)
    else:
        yield node


def _hint(vocabulary: Vocabulary, name: str, kind: str, accepted: set[str]) -> str:
    right = [each for each, family in vocabulary.families.items() if family in accepted]
    prefix = "_".join(right[0].split("_")[: 2 if kind in _TWO_WORD_PREFIX else 1])
    return did_you_mean(name, right) or gettext("Use a `{prefix}_*` constant.").format(prefix=prefix)
