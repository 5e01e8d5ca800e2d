"""Works out a script's effects, the uses of its functions and the types of its expressions."""

from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from typing import Any, TypeVar

from ygodoc._checker.analysis.effects import Effect, find_effects
from ygodoc._checker.analysis.script import Script
from ygodoc._checker.analysis.uses import Use, find_uses
from ygodoc._checker.knowledge.vocabulary import Signature, Value
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

_T = TypeVar("_T")
_LITERALS = {type(None): "nil", bool: "boolean", int: "integer", float: "integer", str: "string"}
_COMPARISONS = ("==", "~=", "<", ">", "<=", ">=")
_CHAIN_INFO = {"CHAININFO_TARGET_CARDS": "Group", "CHAININFO_TRIGGERING_EFFECT": "Effect"}


class Analysis(Script):
    """A script as the rules see it.

    A type is the name of one in the definition, `nil`, or None where it is not certain.
    """

    @cached_property
    def effects(self) -> list[Effect]:
        return find_effects(self)

    @cached_property
    def activated_effects(self) -> list[Effect]:
        return [effect for effect in self.effects if effect.is_activated]

    @cached_property
    def targeting_effects(self) -> list[Effect]:
        return [effect for effect in self.activated_effects if effect.has_flag(k.EFFECT_FLAG_CARD_TARGET)]

    @cached_property
    def uses(self) -> list[Use]:
        return list(find_uses(self, self.effects))

    @cached_property
    def uses_of(self) -> dict[n.Function, list[Use]]:
        found: dict[n.Function, list[Use]] = {}
        if self.initial_effect:
            found[self.initial_effect] = [Use(self.initial_effect, ("c",), role="initial_effect")]
        for use in self.uses:
            if function := self.function(use.site):
                found.setdefault(function, []).append(use)
        return found

    def api_filters(self) -> Iterator[tuple[Use, Signature]]:
        """Where a function of the API, such as `Card.IsRace`, is given as a filter."""
        for use in self.uses:
            if use.role == "filter" and (signature := self.api(self.unwrapped(use.site))):
                yield use, signature

    @cached_property
    def kept(self) -> dict[object, Any]:
        """The results of the functions that are `shared`."""
        return {}

    @cached_property
    def _types(self) -> dict[n.Node, str | None]:
        return {}

    @cached_property
    def _parameter_types(self) -> dict[n.Variable | None, str | None]:
        found: dict[n.Variable | None, str | None] = {}
        for function, uses in self.uses_of.items():
            for index, parameter in enumerate(function.params):
                if not parameter.reads:
                    continue
                types = {use.supplied_type(index) for use in uses if use.role != "call"}
                found[parameter] = types.pop() if len(types) == 1 else None
        return found

    def signature(self, call: n.Call) -> Signature | None:
        """The API's signature for a call, also to a method that several classes have."""
        if call.callee is not None or call in self.signatures:
            return self.signatures.get(call)
        return self.vocabulary.methods.get(call.name, {}).get(self.type_of(call.args[0]) or "")

    def parameter_for(self, node: n.Node) -> Value | None:
        """The parameter of the API that an expression is passed to."""
        call = node.parent
        if not isinstance(call, n.Call) or node is call.callee or not (signature := self.signature(call)):
            return None
        return signature.parameter(call.args.index(node))

    def type_of(self, node: n.Node) -> str | None:
        if type(node) is n.Literal:
            return _LITERALS[type(node.value)]
        types = self._types
        if type(node) is n.Name:
            variable = node.variable
            if variable is None:
                return "integer" if node.name in self.vocabulary.constants else None
            if not variable.writes:
                return self._parameter_types.get(variable)
            if len(variable.writes) == 1 and variable.position is None:
                node = variable.reads[0] if variable.reads else node  # Every read has the same type.
        if node not in types:
            types[node] = None
            types[node] = self._result(node, 0) if type(node) is n.Call else self._infer(node)
        return types[node]

    def base_of(self, node: n.Node) -> str | None:
        found = self.type_of(node)
        return found and self.vocabulary.base(found)

    def _infer(self, node: n.Node) -> str | None:
        match node:
            case n.Name():
                types = {self._written(node, write) for write in flow.writes(node)}
                types.discard("nil")
                return types.pop() if len(types) == 1 else None
            case n.Binary():
                return self._combined(node)
            case n.Unary(operator="not"):
                return "boolean"
            case n.Unary():
                return "zone_mask" if self.type_of(node.operand) == "zone_mask" else "integer"
            case n.Table():
                return "table"
            case n.Function():
                return "function"
            case n.Field() if self.api(node) or self.function(node):
                return "function"
        return None

    def _written(self, name: n.Name, write: n.Write | None) -> str | None:
        if write is None:
            return self._parameter_types.get(name.variable)
        value = write.value
        if isinstance(value, n.Loop):
            over_cards = (
                isinstance(value.iterator, n.Call) and flow.global_name(value.iterator.callee) == "aux.Next"
            )
            return "Card" if over_cards else None
        if isinstance(value, n.Call):
            return self._result(value, write.index)
        return self.type_of(value) if value else "nil"

    def _result(self, call: n.Call, index: int) -> str | None:
        if call.name == "GetChainInfo":
            return _CHAIN_INFO.get(flow.global_name(call.argument(index + 1)) or "")
        signature = self.signature(call)
        if signature is None or index >= len(signature.returns):
            return None
        types = signature.returns[index].types
        return types[0] if len(types) == 1 and types[0] != "any" else None

    def _combined(self, node: n.Binary) -> str | None:
        if node.operator in _COMPARISONS:
            return "boolean"
        if node.operator == "..":
            return "string"
        sides = {self.type_of(node.left), self.type_of(node.right)}
        if node.operator in ("and", "or"):
            return sides.pop() if len(sides) == 1 else None
        if "zone_mask" in sides and node.operator in ("&", "|"):
            return "zone_mask"
        bases = {side and self.vocabulary.base(side) for side in sides}
        if bases <= {"Card", "Group"}:
            return "Group"
        return "integer" if bases == {"integer"} else None


def shared(analyse: Callable[[Analysis], _T]) -> Callable[[Analysis], _T]:
    """Makes a function run once for each script, however many rules ask for its result."""

    @wraps(analyse)
    def remembered(script: Analysis) -> _T:
        kept = script.kept
        if analyse not in kept:
            kept[analyse] = analyse(script)
        result: _T = kept[analyse]
        return result

    return remembered
