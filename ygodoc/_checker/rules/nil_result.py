"""A result that may be nil, such as a flag's label or a cancelled selection, is used without a test.

`GetFlagEffectLabel` gives nothing when the flag is absent, and `SelectSubGroup` gives nil when the player
cancels or no choice passes. Using the nil raises an error, in just those duels.
"""

from ygodoc._checker.analysis.guards import first_unguarded
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import effect_words
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_

RULE = Rule("nil-result", "warning", Topic.NILS, __doc__)

_FLAG_TESTS = {"GetFlagEffect", "GetFlagEffectLabel", "IsHasEffect"}
_GROUP_TESTS = {"CheckSubGroup", "CheckSubGroupEach"}
_CANCELLED = N_("{code} is nil when the player cancels. Test it first: `if sg then`.")
_NO_CHOICE = N_(
    "{code} is nil when no choice passes any more as the effect resolves. Test it first: `if sg then`."
)


@RULE.on_card_script
def check_labels(script: Analysis) -> Problems:
    for call in script.calls("GetFlagEffectLabel"):
        use = first_unguarded(script, flow.appearances(call), _FLAG_TESTS)
        if use and not _is_flag_known(script, call):
            message = gettext(
                "{code} is nil when there is no such flag. Test it first, or write `(... or 0)`."
            ).format(code=script.show(use))
            yield Problem(use, message)


def _is_flag_known(script: Analysis, call: n.Call) -> bool:
    """Whether the function has just registered or counted flags, or runs only after a test for one."""
    if any(
        each.name in ("RegisterFlagEffect", "GetFlagEffect") and each.end < call.start
        for each in call.function.calls
    ):
        return True
    uses = script.uses_of.get(call.function, ())
    if any(use.role == "call" for use in uses):
        return True
    return any(
        use.effect
        and use.role != "condition"
        and not _FLAG_TESTS.isdisjoint(
            effect_words(
                script, use.effect, "condition", *(["target", "cost"] if use.role == "operation" else [])
            )
        )
        for use in uses
    )


@RULE.on_card_script
def check_selections(script: Analysis) -> Problems:
    operations = {effect.callback("operation") for effect in script.activated_effects}
    for call in script.calls("SelectSubGroup", "SelectSubGroupEach", "CancelableSelect"):
        cancelable = call.argument(3)
        if call.name == "CancelableSelect" or (
            isinstance(cancelable, n.Literal) and cancelable.value is True
        ):
            message, proofs = _CANCELLED, set()
        elif call.function in operations and not _has_counted(script, call):
            message, proofs = _NO_CHOICE, _GROUP_TESTS
        else:
            continue
        if use := first_unguarded(script, flow.appearances(call), proofs):
            yield Problem(use, gettext(message).format(code=script.show(use)))


def _has_counted(script: Analysis, call: n.Call) -> bool:
    """Whether some test before it looks at the group that it chooses from, or at the board."""
    group = flow.variable_of(call.argument(0))
    return any(
        (group and flow.variable_of(part) is group)
        or (isinstance(part, n.Call) and part.name in (*_GROUP_TESTS, "IsExistingMatchingCard"))
        for part in flow.tested(call)
    )
