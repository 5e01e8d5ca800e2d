"""The syntax tree: precedence, scopes, places and depth."""

import pytest

from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.parser import TooDeepError, parse


def bracketed(node):
    match node:
        case n.Binary():
            return f"({bracketed(node.left)} {node.operator} {bracketed(node.right)})"
        case n.Unary():
            return f"({node.operator} {bracketed(node.operand)})"
        case n.Call():
            return f"{node.name}({', '.join(map(bracketed, node.args))})"
        case n.Table() | n.Index():
            return f"{type(node).__name__}[{', '.join(map(bracketed, node.children))}]"
        case n.Field():
            return f"{bracketed(node.table)}.{node.key}"
    return node.name if isinstance(node, n.Name) else repr(node.value)


@pytest.mark.parametrize(
    ("source", "tree"),
    [
        ("a or b and not c==d", "(a or (b and ((not c) == d)))"),
        ("a-b-c*d//e", "((a - b) - ((c * d) // e))"),
        ("-a^-b^c", "(- (a ^ (- (b ^ c))))"),
        ("a..b..c+1", "(a .. (b .. (c + 1)))"),
        ("a|b~c&d<<1~=~e", "((a | (b ~ (c & (d << 1)))) ~= (~ e))"),
        ("0x1e+1e+2-.5", "((30 + 100.0) - 0.5)"),
        ("0xffffffffffffffff+0x10000000000000002", "(-1 + 2)"),
        ("007+10000000000000000000", "(7 + 1e+19)"),
        ("(a+b)*#c.d[1]", "((a + b) * (# Index[c.d, 1]))"),
        ("a:b'--'--[[c]]:d{e=1;[2]=[=[]]]=],}", "d(b(a, '--'), Table[1, 2, ']]'])"),
    ],
)
def test_expressions(source, tree):
    (answer,) = parse(f"return {source};".encode()).main.returns
    assert bracketed(answer.children[0]) == tree


def test_a_local_is_seen_only_in_its_scope():
    chunk = parse(
        b"""local a<const> =a
        for b=b,2 do goto z ::z:: end
        repeat local c until c
        local function d(e,...) return d,e end
        function f.g:h() return self end
        if a then local i elseif i then ; else do local j end j() end
        while b do break end"""
    )
    assert [name.name for name in chunk.globals] == ["a", "b", "f", "i", "j", "b"]


def test_nodes_have_their_place_in_the_bytes():
    source = "--\u6f22\nlocal a = f( 'x' ) -- b".encode()
    (call,) = parse(source).calls
    assert source[call.start : call.end] == b"f( 'x' )"


def test_a_long_chain_is_refused_and_a_long_list_is_not():
    with pytest.raises(TooDeepError):
        parse(b"a" + b":b()" * 500)
    assert len(parse(b"return {" + b"a:b()," * 500 + b"}").calls) == 500
