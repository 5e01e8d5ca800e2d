import pytest

from ygodoc._runner.duel.hoisting import hoist_locals


@pytest.mark.parametrize(
    ("source", "hoisted", "names"),
    [
        ("local a, b = 1", "; a, b = 1", ["a", "b"]),
        ("local a f()", "; a = nil; f()", ["a"]),
        ("local a <const> = 1", "; a  = 1", ["a"]),
        ("local function f() local x end", "; function f() local x end", ["f"]),
        ("if a then local x elseif b then end local y=1", "if a then local x elseif b then end ; y=1", ["y"]),
        ("repeat local x until x", "repeat local x until x", []),
        ("f('local a', [=[local b]=]) --[[\nlocal c]] -- local d", None, []),
        ('f("do \\" do") local a=1', 'f("do \\" do") ; a=1', ["a"]),
        ("local = 1", None, []),
    ],
)
def test_hoisting(source, hoisted, names):
    assert hoist_locals(source) == (hoisted or source, names)
