"""The engine asks no more of a Lua than `LuaState` promises, and a closed state is really freed."""

import gc
import subprocess
import sys
import weakref
from dataclasses import replace

import pytest

from ygodoc import _bundled
from ygodoc._runner.duel.session import Session
from ygodoc._runner.files.collect import collect
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.runner import Runner
from ygoengine import lua, lupa_state
from ygoengine.host.lines import runnable_lines
from ygoengine.host.syntax import syntax_error
from ygoengine.interface import Environment
from ygoengine.lupa_state import LupaState
from ygoengine.probe import Probe


class Opaque:
    """A Lua value of which nothing can be asked."""

    __slots__ = ("_value",)

    def __init__(self, value):
        self._value = value


class Function(Opaque):
    __slots__ = ()

    def __call__(self, *args):
        return outward(self._value(*map(inward, args)))


def outward(value):
    if type(value) is tuple:
        return tuple(map(outward, value))
    kind = type(value).__name__
    return Function(value) if kind == "_LuaFunction" else Opaque(value) if kind.startswith("_Lua") else value


def inward(value):
    if type(value) is tuple:
        return tuple(map(inward, value))
    if isinstance(value, Opaque):
        return value._value
    return (lambda *args: inward(value(*map(outward, args)))) if callable(value) else value


@pytest.fixture
def wrapped(monkeypatch):
    """A runtime that has the interface and nothing else, while the default one cannot be had."""

    class Wrapped:
        closed = 0

        def __init__(self):
            state = LupaState()
            self.function = lambda source: Function(state.function(source))

        def close(self):
            Wrapped.closed += 1

    monkeypatch.delattr(lupa_state, "LupaState")
    return Wrapped


@pytest.mark.parametrize("probed", [False, True])
def test_examples_pass_on_a_runtime_that_has_only_the_interface(wrapped, probed):
    runner, lines = Runner(jobs=1), []
    probe = Probe(on_line=lambda *line: lines.append(line)) if probed else None
    engine = replace(runner.backend, lua=wrapped, probe=probe)
    examples = collect([_bundled.EXAMPLES / "duels", _bundled.DOCS / "errors"]).examples[::8]
    for example in examples:
        result = Session(example, engine, runner.catalog).run()
        assert not result.failure, describe_failure(result)
    assert wrapped.closed == len(examples) > 20
    assert bool(lines) == probed


def test_a_text_is_checked_on_the_runtime_that_is_passed_in_or_set(wrapped):
    assert syntax_error(b"local x =", wrapped).startswith(":1: ")
    assert runnable_lines(b"\nf()", wrapped) == {2}
    lua.set_default_runtime(wrapped)
    try:
        assert syntax_error(b"local x") is None
    finally:
        lua.set_default_runtime(None)


def test_lupa_is_imported_only_once_it_is_chosen():
    program = (
        "import sys, ygodoc._backends.embedded, ygodoc._runner.duel.session, ygoengine.duel\n"
        "from ygoengine.host import lines, syntax\n"
        "assert 'lupa' not in sys.modules\n"
        "syntax.syntax_error(b'')\n"
        "assert 'lupa' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def test_closing_frees_a_state_that_python_still_refers_to(no_collector):
    class Held:
        pass

    state, held = LupaState(), Held()
    keep = state.function(
        b"function(x) kept, getmetatable('').kept = x, x return function() return x end end"
    )(held)
    gone = weakref.ref(held)
    del held
    assert gone() is keep()
    state.close()
    assert gone() is None
    state.close()


def test_closing_a_duel_frees_what_its_scripts_kept(no_collector):
    finalized = []
    environment = Environment(lambda code: None, lambda name: None, finalized.append, print)
    duel = Runner(jobs=1).backend.create(environment)
    duel.run_script("=big", b"kept = setmetatable({}, {__gc=function() print('freed') end})")
    assert finalized == []
    duel.close()
    assert finalized == [b"freed"]
