"""What web/worker.js calls, once."""

import gc
from collections.abc import Callable
from gettext import GNUTranslations
from importlib import import_module
from io import BytesIO
from typing import Any

from ygodoc._checker.rules import all_rules
from ygodoc._messages import ENGLISH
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


def start(bridge: Any, library_json: str, messages: Any) -> tuple[Callable[[str], str], LuaFunction]:
    """The function that answers a request, and the one for the bridge.

    `messages` is an ArrayBuffer with the compiled catalogue of the page's language. English has none.
    """
    runtime, dispatch = wasm_runtime(bridge)
    set_default_runtime(runtime)
    translations = GNUTranslations(BytesIO(messages.to_bytes())) if messages else ENGLISH
    service = Service(library_json, translations)
    import_module("ygoengine.duel")
    gc.freeze()  # The worker has kept the collector off, since all that was made so far stays.
    gc.enable()
    return service.answer, dispatch


def import_everything() -> None:
    """Also what a request would import only when it needs it."""
    all_rules()
    for name in _IMPORTED_LATE:
        import_module(name)
