import pytest
from lupa.lua54 import LuaRuntime

from ygodoc import _bundled
from ygodoc._definition import load_engine_api
from ygoengine.duel import Duel
from ygoengine.errors import LimitError, UnsupportedError
from ygoengine.host.bytecode import without_tail_calls
from ygoengine.interface import Environment


class Host:
    def __init__(self, **options):
        self.shown, self.errors = [], []
        environment = Environment(
            lambda code: None,
            lambda name: None,
            lambda text: self.shown.append(text.decode()),
            lambda message, traceback: self.errors.append(message),
        )
        self.duel = Duel(load_engine_api([_bundled.APIDEF]), environment, **options)

    def run(self, source):
        return self.duel.run_script("=card", source.encode())


def test_an_error_in_a_tail_call_names_the_line_of_the_script():
    host = Host()
    assert not host.run("local function f()\n  return Card.GetAttack(1)\nend\nf()")
    assert host.errors == ['card:2: Parameter 1 should be "Card".']


@pytest.mark.parametrize("source", ["local x =", "return +"])
def test_a_syntax_error_is_logged(source):
    host = Host()
    assert not host.run(source)
    assert host.errors[0].startswith("card:1: ")


def test_rewritten_bytecode_passes_on_every_result():
    lua = LuaRuntime(encoding=None, unpack_returned_tuples=True)
    source = b"local function f(...) return select(2, 1.5, ...) end return f('" + b"x" * 300 + b"', nil, 3)"
    chunk = lua.eval(b"function(source) return string.dump(load(source)) end")(source)
    rewritten = without_tail_calls(chunk)
    assert rewritten != chunk
    assert lua.globals()[b"load"](rewritten)() == (b"x" * 300, None, 3)


@pytest.mark.parametrize(("at", "byte"), [(0, 0), (4, 0x53), (4, 0x55), (13, 4), (15, 0)])
def test_the_bytecode_of_another_lua_is_refused(at, byte):
    chunk = bytearray(LuaRuntime(encoding=None).eval(b"string.dump(load('return f()'))"))
    chunk[at] = byte
    with pytest.raises(UnsupportedError, match=r"Lua 5\.4"):
        without_tail_calls(bytes(chunk))


@pytest.mark.parametrize(
    "name", ["io", "os", "debug", "package", "require", "dofile", "loadfile", "python", "coroutine"]
)
def test_lua_has_no_way_out(name):
    host = Host()
    host.run(f"Debug.Message(type({name}))")
    assert host.shown == ["nil"]


def test_objects_are_userdata_with_the_cores_metatables():
    host = Host()
    host.run("local g = Group.CreateGroup() Debug.Message(type(g)) Debug.Message(getmetatable(g) == Group)")
    assert host.shown == ["userdata", "true"]


def test_pcall_does_not_swallow_the_time_limit():
    host = Host(time_limit=0.05)
    with pytest.raises(LimitError, match="card:1: still running"):
        host.run("while true do pcall(function() while true do end end) end")


@pytest.mark.parametrize("padding", range(4))
def test_a_filter_that_asks_itself_is_a_lua_error_at_any_depth(padding):
    host = Host()
    host.run(
        "local g = Group.FromCards(Debug.AddCard(0, 0, 0, 2, 0, 1))\n"
        "local function f() return g:IsExists(f, 1, nil) end\n"
        f"{'pcall(function() ' * padding} f() {'end) ' * padding}"
    )
    assert "C stack overflow" in host.errors[0]


def test_an_older_master_rule_is_refused_by_name():
    with pytest.raises(UnsupportedError, match="Master Rule"):
        Host().run("Debug.ReloadFieldBegin(0, 3)")


def test_a_message_that_cannot_be_made_text_shows_as_the_core_shows_it():
    host = Host()
    assert host.run("Debug.Message(setmetatable({}, {__tostring = function() error() end}))")
    assert host.shown == ["(null)"]


THREE_CARDS = "local g = Group.CreateGroup() for _ = 1, 3 do g:AddCard(Debug.AddCard(0, 0, 0, 2, 0, 1)) end\n"


def in_a_callback(source):
    """A search there tests its cards in one call, which one in a chunk does not."""
    return f"g:IsExists(function() {source} return true end, 1, nil)"


@pytest.mark.parametrize("placed", [str, in_a_callback])
def test_a_search_stops_when_it_has_enough_and_an_error_counts_as_false(placed):
    host = Host()
    search = """
        local asked = 0
        local function f() asked = asked + 1 if asked == 1 then error("no", 0) end return 0 end
        Debug.Message(g:IsExists(f, 1, nil)) Debug.Message(asked)
        Debug.Message(g:FilterCount(f, g:GetFirst())) Debug.Message(asked)"""
    assert host.run(THREE_CARDS + placed(search))
    assert (host.shown, host.errors) == (["true", "2", "2", "4"], ["no"])


@pytest.mark.parametrize("placed", [str, in_a_callback])
def test_a_filter_gets_its_extra_arguments_as_they_were_given(placed):
    host = Host()
    search = """
        local e = Effect.GlobalEffect()
        local given = table.pack(nil, false, 2.0, 2, "2", {}, print, g, g:GetFirst(), e, nil)
        local function is_same(_, ...)
          local got = table.pack(...)
          for i = 1, given.n do
            if got[i] ~= given[i] or math.type(got[i]) ~= math.type(given[i]) then return false end
          end
          return got.n == given.n
        end
        Debug.Message(g:FilterCount(is_same, nil, table.unpack(given, 1, given.n)))"""
    assert host.run(THREE_CARDS + placed(search))
    assert (host.shown, host.errors) == (["3"], [])


def test_the_time_limit_ends_a_search_at_once():
    host = Host(time_limit=0.5)
    search = "g:Filter(function() Debug.Message('asked') while true do end end, nil)"
    with pytest.raises(LimitError, match="still running"):
        host.run(THREE_CARDS + in_a_callback(search))
    assert host.shown == ["asked"]


def test_a_nil_counts_as_an_argument():
    host = Host()
    assert host.run(THREE_CARDS + "Debug.Message(g:GetFirst():IsLocation(nil))")
    assert not host.run(THREE_CARDS + "g:GetFirst():IsLocation()")
    assert (host.shown, host.errors) == (["false"], ["card:2: 2 Parameters are needed."])
