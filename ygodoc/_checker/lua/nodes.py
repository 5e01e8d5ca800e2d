"""A small syntax tree, in which each name is tied to its variable."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """Used as it is for `do ... end`, labels and empty statements. The parser fills in these fields."""

    start: int = field(init=False)
    end: int = field(init=False)
    parent: Node | None = field(init=False)
    children: list[Node] = field(init=False)
    function: Function = field(init=False)
    """The function that it is in. The whole file counts as one."""

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))

    def holds(self, other: Node) -> bool:
        return self.start <= other.start and other.end <= self.end


@dataclass(eq=False, repr=False, slots=True)
class Variable:
    name: str
    function: Function
    position: int | None = None
    """Its index, if it is a parameter."""
    writes: list[Write] = field(default_factory=list)
    reads: list[Name] = field(default_factory=list)


@dataclass(eq=False, repr=False, slots=True)
class Write:
    statement: Node
    value: Node | None
    """None for a `local` with no value. For the variable of a `for` loop, the loop."""
    index: int = 0
    """Which of a call's results it takes."""


@dataclass(eq=False, repr=False, slots=True)
class Name(Node):
    name: str
    variable: Variable | None
    """None for a global."""
    writes: list[Write | None] | None = None
    origin: Node | None = None
    """Both are kept here by the functions of those names in `flow`."""


@dataclass(eq=False, repr=False, slots=True)
class Literal(Node):
    value: int | float | str | bool | None


class Vararg(Node):
    __slots__ = ()


class Table(Node):
    __slots__ = ()


class Index(Node):
    """`table[key]`"""

    __slots__ = ()


@dataclass(eq=False, repr=False, slots=True)
class Field(Node):
    table: Node
    key: str


@dataclass(eq=False, repr=False, slots=True)
class Call(Node):
    callee: Node | None
    """None for a method call."""
    name: str
    """The last word before the brackets, or empty."""
    name_start: int
    args: list[Node]
    """For a method call, the object comes first."""
    is_bracketed: bool = False

    @property
    def is_open(self) -> bool:
        """Whether the last argument may stand for several."""
        last = self.args[-1] if len(self.args) > (self.callee is None) else None
        return isinstance(last, Vararg) or (isinstance(last, Call) and not last.is_bracketed)

    def argument(self, index: int) -> Node | None:
        return self.args[index] if index < len(self.args) else None


@dataclass(eq=False, repr=False, slots=True)
class Binary(Node):
    operator: str
    left: Node
    right: Node


@dataclass(eq=False, repr=False, slots=True)
class Unary(Node):
    operator: str
    operand: Node


class Block(Node):
    __slots__ = ()


@dataclass(eq=False, repr=False, slots=True)
class Function(Node):
    params: list[Variable] = field(default_factory=list)
    is_variadic: bool = False
    body: Block = field(default_factory=Block)
    calls: list[Call] = field(default_factory=list)
    """In the order in which they end, without those of the functions inside it."""
    returns: list[Return] = field(default_factory=list)

    def parameter(self, index: int) -> Variable | None:
        return self.params[index] if index < len(self.params) else None


@dataclass(eq=False, repr=False, slots=True)
class Assign(Node):
    """Also a `local` statement and a function declaration."""

    targets: list[Node]
    values: list[Node]


@dataclass(eq=False, repr=False, slots=True)
class If(Node):
    branches: list[tuple[Node | None, Block]]
    """The condition of `else` is None."""


@dataclass(eq=False, repr=False, slots=True)
class Loop(Node):
    condition: Node | None
    """Only of a `while`."""
    iterator: Node | None
    """Only of a `for ... in`."""
    body: Block


class Return(Node):
    __slots__ = ()


class Jump(Node):
    """`break` or `goto`."""

    __slots__ = ()


@dataclass(eq=False, repr=False, slots=True)
class Chunk:
    """A file, with lists of the nodes that the checks start from."""

    main: Function
    functions: list[Function] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    operations: list[Binary | Unary] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    globals: list[Name] = field(default_factory=list)
    stores: dict[Node, Node | None] = field(default_factory=dict)
    """The value of each global, field or index that is assigned to."""
    has_tables: bool = False
    comments: list[tuple[int, int]] = field(default_factory=list)


def last_word(node: Node) -> str:
    """The `b` of `a.b` or of `b`. Empty for any other expression."""
    if type(node) is Field:
        return node.key
    return node.name if type(node) is Name else ""
