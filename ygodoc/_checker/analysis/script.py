"""Works out what the names of one script refer to: its own functions, the API's, and constants."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import cached_property

from ygodoc._cards.card import Card
from ygodoc._checker.knowledge.vocabulary import Signature, Vocabulary
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.source import Source
from ygodoc._deferred import pgettext

CARD_TABLE = re.compile(r"c[0-9]{3,10}")
"""With fewer digits, as in `c1`, it is more likely a variable."""
_ANY_CARD_TABLE = re.compile(r"c[0-9]{1,10}")
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "|": operator.or_,
    "&": operator.and_,
}
_FIRST_LONG_PASSCODE = 100_000_000
"""From here on the `o` of `GetID` is 100."""
_EXCERPT_BYTES, _EXCERPT_WIDTH = 200, 70
_HOPS = 3
"""How many names and function makers are followed to find a function."""
_PASS_THROUGH = ("aux.NecroValleyFilter",)


class Script:
    def __init__(
        self, source: Source, chunk: n.Chunk, vocabulary: Vocabulary, code: int | None, card: Card | None
    ) -> None:
        self.source = source
        self.chunk = chunk
        self.vocabulary = vocabulary
        self.code = code
        """The passcode in the file's name."""
        self.card = card
        """The row with that passcode, if there is one."""
        self._numbers: dict[n.Node, int | None] = {}
        self._functions: dict[n.Node, n.Function | None] = {}
        self._reached: dict[n.Function, list[n.Function]] = {}

    def show(self, node: n.Node) -> str:
        return f"`{self.excerpt(node)}`"

    def excerpt(self, node: n.Node) -> str:
        """The code of a node as it is written, on one short line."""
        end = min(node.end, node.start + _EXCERPT_BYTES)
        text = " ".join(self.source.text(node.start, end).split())
        return text if len(text) <= _EXCERPT_WIDTH else f"{text[: _EXCERPT_WIDTH - 3]}..."

    def line(self, node: n.Node) -> int:
        return self.source.line(node.start)

    def title(self, function: n.Function) -> str:
        parent = function.parent
        if isinstance(parent, n.Assign):
            return self.show(parent.targets[0])
        return pgettext("in place of a name", "the function")

    def is_own_table(self, node: n.Node) -> bool:
        node = flow.origin(node)
        if isinstance(node, n.Name) and node.variable is None:
            if node.name in ("self_table", f"c{self.code}") or node.name in self._global_aliases:
                return True
            return self.code is None and _ANY_CARD_TABLE.fullmatch(node.name) is not None
        if isinstance(node, n.Index):
            return flow.global_name(node.children[0]) == "_G" and node.function is self.chunk.main
        return isinstance(node, n.Call) and node.name == "GetID"

    @cached_property
    def _global_aliases(self) -> set[str]:
        return {
            target.name
            for target, value in self.chunk.stores.items()
            if isinstance(target, n.Name) and isinstance(value, n.Call) and value.name == "GetID"
        }

    def key(self, node: n.Node | None) -> str | None:
        """The name of a global or a field. A field of the card's own table is `.name`."""
        return self._keys[node] if type(node) is n.Field else flow.global_name(node)

    @cached_property
    def _keys(self) -> dict[n.Node, str | None]:
        keys: dict[n.Node, str | None] = {}
        prefixes: dict[str, str | None] = {}
        for field in self.chunk.fields:
            table = field.table
            if type(table) is n.Name and table.variable is None:
                if table.name not in prefixes:
                    prefixes[table.name] = "" if self.is_own_table(table) else flow.global_name(table)
                keys[field] = f"{prefixes[table.name]}.{field.key}"
            else:
                keys[field] = f".{field.key}" if self.is_own_table(table) else flow.global_name(field)
        return keys

    @cached_property
    def stored(self) -> dict[str, list[n.Node]]:
        """The places where the script assigns to each global or field, by its `key`."""
        stored: dict[str, list[n.Node]] = {}
        for target in self.chunk.stores:
            if key := self.key(target):
                stored.setdefault(key, []).append(target)
        return stored

    @cached_property
    def initial_effect(self) -> n.Function | None:
        places = self.stored.get(".initial_effect")
        return self.function(places[-1]) if places else None

    @property
    def head(self) -> n.Node | None:
        """The name of `initial_effect`, where a problem of the card as a whole is shown."""
        places = self.stored.get(".initial_effect")
        return places[0] if places else None

    @cached_property
    def calls_by_name(self) -> dict[str, list[n.Call]]:
        calls: dict[str, list[n.Call]] = {}
        for call in self.chunk.calls:
            calls.setdefault(call.name, []).append(call)
        return calls

    def calls(self, *names: str) -> list[n.Call]:
        by_name = self.calls_by_name
        return [call for name in names if name in by_name for call in by_name[name]]

    def has_call(self, *names: str) -> bool:
        return not self.calls_by_name.keys().isdisjoint(names)

    def mentions(self, *words: str) -> bool:
        """Whether a method, field or global has one of these names."""
        return any(word in self._words for word in words)

    @cached_property
    def _words(self) -> set[str]:
        fields = {field.key for field in self.chunk.fields}
        return {*self.calls_by_name, *fields, *(name.name for name in self.chunk.globals)}

    def api(self, node: n.Node | None) -> Signature | None:
        """The function that an expression such as `Card.IsFaceup` names."""
        name = self.key(flow.origin(node)) if node else None
        return self.vocabulary.functions.get(name) if name else None

    @cached_property
    def signatures(self) -> dict[n.Call, Signature]:
        """The signature of each call whose function is known by its name alone."""
        found = {}
        keys, functions, methods = self._keys, self.vocabulary.functions, self.vocabulary.unique_methods
        for call in self.chunk.calls:
            if call.callee is None:
                signature = methods.get(call.name)
            elif key := keys.get(call.callee):
                signature = functions.get(key)
            else:
                signature = self.api(call.callee)
            if signature:
                found[call] = signature
        return found

    def unwrapped(self, node: n.Node) -> n.Node:
        """A filter without the helpers around it that pass every argument on."""
        node = flow.origin(node)
        if isinstance(node, n.Call) and node.args and flow.global_name(node.callee) in _PASS_THROUGH:
            return flow.origin(node.args[0])
        return node

    def function(self, node: n.Node | None, hops: int = _HOPS) -> n.Function | None:
        """The function of this script that an expression stands for."""
        if node is None or not hops:
            return None
        if hops < _HOPS:
            return self._find_function(node, hops)
        if node not in self._functions:
            self._functions[node] = self._find_function(node, hops)
        return self._functions[node]

    def _find_function(self, node: n.Node, hops: int) -> n.Function | None:
        node = self.unwrapped(node)
        if isinstance(node, n.Function):
            return node
        if isinstance(node, n.Call):
            maker = self.function(node.callee, hops - 1)
            if maker and len(maker.returns) == 1 and maker.returns[0].children:
                return self.function(maker.returns[0].children[0], hops - 1)
            return None
        places = self.stored.get(self.key(node) or "")
        value = self.chunk.stores[places[-1]] if places else None
        return value if hops > 1 and type(value) is n.Function else self.function(value, hops - 1)

    @cached_property
    def callees(self) -> dict[n.Call, n.Function]:
        """The function that each call runs, where it is one of this script's."""
        calls = (call for call in self.chunk.calls if call.callee and call not in self.signatures)
        return {call: function for call in calls if (function := self.function(call.callee))}

    def reached(self, function: n.Function) -> list[n.Function]:
        """The function, and those of this script that it calls, directly or not."""
        if function not in self._reached:
            found = [function]
            for each in found:
                called = dict.fromkeys(self.callees[call] for call in each.calls if call in self.callees)
                found += [callee for callee in called if callee not in found]
            self._reached[function] = found
        return self._reached[function]

    def calls_from(self, function: n.Function | None, *names: str) -> list[n.Call]:
        """The calls with one of these names that running the function may make."""
        if function is None or not self.has_call(*names):
            return []
        reached = self.reached(function)
        return [call for call in self.calls(*names) if call.function in reached]

    def is_opaque(self, function: n.Function) -> bool:
        """Whether it calls something that the checker cannot see into, such as a copied effect's target."""
        return not self._opaque.isdisjoint(self.reached(function))

    @cached_property
    def _opaque(self) -> set[n.Function]:
        return {call.function for call in self.chunk.calls if call.callee and self._is_unseen(call)}

    def _is_unseen(self, call: n.Call) -> bool:
        if signature := self.signatures.get(call):
            return not signature.is_described
        is_standard = (flow.global_name(call.callee) or "").startswith(("math.", "table.", "pairs", "ipairs"))
        return call not in self.callees and not is_standard

    def number(self, node: n.Node | None) -> int | None:
        """The value of an expression made of constants."""
        if node is None:
            return None
        if type(node) is n.Name and node.variable is None:
            return self.vocabulary.constants.get(node.name)
        if node not in self._numbers:
            self._numbers[node] = None
            self._numbers[node] = self._evaluate(flow.origin(node))
        return self._numbers[node]

    def _evaluate(self, node: n.Node) -> int | None:
        if isinstance(node, n.Literal):
            return node.value if type(node.value) is int else None
        if isinstance(node, n.Binary) and node.operator in _ARITHMETIC:
            left, right = self.number(node.left), self.number(node.right)
            return None if left is None or right is None else _ARITHMETIC[node.operator](left, right)
        if not isinstance(node, n.Name):
            return None
        if node.variable is None:
            return self.vocabulary.constants.get(node.name)
        write, *others = flow.writes(node)
        if others or not (write and isinstance(write.value, n.Call) and write.value.name == "GetID"):
            return None
        offset = self.code and (1 if self.code < _FIRST_LONG_PASSCODE else 100)
        return {1: self.code, 2: offset}.get(write.index)

    def words_in(self, node: n.Node) -> Iterator[str]:
        """The functions and globals that an expression names, also inside this script's functions."""
        waiting, seen = [node], set()
        while waiting:
            for part in waiting.pop().walk():
                if isinstance(part, n.Call | n.Name):
                    yield part.name
                elif isinstance(part, n.Field):
                    yield part.key
                inner = self.function(part) if isinstance(part, n.Field | n.Name) else None
                if inner and inner not in seen:
                    seen.add(inner)
                    waiting.append(inner)
