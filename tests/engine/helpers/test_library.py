"""The helper library and its reference entries name the same things."""

import re

import pytest
from lupa.lua54 import LuaRuntime

from ygoengine.helpers import read_helper

NAMESPACES = {"aux", "Auxiliary", "bit"}
NAMES = """
local found = {}
for name, value in pairs(_G) do found[name] = type(value) end
for _, namespace in ipairs{"aux", "bit", "Card", "Duel", "Effect", "Group", "Debug"} do
    for name, value in pairs(rawget(_G, namespace) or {}) do found[namespace .. "." .. name] = type(value) end
end
return found
"""
NO_UNKNOWN_GLOBALS = 'setmetatable(_G, {__index=function(_, name) error("unknown global " .. name, 2) end})'


@pytest.fixture(scope="module")
def definition(bundled_definition):
    return bundled_definition


@pytest.fixture(scope="module")
def defined(definition):
    """For each script, the Lua type of every name that loading it adds."""
    lua = LuaRuntime()
    constants = definition.engine_api().constants
    lua.execute("Card, Duel, Effect, Group, Debug = {}, {}, {}, {}, {}")
    for function in definition.functions.values():
        if function.source == "core":
            lua.execute(f"function {function.name}() error('called while the library loads') end")
    lua.execute(read_helper("constant.lua", constants))
    lua.execute(NO_UNKNOWN_GLOBALS)
    added = {}
    for source in ("utility", "procedure"):
        before = dict(lua.execute(NAMES))
        lua.execute(read_helper(f"{source}.lua", constants))
        added[source] = {name: kind for name, kind in lua.execute(NAMES).items() if name not in before}
    return added


@pytest.mark.parametrize("source", ["utility", "procedure"])
def test_the_functions_are_exactly_those_with_a_full_entry(definition, defined, source):
    documented = {f.name for f in definition.functions.values() if f.source == source and not f.internal}
    assert documented
    assert {name for name, kind in defined[source].items() if kind == "function"} == documented


@pytest.mark.parametrize("source", ["utility", "procedure"])
def test_the_variables_are_exactly_those_with_an_entry(definition, defined, source):
    entries = [v for v in definition.variables.values() if v.source == source]
    documented = {v.name for v in entries if not (v.nullable or v.internal)}
    assert {name for name, kind in defined[source].items() if kind != "function"} - NAMESPACES == documented


def test_an_internal_entry_points_to_a_function_with_a_full_entry(definition):
    public = {f.name for f in definition.functions.values() if not f.internal}
    lost = [f.name for f in definition.functions.values() if f.internal and public.isdisjoint(f.related)]
    assert lost == []


@pytest.mark.parametrize(
    ("name", "passed"),
    [("aux.dscon", 8), ("aux.bdocon", 8), ("aux.chainreg", 8), ("aux.UnionReplaceFilter", 4)],
)
def test_a_helper_that_stands_in_for_a_callback_may_be_given_all_its_arguments(definition, name, passed):
    assert takes(definition.functions[name], passed)


def test_a_helper_is_declared_with_every_parameter_that_upstream_gives_it(definition, upstream_scripts):
    """Scripts pass those on, and an editor warns of each one that the entry lacks."""
    source = b"".join((upstream_scripts / name).read_bytes() for name in ("utility.lua", "procedure.lua"))
    counts = {
        f"aux.{name.decode()}": len(parameters.split(b","))
        for name, parameters in re.findall(rb"function Auxiliary\.(\w+)\(([^)]+)\)", source)
    }
    public = [f for f in definition.functions.values() if f.name in counts and not f.internal]
    assert len(public) > 100
    assert [f.name for f in public if not takes(f, counts[f.name])] == []


def takes(function, count):
    return len(function.params) >= count or any(each.name == "..." for each in function.params)


def test_constants_keep_their_exact_values():
    values = {"LOW": -(2**31), "HIGH": 2**40 + 1}
    lua = LuaRuntime()
    lua.execute(read_helper("constant.lua", values))
    assert lua.eval("LOW, HIGH, math.type(HIGH)") == (*values.values(), "integer")


def test_other_constants_give_another_script():
    assert read_helper("constant.lua", {"A": 1}) != read_helper("constant.lua", {"A": 2})


def test_an_unknown_script_is_refused_by_name():
    with pytest.raises(ValueError, match=r"'c1\.lua' is not a helper script"):
        read_helper("c1.lua", {})
