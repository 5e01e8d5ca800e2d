"""A cost or target acts with no `chk==0` guard, or a condition or filter acts.

The core calls these callbacks many times only to ask whether something is possible, and refuses an action
while it asks.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.uses import CHK, Use
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_
from ygoengine import constants as k

RULE = Rule("action-in-check", "error", Topic.CALLS, __doc__)

_HOPS = 3
"""How deep it looks into the script's own functions."""
_REPLACEMENTS = (k.EFFECT_DESTROY_REPLACE, k.EFFECT_SEND_REPLACE)
_REFUSED = N_(
    '`{function}` runs while the core is only checking, and fails with "Action is not allowed here."'
)
_CANNOT_PAUSE = N_(
    "`{function}` runs while the core is only checking, and acts too early. It usually fails there with "
    '"attempt to yield".'
)
_ASKED = {
    "condition": N_("A condition may only answer true or false. Move this to the cost or the operation."),
    "filter": N_("A filter may only answer true or false. Act on the cards after they are found."),
    "initial_effect": N_("`initial_effect` runs before the duel. Move this to an effect's operation."),
}


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for function, uses in script.uses_of.items():
        for use in uses:
            if found := _fault(script, function, use):
                call, advice = found
                signature = script.signatures[call]
                is_refused = signature.acts is True
                outcome = gettext(_REFUSED if is_refused else _CANNOT_PAUSE).format(function=signature.name)
                yield Problem(call, sentences(outcome, advice), "error" if is_refused else "warning")
                break


def _fault(script: Analysis, function: n.Function, use: Use) -> tuple[n.Call, str] | None:
    if use.role in _ASKED:
        call = _unguarded_action(script, function, None)
        return (call, gettext(_ASKED[use.role])) if call else None
    if use.role not in ("cost", "target") or not use.effect or not _is_asked_first(use.effect):
        return None
    names = [each.name for each in function.params]
    chk = function.parameter(names.index("chk") if "chk" in names else CHK)
    call = _unguarded_action(script, function, chk)
    if call is None:
        return None
    # Translators: {role} is "cost" or "target", the name of a callback.
    advice = gettext("Start the {role} with `if chk==0 then return ... end`.").format(role=use.role)
    return call, advice if chk else sentences(advice, gettext("`chk` is the parameter after `rp`."))


def _is_asked_first(effect: Effect) -> bool:
    """Whether the core calls its cost and target with `chk==0`."""
    return effect.is_activated or (effect.hears_events and effect.number("code") in _REPLACEMENTS)


def _unguarded_action(
    script: Analysis, function: n.Function, chk: n.Variable | None, hops: int = _HOPS
) -> n.Call | None:
    for call in function.calls:
        signature, callee = script.signatures.get(call), script.callees.get(call)
        if not (callee and hops) and not (signature and signature.acts):
            continue
        if chk and _is_guarded(script, call, chk):
            continue
        if signature and (at := signature.position("chk")) and script.number(call.argument(at)) != 1:
            continue
        if callee is None:
            return call
        passed = [index for index, each in enumerate(call.args) if chk and flow.variable_of(each) is chk]
        inner = _unguarded_action(script, callee, callee.parameter(passed[0]) if passed else None, hops - 1)
        if inner and (passed or not _is_steered(inner, callee)):
            return inner
    return None


def _is_steered(action: n.Call, helper: n.Function) -> bool:
    """Whether the helper may be told by an argument other than `chk` not to act."""
    return any(flow.variable_of(part) in helper.params[1:] for part in flow.tested(action))


def _is_guarded(script: Analysis, call: n.Call, chk: n.Variable) -> bool:
    if any(_rules_out_check(script, fact, chk) for fact in flow.facts(call)):
        return True
    # Each branch of an earlier `if` may have a guard of its own.
    for answer in call.function.returns:
        guard = answer.parent.parent if answer.parent else None
        if isinstance(guard, n.If) and guard.end < call.start and (test := guard.branches[0][0]):
            outer = guard.parent.parent if guard.parent else None
            is_in_branch = isinstance(outer, n.If) and len(outer.branches) > 1 and outer.end < call.start
            if is_in_branch and _rules_out_check(script, (test, False), chk):
                return True
    return False


def _rules_out_check(script: Analysis, fact: flow.Fact, chk: n.Variable) -> bool:
    """Whether the test would have come out the other way with `chk` as 0."""
    test, holds = flow.origin(fact[0]), fact[1]
    if not isinstance(test, n.Binary):
        return False
    left, right = (script.number(side) if flow.variable_of(side) is not chk else 0 for side in test.children)
    if chk not in map(flow.variable_of, test.children) or left is None or right is None:
        return False
    outcomes = {"==": left == right, "~=": left != right, "<": left < right, ">": left > right}
    outcomes |= {"<=": left <= right, ">=": left >= right}
    return outcomes.get(test.operator, holds) != holds
