"""Reads Lua into the nodes of `nodes.py`.

Lua itself finds the syntax errors. A parser library is not used, because copying its tree into these nodes
takes twice as long as making them from the tokens.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.expressions import ExpressionParser
from ygodoc._lexer import END, Tokens

MAX_DEPTH = 400
_FRAMES_A_LEVEL = 10
# Only comments and strings can hold other bytes, and those may be in any encoding.
_ASCII = bytes(byte if 0 < byte < 128 else ord("?") for byte in range(256))
_BLOCK_ENDS = {"end", "else", "elseif", "until", END}


class TooDeepError(Exception):
    """The tree is deeper than `MAX_DEPTH`. The arguments are the start and the end of the place."""


@contextmanager
def deep_stack() -> Iterator[None]:
    """Gives Python room to recurse through a tree of the greatest depth that the parser allows."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + MAX_DEPTH * _FRAMES_A_LEVEL)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def parse(source: bytes) -> n.Chunk:
    """The syntax tree of a script that Lua has accepted. Raises TooDeepError."""
    parser = _Parser(Tokens(source.translate(_ASCII).decode("ascii")))
    chunk = parser.chunk()
    if parser.may_be_deep:
        level: list[n.Node] = [chunk.main.body]
        for _ in range(MAX_DEPTH):
            level = [child for node in level for child in node.children if child.children]
        if level:
            raise TooDeepError(level[0].start, level[0].end)
    return chunk


def _forget_read(variable: n.Variable, target: n.Name) -> None:
    """A name is taken for a read until the `=` after it is seen, so it is near the end of the list."""
    at = len(variable.reads) - 1
    while variable.reads[at] is not target:
        at -= 1
    del variable.reads[at]


class _Parser(ExpressionParser):
    def chunk(self) -> n.Chunk:
        main = self._function
        main.body = body = self._block()
        main.start, main.end, main.function, main.parent = 0, len(self._tokens.text), main, None
        main.children, body.parent = [body], main
        return self._chunk

    def _declare(self, name: str) -> n.Variable:
        self._scope[name] = variable = n.Variable(name, self._function)
        return variable

    def _block(self, *, keep_scope: bool = False) -> n.Block:
        """Stops before the word that closes it."""
        outer, first = self._scope, self._at
        self._scope = dict(outer)
        statements = []
        while (word := self._words[self._at]) not in _BLOCK_ENDS:
            at = self._at
            if read := _STATEMENTS.get(word):
                self._at += 1
                statements.append(read(self, at))
            else:
                heads = self._expressions()
                statements.append(
                    self._assign(at, heads, self._expressions()) if self._take("=") else heads[0]
                )
        if not keep_scope:
            self._scope = outer
        block = n.Block()
        if statements:
            return self._finish(block, first, statements)
        block.start = block.end = self._starts[first]
        block.children, block.function = [], self._function
        return block

    def _body(self) -> n.Block:
        """A block and its `end`."""
        block = self._block()
        self._at += 1
        return block

    def _closure(self, first: int, implied: list[str]) -> n.Function:
        outer = self._function, self._scope
        self._function = function = n.Function()
        self._scope = dict(self._scope)
        close = self._words.index(")", self._at)
        words = implied + self._words[self._at + 1 : close : 2]
        self._at = close + 1
        function.is_variadic = "..." in words
        names = words[:-1] if function.is_variadic else words
        function.params = [n.Variable(name, function, index) for index, name in enumerate(names)]
        self._scope.update(zip(names, function.params, strict=True))
        function.body = self._body()
        self._function, self._scope = outer
        self._chunk.functions.append(function)
        return self._finish(function, first, [function.body])

    def _declaration(self, first: int) -> n.Node:
        name = self._at
        target: n.Node = self._name(name)
        self._at += 1
        while self._words[self._at] != "(":
            target = self._field(target, name)
        implied = ["self"] if self._words[self._at - 2] == ":" else []
        return self._assign(first, [target], [self._closure(first, implied)])

    def _local(self, first: int) -> n.Node:
        if self._take("function"):
            self._declare(self._words[self._at])
            return self._declaration(first)
        places = self._name_list()
        values = self._expressions() if self._take("=") else []
        for at in places:
            self._declare(self._words[at])
        targets: list[n.Node] = [self._name(at) for at in places]
        return self._assign(first, targets, values, values + targets)

    def _name_list(self) -> list[int]:
        """The indices of the names, without attributes such as `<const>`."""
        places: list[int] = []
        while not places or self._take(","):
            places.append(self._at)
            self._at += 4 if self._words[self._at + 1] == "<" else 1
        return places

    def _assign(
        self, first: int, targets: list[n.Node], values: list[n.Node], children: list[n.Node] | None = None
    ) -> n.Node:
        statement = n.Assign(targets, values)
        for position, target in enumerate(targets):
            index = max(0, position - len(values) + 1)
            value = values[position - index] if values else None
            if index and not isinstance(value, n.Call | n.Vararg):
                value = None
            if isinstance(target, n.Name) and target.variable:
                _forget_read(target.variable, target)
                target.variable.writes.append(n.Write(statement, value, index))
            else:
                self._chunk.stores[target] = value
        return self._finish(statement, first, children or targets + values)

    def _if(self, first: int) -> n.Node:
        branches: list[tuple[n.Node | None, n.Block]] = []
        while (opener := self._words[self._at - 1]) != "end":
            test = None
            if opener != "else":
                test = self._expression()
                self._at += 1
            branches.append((test, self._body()))
        return self._finish(n.If(branches), first, [part for branch in branches for part in branch if part])

    def _do(self, first: int) -> n.Node:
        return self._finish(n.Node(), first, [self._body()])

    def _while(self, first: int) -> n.Node:
        condition = self._expression()
        self._at += 1
        body = self._body()
        return self._finish(n.Loop(condition, None, body), first, [condition, body])

    def _repeat(self, first: int) -> n.Node:
        outer = self._scope
        body = self._block(keep_scope=True)
        self._at += 1
        condition = self._expression()
        self._scope = outer
        return self._finish(n.Loop(None, None, body), first, [body, condition])

    def _for(self, first: int) -> n.Node:
        places = self._name_list()
        is_generic = self._words[self._at] == "in"
        self._at += 1
        heads = self._expressions()
        self._at += 1
        outer = self._scope
        self._scope = dict(outer)
        loop = n.Loop(None, heads[0] if is_generic else None, n.Block())
        for index, at in enumerate(places):
            self._declare(self._words[at]).writes.append(n.Write(heads[-1], loop, index))
        loop.body = self._body()
        self._scope = outer
        return self._finish(loop, first, [*heads, loop.body])

    def _return(self, first: int) -> n.Node:
        word = self._words[self._at]
        values = [] if word in _BLOCK_ENDS or word == ";" else self._expressions()
        self._take(";")
        self._function.returns.append(statement := n.Return())
        return self._finish(statement, first, values)

    def _plain(self, first: int) -> n.Node:
        """`break`, `goto name`, `::name::` or `;`."""
        word = self._words[first]
        self._at += {"goto": 1, "::": 2}.get(word, 0)
        return self._finish(n.Jump() if word.isalpha() else n.Node(), first, [])


_STATEMENTS: dict[str, Callable[[_Parser, int], n.Node]] = {
    "function": _Parser._declaration,
    "local": _Parser._local,
    "if": _Parser._if,
    "do": _Parser._do,
    "while": _Parser._while,
    "repeat": _Parser._repeat,
    "for": _Parser._for,
    "return": _Parser._return,
    **dict.fromkeys(["break", "goto", "::", ";"], _Parser._plain),
}
