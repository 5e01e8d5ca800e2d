import pytest

from ygodoc import run_duel
from ygodoc._runner.duel.hoisting import hoist_locals


@pytest.mark.parametrize(
    ("source", "hoisted", "names"),
    [
        ("local a, b = 1", "; a, b = 1", ["a", "b"]),
        ("local a f()", "; a = nil; f()", ["a"]),
        ("local a <const> = 1", "; a  = 1 local a <const> = a;", ["a"]),
        ("local function f() local x end", "; function f() local x end", ["f"]),
        ("if a then local x elseif b then end local y=1", "if a then local x elseif b then end ; y=1", ["y"]),
        ("repeat local x until x", "repeat local x until x", []),
        ("f('local a', [=[local b]=]) --[[\nlocal c]] -- local d", None, []),
        ('f("do \\" do") local a=1', 'f("do \\" do") ; a=1', ["a"]),
        ("local = 1", None, []),
        ("local a <close>", "; a  = nil; local a <close> = a;", ["a"]),
        ("local a <close> = nil (f)()", "; a  = nil local a <close> = a; (f)()", ["a"]),
        (
            "local a <close> = f\n(1):g'x'.y -- z\ng()",
            "; a  = f\n(1):g'x'.y local a <close> = a; -- z\ng()",
            ["a"],
        ),
        ("local a <close>, b <close> = 1, 2", None, []),
        ("local a <open> = 1", None, []),
        ("local a <close> = 1 +", None, []),
    ],
)
def test_hoisting(source, hoisted, names):
    assert hoist_locals(source) == (hoisted or source, names)


ATTRIBUTES = """\
local function closable(name)
  return setmetatable({ name = name }, { __close = function() print("closed " .. name) end })
end
local first <close> = closable("first")
print("set up")

>>> first.name
set up
closed first
"first"
>>> local a <const>, b <close>, c = -1 + 3, closable("b"), function() if a then end end c = 5 print("end")
end
closed b
>>> a, b.name, c
2, "b", 5
>>> local x <close> = closable("x") local y <close> = closable("y") local x = 7
closed y
closed x
>>> x
7
>>> local z <close> = closable("z") Duel.Draw()
closed z
error: 3 Parameters are needed.
>>> local w <close> = closable("w") Duel.Damage(1, 500, REASON_EFFECT) return Duel.GetLP(1)
closed w
7500
>>> local n <close> = 1
error: variable 'n' got a non-closable value
>>> local none <close> = false
>>> local k <const> = 1 k = 2
error: attempt to assign to const variable 'k'
"""


def test_attributes_keep_their_meaning_to_the_end_of_the_chunk():
    outcome = run_duel(ATTRIBUTES)
    assert outcome.passed, outcome
