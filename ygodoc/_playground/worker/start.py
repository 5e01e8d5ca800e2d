"""What web/worker.js calls, once."""

import gc
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ygodoc._checker.rules import all_rules
from ygodoc._playground.worker.service import Service
from ygodoc._playground.worker.wasm_lua import wasm_runtime
from ygoengine.lua import LuaFunction, set_default_runtime

_IMPORTED_LATE = (
    "ygoengine.duel",
    "jinja2.debug",
    "encodings.cp437",
    "importlib.resources.readers",
    "importlib.readers",
)


def start(bridge: Any, library_json: str) -> tuple[Callable[[str], str], LuaFunction]:
    """The function that answers a request, and the one for the bridge."""
    runtime, dispatch = wasm_runtime(bridge)
    set_default_runtime(runtime)
    service = Service(library_json)
    import_module("ygoengine.duel")
    gc.freeze()  # The worker has kept the collector off, since all that was made so far stays.
    gc.enable()
    return service.answer, dispatch


def import_everything() -> None:
    """Also what a request would import only when it needs it."""
    all_rules()
    for name in _IMPORTED_LATE:
        import_module(name)
