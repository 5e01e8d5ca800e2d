"""Recognises the names and the signatures that upstream has dropped."""

from typing import NamedTuple

from ygodoc._checker.analysis.fixes import Fix, replacing
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.uses import may_pass_more
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.knowledge.vocabulary import Signature
from ygodoc._checker.lua import nodes as n
from ygodoc._deferred import gettext


class Advice(NamedTuple):
    message: str
    fix: Fix | None


def succession(script: Analysis, name: str, node: n.Node) -> Advice | None:
    """The message on an old name and its fix. `node` is the name, or for a method the call."""
    successor = script.vocabulary.successors.get(name)
    if successor is None:
        return None
    if successor.note:
        message = gettext("`{name}` no longer exists, and the nearest to it is `{new_name}`.").format(
            name=name, new_name=successor.name
        )
        return Advice(sentences(message, successor.note), None)
    message = gettext("`{name}` is now called `{new_name}`. Write the new name.").format(
        name=name, new_name=successor.name
    )
    if not isinstance(node, n.Call):
        return Advice(message, replacing(node, successor.name))
    owner, _, method = successor.name.partition(".")
    fix = Fix(node.name_start, node.name_start + len(node.name), method.encode())
    return Advice(message, fix if name.startswith(f"{owner}.") else None)


def old_form(script: Analysis, call: n.Call) -> list[str] | None:
    """The earlier list of parameters that a call fits, if it does not fit today's."""
    signature = script.signatures.get(call)
    forms = script.vocabulary.old_params.get(signature.name) if signature else None
    if not signature or not forms or _fits(script, call, signature, [each.name for each in signature.params]):
        return None
    return next((form for form in forms if _fits(script, call, signature, form)), None)


def _fits(script: Analysis, call: n.Call, signature: Signature, names: list[str]) -> bool:
    """Parameters of the same name are taken to have kept their type."""
    names = [name for name in names if name != "..."]
    if len(call.args) < len(names) and not may_pass_more(script, call):
        return False
    parameters = {each.name: each for each in signature.params}
    for name, argument in zip(names, call.args, strict=False):
        actual, parameter = script.base_of(argument), parameters.get(name)
        if actual is None:
            continue
        wanted = script.vocabulary.bases_of(parameter) if parameter else ["integer"]
        if actual not in wanted and not (actual == "nil" and wanted != ["integer"]):
            return False
    return True
