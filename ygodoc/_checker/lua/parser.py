"""Turns tree-sitter's tree into the nodes of `nodes.py`."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

import tree_sitter
import tree_sitter_lua

from ygodoc._checker.lua import nodes as n

MAX_DEPTH = 400
_WORDS = {"nil": None, "true": True, "false": False}
# Only comments and strings can hold other bytes, and those may be in any encoding.
_ASCII = bytes(byte if 0 < byte < 128 else ord("?") for byte in range(256))
_STRING_OR_COMMENT = re.compile(
    rb"""--\[(=*)\[.*?\]\1\]|--[^\n]*|\[(=*)\[.*?\]\2\]|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'""", re.DOTALL
)

Raw = Any
"""A tree-sitter node. Its optional fields are never missing in a tree without errors."""


class TooDeepError(Exception):
    """Its argument is the offset of the place."""


@cache
def _parser() -> tree_sitter.Parser:
    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_lua.language()))


def parse(source: bytes) -> n.Chunk | None:
    """Takes valid Lua. None if tree-sitter cannot read it. Raises TooDeepError."""
    comments = []

    def blank(match: re.Match[bytes]) -> bytes:
        if not match[0].startswith(b"--"):
            return match[0]
        comments.append(match.span())
        return b" " * len(match[0])

    # tree-sitter would put a comment anywhere among a node's children.
    plain = _STRING_OR_COMMENT.sub(blank, source.translate(_ASCII))
    root = _parser().parse(plain).root_node
    if root.has_error:
        return None
    chunk = _Builder(plain.decode("ascii")).build(root)
    chunk.comments = comments
    return chunk


def _number(text: str) -> int | float | None:
    try:
        return int(text, 16 if text[:2] in ("0x", "0X") else 10)
    except ValueError:
        return None if "x" in text.lower() else float(text)


class _Builder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._function = n.Function()
        self._chunk = n.Chunk(self._function)
        self._scope: dict[str, n.Variable] = {}
        self._children: list[n.Node] = []
        self._depth = 0

    def build(self, root: Raw) -> n.Chunk:
        main = self._function
        main.body = self._block(root, root)
        main.start, main.end, main.function, main.parent = 0, len(self._text), main, None
        main.children, main.body.parent = [main.body], main
        return self._chunk

    def _node(self, raw: Raw, make: Callable[["_Builder", Raw], n.Node] | None = None) -> Any:
        kind = raw.type
        if kind == "identifier":
            return self._name(raw)
        if kind == "parenthesized_expression":
            while raw.type == "parenthesized_expression":
                raw = raw.named_children[0]
            inner = self._node(raw)
            if isinstance(inner, n.Call):
                inner.is_bracketed = True
            return inner
        siblings = self._children
        children: list[n.Node] = []
        self._children = children
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooDeepError(raw.start_byte)
        node = (make or _MAKERS.get(kind, _Builder._other))(self, raw)
        self._depth -= 1
        node.start, node.end = raw.byte_range
        node.children, node.function = children, self._function
        for child in children:
            child.parent = node
        siblings.append(node)
        self._children = siblings
        return node

    def _word(self, raw: Raw) -> str:
        return self._text[raw.start_byte : raw.end_byte]

    def _declare(self, name: str, position: int | None = None) -> n.Variable:
        self._scope[name] = variable = n.Variable(name, self._function, position)
        return variable

    def _block(self, raw: Raw, owner: Raw, *, keep_scope: bool = False) -> n.Block:
        """An empty block has no node of tree-sitter's, so it takes its place from `owner`."""
        outer = self._scope
        self._scope = dict(outer)
        block: n.Block = self._node(raw or owner, _Builder._statements if raw else lambda *_: n.Block())
        if not raw:
            block.start = block.end
        if not keep_scope:
            self._scope = outer
        return block

    def _statements(self, raw: Raw) -> n.Node:
        for statement in raw.named_children:
            self._node(statement)
        return n.Block()

    def _body(self, raw: Raw, field: str = "body", *, keep_scope: bool = False) -> n.Block:
        return self._block(raw.child_by_field_name(field), raw, keep_scope=keep_scope)

    def _other(self, raw: Raw) -> n.Node:
        if raw.type == "do_statement":
            self._body(raw)
        return n.Node()

    def _name(self, raw: Raw) -> n.Node:
        """Half of all nodes, so it does without `_node`."""
        start, end = raw.byte_range
        word = self._text[start:end]
        variable = self._scope.get(word)
        name = n.Name(word, variable)
        name.start, name.end, name.children, name.function = start, end, [], self._function
        self._children.append(name)
        (variable.reads if variable else self._chunk.globals).append(name)
        return name

    def _literal(self, raw: Raw) -> n.Node:
        word = self._word(raw)
        if raw.type == "string":
            content = raw.child_by_field_name("content")
            return n.Literal(self._word(content) if content else "")
        if word in _WORDS:
            return n.Literal(_WORDS[word])
        number = _number(word)
        return n.Node() if number is None else n.Literal(number)

    def _field(self, raw: Raw) -> n.Node:
        table, key = raw.named_children
        field = n.Field(self._node(table), self._word(key))
        self._chunk.fields.append(field)
        return field

    def _index(self, raw: Raw) -> n.Node:
        for part in raw.named_children:
            self._node(part)
        return n.Index()

    def _table(self, raw: Raw) -> n.Node:
        for entry in raw.named_children:
            if entry.child(0).type == "[":
                self._node(entry.child_by_field_name("name"))
            self._node(entry.child_by_field_name("value"))
        self._chunk.has_tables = True
        return n.Table()

    def _call(self, raw: Raw) -> n.Node:
        head, arguments = raw.named_children
        if head.type == "method_index_expression":
            owner, method = head.named_children
            call = n.Call(None, self._word(method), method.start_byte, [self._node(owner)])
        else:
            callee = self._node(head)
            name = callee.key if type(callee) is n.Field else callee.name if type(callee) is n.Name else ""
            call = n.Call(callee, name, callee.start, [])
        call.args += map(self._node, arguments.named_children)
        self._function.calls.append(call)
        self._chunk.calls.append(call)
        return call

    def _binary(self, raw: Raw) -> n.Node:
        left, operator, right = raw.children
        return n.Binary(operator.type, self._node(left), self._node(right))

    def _unary(self, raw: Raw) -> n.Node:
        return n.Unary(raw.child(0).type, self._node(raw.named_children[0]))

    def _closure(self, raw: Raw) -> n.Node:
        outer = self._function, self._scope
        self._function = function = n.Function()
        self._scope = dict(self._scope)
        name = raw.child_by_field_name("name")
        words = ["self"] if name and name.type == "method_index_expression" else []
        words += map(self._word, raw.child_by_field_name("parameters").named_children)
        function.is_variadic = "..." in words
        function.params = [self._declare(word, index) for index, word in enumerate(words) if word != "..."]
        function.body = self._body(raw)
        self._function, self._scope = outer
        self._chunk.functions.append(function)
        return function

    def _declaration(self, raw: Raw) -> n.Node:
        name = raw.child_by_field_name("name")
        if raw.child(0).type == "local":
            self._declare(self._word(name))
        target = self._node(name, _Builder._field if name.type == "method_index_expression" else None)
        return self._assign([target], [self._node(raw, _Builder._closure)])

    def _assignment(self, raw: Raw) -> n.Node:
        targets, values = (part.named_children for part in raw.named_children)
        return self._assign(list(map(self._node, targets)), list(map(self._node, values)))

    def _local(self, raw: Raw) -> n.Node:
        inner = raw.named_children[0]
        names, *rest = inner.named_children if inner.type == "assignment_statement" else [inner]
        values = [self._node(value) for part in rest for value in part.named_children]
        identifiers = [name for name in names.named_children if name.type == "identifier"]
        for name in identifiers:
            self._declare(self._word(name))
        return self._assign(list(map(self._node, identifiers)), values)

    def _assign(self, targets: list[n.Node], values: list[n.Node]) -> n.Node:
        statement = n.Assign(targets, values)
        for position, target in enumerate(targets):
            index = max(0, position - len(values) + 1)
            value = values[position - index] if values else None
            if index and not isinstance(value, n.Call | n.Vararg):
                value = None
            if isinstance(target, n.Name) and target.variable:
                reads = target.variable.reads
                del reads[next(i for i in reversed(range(len(reads))) if reads[i] is target)]
                target.variable.writes.append(n.Write(statement, value, index))
            else:
                self._chunk.stores[target] = value
        return statement

    def _if(self, raw: Raw) -> n.Node:
        branches: list[tuple[n.Node | None, n.Block]] = []
        for part in (raw, *raw.children_by_field_name("alternative")):
            condition = part.child_by_field_name("condition")
            test = self._node(condition) if condition else None
            branches.append((test, self._body(part, "consequence" if condition else "body")))
        return n.If(branches)

    def _while(self, raw: Raw) -> n.Node:
        return n.Loop(self._node(raw.child_by_field_name("condition")), None, self._body(raw))

    def _repeat(self, raw: Raw) -> n.Node:
        outer = self._scope
        body = self._body(raw, keep_scope=True)
        self._node(raw.child_by_field_name("condition"))
        self._scope = outer
        return n.Loop(None, None, body)

    def _for(self, raw: Raw) -> n.Node:
        clause = raw.child_by_field_name("clause")
        first, *rest = clause.named_children
        is_generic = clause.type == "for_generic_clause"
        heads = [self._node(head) for head in (rest[0].named_children if is_generic else rest)]
        outer = self._scope
        self._scope = dict(outer)
        variables = [self._declare(self._word(name)) for name in (first.named_children or [first])]
        loop = n.Loop(None, heads[0] if is_generic else None, n.Block())
        for index, variable in enumerate(variables):
            variable.writes.append(n.Write(heads[-1], loop, index))
        loop.body = self._body(raw)
        self._scope = outer
        return loop

    def _return(self, raw: Raw) -> n.Node:
        for values in raw.named_children:
            for value in values.named_children:
                self._node(value)
        self._function.returns.append(statement := n.Return())
        return statement


_MAKERS: dict[str, Callable[[_Builder, Raw], n.Node]] = {
    **dict.fromkeys(["number", "string", *_WORDS], _Builder._literal),
    "vararg_expression": lambda *_: n.Vararg(),
    "dot_index_expression": _Builder._field,
    "bracket_index_expression": _Builder._index,
    "table_constructor": _Builder._table,
    "function_call": _Builder._call,
    "binary_expression": _Builder._binary,
    "unary_expression": _Builder._unary,
    "function_definition": _Builder._closure,
    "function_declaration": _Builder._declaration,
    "assignment_statement": _Builder._assignment,
    "variable_declaration": _Builder._local,
    "if_statement": _Builder._if,
    "while_statement": _Builder._while,
    "repeat_statement": _Builder._repeat,
    "for_statement": _Builder._for,
    "return_statement": _Builder._return,
    **dict.fromkeys(["break_statement", "goto_statement"], lambda *_: n.Jump()),
}
