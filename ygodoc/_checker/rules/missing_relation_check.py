"""A target is used on resolution without asking whether it is still there.

A target may leave its place before the effect resolves. The core still hands it to the operation, which then
hits a card that has escaped.
"""

from collections.abc import Iterator, Sequence

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.targets import SELECTIONS, activation_calls, target_readings
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("missing-relation-check", "warning", Topic.TARGETING, __doc__)

_RELATION_TESTS = {"IsRelateToEffect", "IsRelateToChain", "IsRelateToBattle", "GetTargetsRelateToChain"}
_TAKES_PART = ("GetFirst", "GetNext", "Filter", "Next", "Clone", "Select", "FilterSelect", "SearchCard")
_CHANGES = ("RegisterEffect", "AddCounter", "SetCardTarget")
_ONLY_TELLS = ("SetOperationInfo", "ConfirmCards", "SelectEffectYesNo", "SelectPosition")
_HOPS = 4
"""How many times a target is followed from a group to a part of it."""


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    effects = [
        e for e in script.activated_effects if activation_calls(script, e, *SELECTIONS, "SetTargetCard")
    ]
    for operation in dict.fromkeys(effect.callback("operation") for effect in effects):
        for reading in target_readings(script, operation):
            yield from _check_reading(script, reading)


def _check_reading(script: Analysis, reading: n.Call) -> Problems:
    for use, lineage in _flows(script, reading, (), _HOPS):
        call = use.parent
        if isinstance(call, n.Call) and _acts_on(script, call, use) and not _is_checked(script, use, lineage):
            is_group = script.type_of(use) == "Group"
            advice = (
                gettext("Use `Duel.GetTargetsRelateToChain()`.")
                if is_group
                else gettext("Test it with `IsRelateToEffect(e)` first.")
            )
            message = gettext(
                "{code} may have moved since it was targeted, and `{function}` would still hit it."
            ).format(code=script.show(use), function=call.name)
            yield Problem(use, sentences(message, advice))
            return


def _flows(
    script: Analysis, source: n.Node, lineage: tuple[n.Node, ...], hops: int
) -> Iterator[tuple[n.Node, tuple[n.Node, ...]]]:
    """Each use of an unchecked target, with every use of it and of the groups that it came from."""
    for uses in _uses(source):
        family = (*lineage, *uses)
        for use in uses:
            yield use, family
            call = use.parent
            if not isinstance(call, n.Call):
                continue
            is_passed_on = call.name == "FromCards" or (call.name in _TAKES_PART and call.args[:1] == [use])
            if is_passed_on and hops and not _tests_relation(script, call):
                yield from _flows(script, call, family, hops - 1)


def _uses(source: n.Node) -> Iterator[Sequence[n.Node]]:
    """One list for each variable that takes one of its values."""
    parent = source.parent
    if isinstance(parent, n.Loop):
        variables = {name.variable for name in parent.walk() if isinstance(name, n.Name) and name.variable}
        yield from ([*v.reads] for v in variables if v.writes and v.writes[0].value is parent)
    elif isinstance(parent, n.Assign):
        for variable in filter(None, map(flow.variable_of, parent.targets)):
            yield [read for read in variable.reads if any(w and w.value is source for w in flow.writes(read))]
    else:
        yield [source]


def _acts_on(script: Analysis, call: n.Call, use: n.Node) -> bool:
    signature = script.signature(call)
    if signature is None or call.name in (*_ONLY_TELLS, *_TAKES_PART):
        return False
    parameter = script.parameter_for(use)
    if parameter is None or parameter.name in ("ex", "..."):
        return False
    return bool(signature.acts) or call.name in _CHANGES


def _tests_relation(script: Analysis, call: n.Call) -> bool:
    parts = [*call.args[1:], *([call.callee] if call.callee else [])]
    return call.name in _RELATION_TESTS or any(
        not _RELATION_TESTS.isdisjoint(script.words_in(p)) for p in parts
    )


def _is_checked(script: Analysis, use: n.Node, lineage: tuple[n.Node, ...]) -> bool:
    is_group = script.type_of(use) == "Group"
    for other in lineage:
        call = other.parent
        if other.start >= use.start or not isinstance(call, n.Call):
            continue
        if call.name in _RELATION_TESTS and not is_group and _lets_through(call, use):
            continue
        if _tests_relation(script, call) and (call.name != "Filter" or _is_counted(script, call)):
            return True
        if is_group and _tests_each_card(call):
            return True
    return any(
        isinstance(part, n.Call) and part.name == "GetTargetsRelateToChain" for part in flow.tested(use)
    )


def _tests_each_card(call: n.Call) -> bool:
    """Whether the call takes the cards out of a group, and they are then tested one by one."""
    return call.name in ("GetFirst", "GetNext", "Next") and any(
        isinstance(card.parent, n.Call) and card.parent.name in _RELATION_TESTS
        for cards in _uses(call)
        for card in cards
    )


def _lets_through(test: n.Call, use: n.Node) -> bool:
    """Whether `use` runs even though the test of that same card has failed."""
    if not test.args or flow.origin(test.args[0]) is not flow.origin(use):
        return False
    if (test, False) in flow.facts(use):
        return True
    guard = next((each for each in flow.ancestors(test) if isinstance(each, n.If | n.Block)), None)
    if not isinstance(guard, n.If) or guard.holds(use):
        return False
    # The `if` is over, so only by leaving or through a variable can it still matter.
    return not any(isinstance(part, n.Return | n.Jump | n.Assign) for part in guard.walk())


def _is_counted(script: Analysis, related: n.Call) -> bool:
    """Whether the script compares the number of related targets with more than none, or asks for a card."""
    for use in flow.appearances(related):
        parent = use.parent
        if isinstance(parent, n.Call) and parent.name in ("IsContains", "Equal"):
            return True
        if isinstance(parent, n.Unary) or (isinstance(parent, n.Call) and parent.name == "GetCount"):
            for count in flow.appearances(parent):
                if isinstance(count.parent, n.Binary) and 0 not in map(script.number, count.parent.children):
                    return True
    return False
