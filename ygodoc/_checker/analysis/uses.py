"""Finds every way in which a function comes to be called, with what it is then given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ygodoc._checker.analysis.effects import ROLES, Effect
from ygodoc._checker.analysis.script import Script
from ygodoc._checker.knowledge.vocabulary import Signature
from ygodoc._checker.lua import nodes as n

TARGET_PARAMETERS = ("e", "tp", "eg", "ep", "ev", "re", "r", "rp", "chk", "chkc")
RE, R, CHK, CHKC = map(TARGET_PARAMETERS.index, ("re", "r", "chk", "chkc"))
_BY_ROLE = {
    "condition": TARGET_PARAMETERS[:CHK],
    "cost": TARGET_PARAMETERS[:CHKC],
    "target": TARGET_PARAMETERS,
    "operation": TARGET_PARAMETERS[:CHK],
}
_TYPE_OF_NAME = {
    **dict.fromkeys(["e", "re", "te", "se"], "Effect"),
    **dict.fromkeys(["c", "chkc", "rc", "lc", "fc", "xyzc"], "Card"),
    **dict.fromkeys(["eg", "g", "mg"], "Group"),
    **dict.fromkeys(["tp", "ep", "rp", "sump"], "player"),
    **dict.fromkeys(["ev", "r", "chk", "val", "sumtype"], "integer"),
}
_FIRST_ARGUMENT = {"filter": "c", "card_value": "c", "group_check": "g"}


@dataclass(frozen=True, slots=True)
class Use:
    site: n.Node
    """The expression that names the function."""
    supplied: Sequence[str]
    """The usual names of the arguments that the core supplies. They come first."""
    args: Sequence[n.Node] = ()
    """The arguments that the script adds."""
    is_open: bool = False
    """There may be more arguments."""
    role: str = "call"
    """One of `ROLES`, `filter`, `call` or `initial_effect`."""
    effect: Effect | None = None

    def supplied_type(self, index: int) -> str | None:
        return _TYPE_OF_NAME.get(self.supplied[index]) if index < len(self.supplied) else None


def find_uses(script: Script, effects: Sequence[Effect]) -> Iterator[Use]:
    for effect in effects:
        for role in ROLES:
            if (site := effect.setting(role)) is not None:
                yield _callback_use(script, effect, role, site)
    takers = script.vocabulary.function_takers
    for call in script.chunk.calls:
        if call.callee is not None and call in script.callees:
            yield Use(call.callee, (), call.args, may_pass_more(script, call))
        elif (signature := script.signatures.get(call)) and signature.name in takers:
            yield from _filter_uses(script, call, signature)


def may_pass_more(script: Script, call: n.Call) -> bool:
    """Whether the call may pass more arguments than are written."""
    last = call.args[-1] if call.is_open else None
    if not isinstance(last, n.Call):
        return last is not None
    known = [script.signatures[last]] if last in script.signatures else []
    if last.callee is None:
        known = list(script.vocabulary.methods.get(last.name, {}).values())
    return not known or any(
        not each.is_described or len(each.returns) != 1 or each.returns[0].name == "..." for each in known
    )


def _callback_use(script: Script, effect: Effect, role: str, site: n.Node) -> Use:
    if effect.hears_events and role in _BY_ROLE:
        return Use(site, _BY_ROLE[role], role=role, effect=effect)
    names = script.vocabulary.callback_parameters.get(f"{effect.code_name} {role}")
    return Use(site, names or ("e",), is_open=True, role=role, effect=effect)


def _filter_uses(script: Script, call: n.Call, signature: Signature) -> Iterator[Use]:
    count = len(signature.params)
    forwards = signature.rest is not None and signature.name != "aux.AddContactFusionProcedure"
    for parameter, site in zip(signature.params, call.args, strict=False):
        first = _FIRST_ARGUMENT.get(parameter.types[0])
        if first and signature.name.startswith("aux.Target"):
            first = "subject"  # A card or an effect, by the effect code.
        if first and forwards and not signature.name.endswith("Each"):
            yield Use(site, (first,), call.args[count:], may_pass_more(script, call), "filter")
        elif first:
            yield Use(site, (first,), is_open=True, role="filter")
