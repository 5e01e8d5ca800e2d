"""One Lua state, and the calls into it."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from types import MethodType
from typing import Any, NoReturn

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import N_, LimitError, OvertimeError, ScriptError
from ygoengine.host.compiler import compile_own, compile_own_file, compile_script
from ygoengine.host.lines import tail_call_lines
from ygoengine.host.wrappers import wrapper_source
from ygoengine.interface import HELPER_SCRIPTS, MESSAGE_LIMIT, TOOL_CHUNKS, Environment
from ygoengine.lua import LuaFunction, LuaRuntime
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.group import Group
from ygoengine.records.scripts import Function
from ygoengine.signatures import Api

_CARD, _GROUP, _EFFECT, _LOST_GROUP = 1, 2, 3, 4  # As bridge.lua numbers them.
_RUN_BYTECODE = b"function(chunk, ...) return load(chunk, nil, 'b')(...) end"
_TOO_DEEP = "C stack overflow"
_ARGUMENTS_PER_CALL = 1000  # Lua's stack is limited.
_LIBRARIES = tuple(name.encode() for name in (TOOL_CHUNKS, *(f"./script/{name}" for name in HELPER_SCRIPTS)))
_FRAME = re.compile(r'^\t(\[string "(.*)"\]:(\d+)): in ', re.MULTILINE)


def _is_library(chunk: bytes) -> bool:
    return chunk.startswith(_LIBRARIES)


@lru_cache(maxsize=4)
def _wrappers(lua: LuaRuntime, api: Api) -> bytes:
    return compile_own(lua, wrapper_source(api.signatures))


class LuaHost:
    """Implements `Scripts`.

    A Python exception inside a binding has to cross Lua frames, where `pcall` could swallow it. So it is
    latched, Lua is unwound with an error that nothing catches, and the exception is raised again outside.
    """

    def __init__(self, lua: LuaRuntime, environment: Environment, time_limit: float | None) -> None:
        self._environment = environment
        self._time_limit = time_limit
        self._deadline = time.process_time() + (time_limit or 0)
        self._failure: BaseException | None = None
        self._is_logging = True
        self._depth = 0
        self._open_checks = 0
        """The calls under way that may not act."""
        self._is_in_operation = False
        """Whether the core would be running a coroutine: a callback that may act, or a call that it made."""
        self._temporary: list[Group] = []
        self._read_only: list[Group] = []
        """Those that scripts have seen this turn."""
        self._assuming: list[Card] = []
        self._sources: dict[str, bytes] = {}
        """By name, the chunks whose tail calls were made ordinary calls."""
        self._handles: dict[object, object] = {}
        """What scripts hold for each card and effect. It passes to Lua much faster than the object does."""
        self._lua = lua
        self._state = lua()
        names_and_functions = self._state.function(_RUN_BYTECODE)(
            compile_own_file(lua, "bridge.lua"),
            self._describe,
            self._remember,
            self._has_failed,
            self._report,
            self._explain,
            self._overdue,
            self._show,
            self._crash_on_freed,
            _is_library,
        )
        self._bridge: dict[str, LuaFunction] = {
            name.decode(): function
            for name, function in zip(names_and_functions[::2], names_and_functions[1::2], strict=True)
        }
        self._test, self._number = self._bridge["test"], self._bridge["number"]
        self._search, self._measure = self._bridge["search"], self._bridge["measure"]
        if time_limit:
            self._bridge["watch_the_clock"]()

    def install(self, api: Api, bodies: Mapping[bytes, Callable[..., object]], game: object) -> None:
        """Each body is bound to `game` here, because every object that passes through Lua costs time."""
        self._bridge["install"](_wrappers(self._lua, api), lambda name: MethodType(bodies[name], game))

    def close(self) -> None:
        """Free the Lua state now. It is large, but looks small to Python's collector."""
        self._state.close()
        self._bridge.clear()
        self._handles.clear()

    # Called by bridge.lua.

    def _describe(self, thing: object) -> tuple[int | None, int]:
        if isinstance(thing, Group):
            if thing.expired:
                return _LOST_GROUP, 0
            if thing.read_only:
                self._read_only.append(thing)
            elif self._depth:
                self._temporary.append(thing)
            return _GROUP, 0
        if isinstance(thing, Card):
            return _CARD, thing.data.original_code
        return None if isinstance(thing, Effect) and thing.expired else _EFFECT, 0

    def _remember(self, thing: Card | Effect, handle: object) -> None:
        self._handles[thing] = handle

    def _has_failed(self) -> bool:
        return self._failure is not None

    def _report(self, message: bytes, traceback: bytes = b"") -> None:
        text, stack = message.decode(errors="replace"), traceback.decode(errors="replace")
        try:
            if ": stack overflow" in text:
                self._refuse_endless_tail_calls(stack)
            if self._is_logging:
                self._environment.on_error(text, stack)
        except BaseException as failure:
            self._failure = self._failure or failure

    def _refuse_endless_tail_calls(self, stack: str) -> None:
        """They overflow the stack only here, where they keep their frames. The core goes round for ever."""
        frames = _FRAME.findall(stack)
        if frames and all(
            int(line) in tail_call_lines(self._lua, self._sources.get(name, b""))
            for _, name, line in set(frames[1:])
        ):
            raise CrashError(Crash.ENDLESS_TAIL_CALL, "`return f(...)`", frames[-1][0])

    def _crash_on_freed(self, function: bytes) -> None:
        self._failure = self._failure or CrashError(Crash.FREED, function.decode(), self.place())

    def _show(self, text: bytes) -> None:
        self._environment.on_message(text[:MESSAGE_LIMIT])

    def _explain(self, function: bytes, problem: object) -> bytes | None:
        """The message for the script, or None if the duel has to stop."""
        if isinstance(problem, ScriptError):
            return str(problem).encode()
        if isinstance(problem, bytes) and not self._failure:
            return problem
        if isinstance(problem, CrashError):
            problem.blame(function.decode(), self.place())
        if isinstance(problem, RecursionError):
            problem = LimitError(N_("Scripts and rules called each other without end."))
        if isinstance(problem, BaseException):
            self._failure = self._failure or problem
        return None

    def _overdue(self, source: bytes, line: int) -> bool:
        if time.process_time() < self._deadline:
            return False
        place = f"{source.decode(errors='replace')}:{line}"
        self._failure = self._failure or OvertimeError(place, f"{self._time_limit:g}")
        return True

    # Calls into Lua.

    def _raise_failure(self) -> NoReturn:
        failure, self._failure = self._failure, None
        self._bridge["resume"]()
        assert failure is not None
        raise failure

    def _call(self, entry: LuaFunction, checks: int, function: Function, args: tuple[object, ...]) -> Any:
        handle = self._handles.get
        self._depth += 1
        self._open_checks += checks
        try:
            if len(args) == 2:  # An effect and a card, as most calls are.
                first, second = args
                result = entry(function, handle(first, first), handle(second, second))
            else:
                result = entry(function, *map(handle, args, args))
        except Exception as error:
            # The bridge catches every error but this one, which can strike before it has begun to catch.
            if _TOO_DEEP not in str(error):
                raise
            self.log(_TOO_DEEP)
            result = 0
        finally:
            self._depth -= 1
            self._open_checks -= checks
        if self._failure is not None:
            self._raise_failure()
        if not self._depth and (self._temporary or self._assuming):
            self._end_callback()
        return result

    def _end_callback(self) -> None:
        expiring = [group for group in self._temporary if not group.kept and not group.read_only]
        self._temporary.clear()
        self.free(expiring)
        self.drop_assumptions()

    def free(self, objects: Iterable[Group | Effect]) -> None:
        expiring = list(objects)
        for each in expiring:
            each.expired = True
            self._handles.pop(each, None)
        for start in range(0, len(expiring), _ARGUMENTS_PER_CALL):
            self._bridge["free"](*expiring[start : start + _ARGUMENTS_PER_CALL])

    def free_read_only_groups(self) -> None:
        self.free(self._read_only)
        self._read_only.clear()

    def free_all(self) -> None:
        self._handles.clear()
        self._bridge["free_all"]()

    def place(self) -> str:
        return bytes(self._bridge["place"]()).decode(errors="replace")

    def origin(self, made: Effect | Function) -> str:
        return bytes(self._bridge["origin"](made)).decode(errors="replace")

    @contextmanager
    def unlogged(self) -> Iterator[None]:
        was, self._is_logging = self._is_logging, False
        try:
            yield
        finally:
            self._is_logging = was

    @property
    def actions_allowed(self) -> bool:
        return not self._open_checks

    def pause(self) -> None:
        if self._open_checks:
            place = "across a C-call boundary" if self._is_in_operation else "from outside a coroutine"
            raise ScriptError(f"attempt to yield {place}")

    def act(self, body: Callable[..., object], *args: object) -> object:
        if self._open_checks:
            raise ScriptError("Action is not allowed here.")
        was, self._is_in_operation = self._is_in_operation, False
        try:
            return body(*args)
        finally:
            self._is_in_operation = was

    def test(self, function: Function | None, *args: object) -> bool:
        return function is None or self._call(self._test, 1, function, args) is True

    def search(
        self, function: Function | None, cards: list[Card], extra: tuple[object, ...], most: int | None = None
    ) -> list[Card]:
        if function is None or not cards:
            return cards[:most]
        if not self._depth:
            # Each call is then an outermost callback, whose Groups and assumptions end with it.
            return list(islice((card for card in cards if self.test(function, card, *extra)), most))
        found = self._call(self._search, 1, function, (most, len(cards), *cards, *extra))
        if not found:
            return []
        return [cards[at - 1] for at in found] if isinstance(found, tuple) else [cards[found - 1]]

    def number(self, function: Function, *args: object) -> int:
        return int(self._call(self._number, 1, function, args))

    def measure(self, function: Function, *args: object) -> int:
        return int(self._call(self._measure, 1, function, args))

    def numbers(self, function: Function, *args: object) -> tuple[int, ...]:
        results = self._call(self._bridge["numbers"], 1, function, args)
        if results is None:
            return ()
        return results if isinstance(results, tuple) else (results,)

    def perform(self, function: Function, *args: object) -> int:
        was, self._is_in_operation = self._is_in_operation, True
        try:
            return int(self._call(self._bridge["perform"], 0, function, args))
        finally:
            self._is_in_operation = was

    def log(self, message: str) -> None:
        self._report(message.encode())

    def text(self, value: object) -> bytes | None:
        text: bytes | None = self._bridge["text"](value)
        return text

    def run(self, name: str, source: bytes) -> bool:
        # Only a `return` makes a tail call, so any other chunk can load as it is.
        bytecode = compile_script(self._lua, name.encode(), source) if b"return" in source else None
        if bytecode:
            self._sources[name] = source
        self._open_checks += 1
        try:
            succeeded: bool = self._bridge["run"](bytecode, source, name.encode())
        finally:
            self._open_checks -= 1
        if self._failure is not None:
            self._raise_failure()
        return succeeded

    def load(self, file_name: str) -> None:
        source = self._environment.read_script(file_name)
        if source is not None:
            self.run(f"./script/{file_name}", source)

    def _load_class(self, code: int) -> None:
        if not self._bridge["is_new_class"](code):
            return
        if (data := self._environment.read_card(code)) and data.has_script:
            self._bridge["set_loading"](code)
            self.load(f"c{code}.lua")
            self._bridge["set_loading"](None)

    def introduce(self, card: Card) -> None:
        self._load_class(card.data.original_code)

    def initialize(self, card: Card, code: int) -> None:
        self._load_class(code)
        function = self._bridge["initial_effect"](code)
        if function is not None:
            self.test(function, card)
        elif card.status & k.STATUS_COPYING_EFFECT:
            self._report(b'"CallCodeFunction": attempt to call an error function')
        else:
            self._report(b'"CallCardFunction"(c%d.initial_effect): attempt to call an error function' % code)

    def expire_with_callback(self, group: Group) -> None:
        self._temporary.append(group)

    def assume(self, card: Card, stat: int, value: int) -> None:
        card.assumed_stat, card.assumed_value = stat, value
        self._assuming.append(card)

    def drop_assumptions(self) -> None:
        for card in self._assuming:
            card.assumed_stat = 0
        self._assuming.clear()
