"""Holds what a binding returns to the types that its entry declares."""

from ygoengine.errors import BindingError
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.group import Group
from ygoengine.signatures import Kind, Result, Signature

_KINDS = {Card: Kind.CARD, Group: Kind.GROUP, Effect: Kind.EFFECT, bool: Kind.BOOLEAN, int: Kind.INTEGER}


def _fits(value: object, declared: Result) -> bool:
    if Kind.ANY in declared.kinds:
        return True
    return declared.nullable if value is None else _KINDS.get(type(value), Kind.FUNCTION) in declared.kinds


def check_result(signature: Signature, returned: object) -> None:
    declared = list(signature.results)
    if returned is None and not declared:
        return
    values = returned if isinstance(returned, tuple) else (returned,)
    needed = sum(not result.optional and not result.variadic for result in declared)
    if declared and declared[-1].variadic:
        declared += declared[-1:] * len(values)
    if not needed <= len(values) <= len(declared) or not all(map(_fits, values, declared)):
        raise BindingError(f"{signature.name} returned {values!r}, which is not what its entry declares")
