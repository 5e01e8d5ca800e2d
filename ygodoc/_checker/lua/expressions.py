"""The half of the parser that reads expressions."""

from abc import ABC, abstractmethod
from typing import TypeVar

from ygodoc._checker.lua import nodes as n
from ygodoc._lexer import Tokens

_LEVELS = ("or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "", "^")
"""From the loosest to the tightest. The empty one is that of the unary operators."""
_BINDING = {word: level for level, words in enumerate(_LEVELS, 1) for word in words.split()}
_UNARY_BINDING = _LEVELS.index("") + 1
_FROM_THE_RIGHT = ("..", "^")
_UNARY = {"not", "-", "#", "~"}
_WORDS = {"nil": None, "true": True, "false": False}
_NOT_NAMES = {"function", "not", *_WORDS}
_SUFFIX_STARTS = frozenset('.:([{"')
_SIGN_BIT = 1 << 63
_LONG = 200
"""An expression of fewer tokens cannot be deep."""

_N = TypeVar("_N", bound=n.Node)


class ExpressionParser(ABC):
    """Lua has accepted the text, so a token that the grammar demands is stepped over unseen."""

    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._words, self._starts, self._ends = tokens.words, tokens.starts, tokens.ends
        self._at = 0
        self._function = n.Function()
        self._chunk = n.Chunk(self._function, comments=tokens.comments)
        self._scope: dict[str, n.Variable] = {}
        self.may_be_deep = False

    @abstractmethod
    def _closure(self, first: int, implied: list[str]) -> n.Function:
        """Reads from the opening bracket of the parameters."""

    def _finish(self, node: _N, first: int, children: list[n.Node]) -> _N:
        """The node runs from token `first` to the one just read."""
        node.start, node.end = self._starts[first], self._ends[self._at - 1]
        node.children, node.function = children, self._function
        for child in children:
            child.parent = node
        return node

    def _take(self, word: str) -> bool:
        if self._words[self._at] != word:
            return False
        self._at += 1
        return True

    def _name(self, at: int) -> n.Name:
        word = self._words[at]
        variable = self._scope.get(word)
        name = n.Name(word, variable)
        name.start, name.end = self._starts[at], self._ends[at]
        name.children, name.function = [], self._function
        (variable.reads if variable else self._chunk.globals).append(name)
        return name

    def _expressions(self) -> list[n.Node]:
        found = [self._expression()]
        while self._words[self._at] == ",":
            self._at += 1
            found.append(self._expression())
        return found

    def _expression(self, limit: int = 0) -> n.Node:
        """Stops at an operator that binds no tighter than `limit`."""
        words, first = self._words, self._at
        word = words[first]
        self._at = first + 1
        node: n.Node
        if word.isidentifier() and word not in _NOT_NAMES:
            node = self._name(first)
            word = words[first + 1]
            if word == "," or word == ")":
                return node
            node = self._suffixes(node, first)
        else:
            node = self._operand(word, first)
        while (word := words[self._at]) in _BINDING and (binding := _BINDING[word]) > limit:
            self._at += 1
            right = self._expression(binding - (word in _FROM_THE_RIGHT))
            node = self._finish(n.Binary(word, node, right), first, [node, right])
            self._chunk.operations.append(node)
        if self._at - first > _LONG:
            self.may_be_deep = True
        return node

    def _operand(self, word: str, first: int) -> n.Node:
        """One that does not start with a name. Its first token has been read."""
        if word in _WORDS:
            return self._finish(n.Literal(_WORDS[word]), first, [])
        if word in _UNARY:
            inner = self._expression(_UNARY_BINDING)
            operation = self._finish(n.Unary(word, inner), first, [inner])
            self._chunk.operations.append(operation)
            return operation
        if word == "(":
            inner = self._expression()
            self._at += 1
            if isinstance(inner, n.Call):
                inner.is_bracketed = True
            return self._suffixes(inner, first)
        if word == "function":
            return self._closure(first, [])
        if word == "{":
            return self._table(first)
        if word == "...":
            return self._finish(n.Vararg(), first, [])
        value = self._tokens.string(first) if word[0] == '"' else _number(word)
        return self._finish(n.Node() if value is None else n.Literal(value), first, [])

    def _suffixes(self, node: n.Node, first: int) -> n.Node:
        words = self._words
        while (word := words[self._at])[0] in _SUFFIX_STARTS:
            at = self._at
            if word == ":":
                self._at = at + 2
                node = self._call(n.Call(None, words[at + 1], self._starts[at + 1], [node]), first)
            elif word == ".":
                node = self._field(node, first)
            elif word == "[":
                self._at += 1
                key = self._expression()
                self._at += 1
                node = self._finish(n.Index(), first, [node, key])
            elif word[0] in ".:":
                break
            else:
                node = self._call(n.Call(node, n.last_word(node), node.start, []), first)
        return node

    def _field(self, table: n.Node, first: int) -> n.Field:
        self._at += 2
        field = n.Field(table, self._words[self._at - 1])
        self._chunk.fields.append(field)
        return self._finish(field, first, [table])

    def _call(self, call: n.Call, first: int) -> n.Call:
        at = self._at
        self._at = at + 1
        if self._words[at] != "(":
            call.args.append(self._operand(self._words[at], at))
        else:
            if self._words[at + 1] != ")":
                call.args += self._expressions()
            self._at += 1
        self._function.calls.append(call)
        self._chunk.calls.append(call)
        return self._finish(call, first, [call.callee, *call.args] if call.callee else call.args)

    def _table(self, first: int) -> n.Table:
        parts = []
        while not self._take("}"):
            if self._take("["):
                parts.append(self._expression())
                self._at += 2
            elif self._words[self._at + 1] == "=":
                self._at += 2
            parts.append(self._expression())
            self._at += self._words[self._at] != "}"
        self._chunk.has_tables = True
        return self._finish(n.Table(), first, parts)


def _number(word: str) -> int | float | None:
    """None for a hexadecimal fraction. As in Lua, a hexadecimal integer wraps around at 64 bits."""
    if word[:2] in ("0x", "0X"):
        try:
            return (int(word, 16) + _SIGN_BIT) % (2 * _SIGN_BIT) - _SIGN_BIT
        except ValueError:
            return None
    value = float(word)
    return int(word.lstrip("0") or 0) if word.isdigit() and value < _SIGN_BIT else value
