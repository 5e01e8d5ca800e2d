"""A host that reports to a `Probe`. It is a subclass so that a duel without one pays nothing."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from ygoengine import constants as k
from ygoengine.host.compiler import compile_own_file
from ygoengine.host.runtime import LuaHost
from ygoengine.interface import HELPER_SCRIPTS, Environment
from ygoengine.lua import LuaRuntime
from ygoengine.probe import Callback, Probe, Tracer
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.group import Group
from ygoengine.records.scripts import DroppedCallback, Function

_ResultT = TypeVar("_ResultT")
_SCRIPT = re.compile(rb"\./script/([\w.-]+\.lua)")
_EVENT_ARGUMENTS = range(2, 8)
_CHK = 8


class ProbedLuaHost(LuaHost):
    def __init__(
        self, lua: LuaRuntime, environment: Environment, time_limit: float | None, probe: Probe
    ) -> None:
        super().__init__(lua, environment, time_limit)
        self._probe = probe
        self._initializing: Card | None = None
        chunk = compile_own_file(lua, "probed_runtime.lua")
        self._bridge["locate"] = self._bridge["debug_with"](
            chunk, probe.on_line and self._note_line, _is_card_script
        )

    def _note_line(self, chunk: bytes, line: int) -> None:
        if self._probe.on_line:
            self._probe.on_line(chunk.rpartition(b"/")[2].decode(), line)

    def initialize(self, card: Card, code: int) -> None:
        self._initializing = card
        super().initialize(card, code)
        self._initializing = None

    def test(self, function: Function | None, *args: object) -> bool:
        return function is None or self._traced(super().test, function, args)

    def number(self, function: Function, *args: object) -> int:
        return self._traced(super().number, function, args)

    def numbers(self, function: Function, *args: object) -> tuple[int, ...]:
        return self._traced(super().numbers, function, args)

    def perform(self, function: Function, *args: object) -> int:
        return self._traced(super().perform, function, args, acts=True)

    def _traced(
        self, call: Callable[..., _ResultT], function: Function, args: tuple[object, ...], acts: bool = False
    ) -> _ResultT:
        tracer = self._probe.tracer
        callback = self._callback(tracer, function, args, acts) if tracer and args else None
        if tracer is None or callback is None:
            return call(function, *args)
        tracer.enter(callback)
        try:
            result = call(function, *args)
        except DroppedCallback:
            tracer.leave("")
            raise
        is_ignored = callback.role == "initial_effect" or (acts and not result)
        tracer.leave("" if is_ignored else _shown(tracer, result))
        return result

    def _callback(
        self, tracer: Tracer, function: Function, args: tuple[object, ...], acts: bool
    ) -> Callback | None:
        """None for a filter or another function that no effect holds."""
        subject = args[0]
        if isinstance(subject, Card) and subject is self._initializing:
            role = "initial_effect"
            card = subject
            self._initializing = None
        elif isinstance(subject, Effect) and (role := _role(subject, function)):
            card = subject.handler
        else:
            return None
        chunk, line, parameters = self._bridge["locate"](function)
        named = _arguments_worth_showing(subject, role, parameters.decode().split(), args)
        return Callback(
            role,
            tracer.card_name(card.data.code) if card.data.code else "",
            chunk.decode(errors="replace").lstrip("=").removeprefix("./script/"),
            line,
            tuple((name, _shown(tracer, value)) for name, value in named),
            acts,
        )


def _is_card_script(chunk: bytes) -> bool:
    script = _SCRIPT.fullmatch(chunk)
    return script is not None and script[1].decode() not in HELPER_SCRIPTS


def _role(effect: Effect, function: Function) -> str:
    held = {
        "condition": effect.condition,
        "cost": effect.cost,
        "target": effect.target,
        "value": effect.value_function,
        "operation": effect.operation,
    }
    return next((role for role, each in held.items() if each is function), "")


def _arguments_worth_showing(
    subject: Card | Effect, role: str, names: list[str], args: tuple[object, ...]
) -> Iterator[tuple[str, object]]:
    """Without the effect itself, what is nil, and the event of an effect that answers none."""
    is_action = isinstance(subject, Effect) and subject.type & k.EFFECT_TYPE_ACTIONS and role != "value"
    has_no_event = is_action and isinstance(subject, Effect) and subject.code in (0, k.EVENT_FREE_CHAIN)
    for index, value in enumerate(args):
        if not index or value is None or (has_no_event and index in _EVENT_ARGUMENTS):
            continue
        if index < len(names):
            yield names[index], value
        elif is_action and index == _CHK:  # Forgetting to take it is a mistake that a trace should show.
            yield "chk", value


def _shown(tracer: Tracer, value: object) -> str:
    match value:
        case Card():
            return f"<{tracer.card_name(value.data.code)}>"
        case Group():
            return "{" + ", ".join(tracer.card_name(card.data.code) for card in value.ordered) + "}"
        case Effect():
            code = value.handler.data.code
            return f"<effect of {tracer.card_name(code)}>" if code else "<effect>"
        case tuple():
            return ", ".join(_shown(tracer, each) for each in value)
        case bytes():
            return f'"{value.decode(errors="replace")}"'
        case int() | float():
            return str(value).lower()
    return "<Lua value>"
