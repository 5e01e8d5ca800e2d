"""What is known at a point of a function: where values come from, and which tests have passed."""

from collections.abc import Iterator

from ygodoc._checker.lua import nodes as n

Fact = tuple[n.Node, bool]
"""An expression, and whether it was true."""


def writes(name: n.Name) -> list[n.Write | None]:
    """The assignments whose value a local may hold here. None stands for a parameter's first value."""
    if name.writes is None:
        name.writes = _find_writes(name)
    return name.writes


def _find_writes(name: n.Name) -> list[n.Write | None]:
    variable = name.variable
    if variable is None or not variable.writes:
        return [None]
    if len(variable.writes) == 1 and variable.position is None:
        return [variable.writes[0]]
    if any(write.statement.function is not name.function for write in variable.writes):
        return [*variable.writes, *([] if variable.position is None else [None])]
    found: list[n.Write | None] = []
    loops = [loop for loop in ancestors(name) if isinstance(loop, n.Loop)]
    for write in reversed(variable.writes):
        statement = write.statement
        if statement.end > name.start:
            if loops and loops[-1].holds(statement):
                found.append(write)
        elif not excludes(statement, name):
            found.append(write)
            if statement.parent and statement.parent.holds(name):
                return found
    return [*found, None]


def origin(node: n.Node) -> n.Node:
    """The expression that a local stands for, where only one assignment can have set it."""
    if type(node) is not n.Name or node.variable is None or not node.variable.writes:
        return node
    if node.origin is None:
        node.origin = node
        found = writes(node)
        first = found[0]
        if first and first.value and not first.index and len(found) == 1:
            node.origin = origin(first.value)
    return node.origin


def origins(node: n.Node) -> list[n.Node]:
    """Like `origin`, with one expression for each assignment that can have set it."""
    node = origin(node)
    if not isinstance(node, n.Name):
        return [node]
    found = [write for write in writes(node) if write is None or write.value]
    return [origin(w.value) if w and w.value and not w.index else node for w in found]


def origin_name(node: n.Node) -> str:
    """The name of the call or variable that a value comes from, or empty."""
    source = origin(node)
    return source.name if isinstance(source, n.Call | n.Name) else ""


def global_name(node: n.Node | None) -> str | None:
    """`GetID`, `Duel.Draw` or `aux.Next`, however the script spells the table."""
    if isinstance(node, n.Name):
        return None if node.variable else "aux" if node.name == "Auxiliary" else node.name
    if isinstance(node, n.Field) and isinstance(table := origin(node.table), n.Name):
        owner = global_name(table)
        return owner and f"{owner}.{node.key}"
    return None


def variable_of(node: n.Node | None) -> n.Variable | None:
    return node.variable if isinstance(node, n.Name) else None


def holder(node: n.Node) -> n.Variable | None:
    """The local that an expression is assigned to."""
    parent = node.parent
    if isinstance(parent, n.Assign):
        for target, value in zip(parent.targets, parent.values, strict=False):
            if value is node:
                return variable_of(target)
    return None


def appearances(node: n.Node) -> list[n.Node]:
    """Where an expression's value is used: the reads of its local, or else the expression itself."""
    variable = holder(node)
    return [node] if variable is None else [read for read in variable.reads if origin(read) is origin(node)]


def ancestors(node: n.Node) -> Iterator[n.Node]:
    """From the inside out, within its function."""
    parent = node.parent
    while parent is not None and not isinstance(parent, n.Function):
        yield parent
        parent = parent.parent


def excludes(first: n.Node, second: n.Node) -> bool:
    """Whether having run `first` rules out going on to `second`, which is later in the same function."""
    for outer in ancestors(first):
        if outer.holds(second):
            return isinstance(outer, n.If) and any(
                block.holds(first) and not block.holds(second) for _, block in outer.branches
            )
        if isinstance(outer, n.Block) and outer.children and isinstance(outer.children[-1], n.Return):
            return True
    return False


def leaves(block: n.Block) -> bool:
    """Whether control never runs off its end."""
    last = block.children[-1] if block.children else None
    if isinstance(last, n.If):
        return last.branches[-1][0] is None and all(leaves(inner) for _, inner in last.branches)
    return isinstance(last, n.Return | n.Jump)


def facts(node: n.Node) -> Iterator[Fact]:
    """The tests that must have come out one way for `node` to run, split at `and`, `or` and `not`."""
    for test, outcome in _tests(node):
        yield from split(test, outcome)


def split(test: n.Node, outcome: bool) -> Iterator[Fact]:
    if isinstance(test, n.Unary) and test.operator == "not":
        yield from split(test.operand, not outcome)
    elif isinstance(test, n.Binary) and test.operator == ("and" if outcome else "or"):
        yield from split(test.left, outcome)
        yield from split(test.right, outcome)
    else:
        yield test, outcome


def _tests(node: n.Node) -> Iterator[Fact]:
    for parent in ancestors(node):
        if isinstance(parent, n.Binary):
            if parent.operator in ("and", "or") and node is parent.right:
                yield parent.left, parent.operator == "and"
        elif isinstance(parent, n.If):
            for condition, block in parent.branches:
                if condition is not None and condition is not node:
                    yield condition, block is node
                if node is condition or node is block:
                    break
        elif isinstance(parent, n.Loop):
            if parent.condition and node is parent.body:
                yield parent.condition, True
        elif isinstance(parent, n.Block):
            for earlier in parent.children:
                if earlier is node:
                    break
                if isinstance(earlier, n.If):
                    yield from _after(earlier)
        node = parent


def _after(statement: n.If) -> Iterator[Fact]:
    """What is known below an `if`, because some of its branches never get there."""
    staying = [condition for condition, block in statement.branches if not leaves(block)]
    for condition, block in statement.branches:
        if condition and leaves(block):
            yield condition, False
        elif condition and len(staying) == 1 and statement.branches[-1][0] is None:
            yield condition, True
            return


def tested(node: n.Node) -> Iterator[n.Node]:
    """Every part of every test that guards `node`, also through the locals that those tests read."""
    waiting = [test for test, _ in _tests(node)]
    seen: set[n.Node] = set()
    while waiting:
        for part in waiting.pop().walk():
            yield part
            if isinstance(part, n.Name) and part.variable:
                for write in writes(part):
                    value = write.value if write else None
                    if value and value not in seen and not isinstance(value, n.Function | n.Loop):
                        seen.add(value)
                        waiting.append(value)


def is_test(node: n.Node) -> bool:
    """Whether the script only asks if the value is there: `if x`, `not x`, `x and y`, `x==nil`."""
    parent = node.parent
    if isinstance(parent, n.Binary):
        if parent.operator in ("and", "or"):
            return node is parent.left or is_test(parent)
        return parent.operator in ("==", "~=") and any(map(is_nil, parent.children))
    return isinstance(parent, n.If | n.Loop) or (isinstance(parent, n.Unary) and parent.operator == "not")


def is_nil(node: n.Node | None) -> bool:
    return isinstance(node, n.Literal) and node.value is None


def is_left_out(argument: n.Node | None) -> bool:
    return argument is None or is_nil(argument)


def is_receiver(node: n.Node) -> bool:
    """Whether it is the `x` of `x:Method()`."""
    parent = node.parent
    return isinstance(parent, n.Call) and parent.callee is None and parent.args[0] is node
