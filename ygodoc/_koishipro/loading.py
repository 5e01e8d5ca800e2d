"""Starts a duel as KoishiPro does, on either backend.

Its loaders are in loading.lua. They ask for each file through `Debug.Message`, so that a library comes from
the same reader as a card's script, and never from the disk.
"""

import codecs
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from ygodoc._koishipro.libraries import library_name
from ygoengine.errors import UnsupportedError
from ygoengine.hosts import KOISHIPRO_CONSTANTS, Host
from ygoengine.interface import HELPER_SCRIPTS, TOOL_CHUNKS, Backend, Environment

_REQUEST = b"\3ygodoc "
_NEEDS_ESCAPE = re.compile(rb'[\\"\n\r\0]')
_PRELOAD = b'local f = Auxiliary and Auxiliary.PreloadUds if type(f) == "function" then f() end'


def start_duel(host: Host, create: Callable[[Environment], Backend], environment: Environment) -> Backend:
    return _Loading(create, environment).backend if host == "koishipro" else create(environment)


class _Loading:
    def __init__(self, create: Callable[[Environment], Backend], environment: Environment) -> None:
        self._environment = environment
        self._has_preloaded = False
        # The helper library may use the loaders, so it waits for them.
        self.backend = create(
            replace(
                environment,
                read_script=lambda name: b"--" if name in HELPER_SCRIPTS else environment.read_script(name),
                on_message=self._on_message,
                before_play=self._preload,
            )
        )
        try:
            self.backend.run_script(f"{TOOL_CHUNKS}/koishipro.lua", _loaders())
            for name in HELPER_SCRIPTS:
                self._run(name)
        except BaseException:
            self.backend.close()
            raise

    def _on_message(self, message: bytes) -> None:
        if not message.startswith(_REQUEST):
            self._environment.on_message(message)
            return
        request, _, argument = message.removeprefix(_REQUEST).decode("utf-8", "replace").partition(" ")
        if request == "preload":
            self._preload()
        elif request == "preloads-itself":
            self._has_preloaded = True
        elif request == "lacks":
            raise UnsupportedError(f"KoishiPro's {argument} is not supported by ygodoc.")
        else:
            self.backend.run_script(TOOL_CHUNKS, b"_YGODOC_LOADED(%b)" % self._load(request, argument))

    def _load(self, loader: str, argument: str) -> bytes:
        """As Lua: the file's name, and whether it ran or else its text. Nothing if it is out of reach."""
        name = library_name(loader, argument)
        if name is None:
            return b""
        if loader == "LoadScript":
            outcome = b"true" if self._run(name) else b"false"
        else:
            source = self._environment.read_script(name)
            outcome = b"nil" if source is None else _quoted(source.removeprefix(codecs.BOM_UTF8))
        return b"%b,%b" % (_quoted(name.encode()), outcome)

    def _run(self, name: str) -> bool:
        source = self._environment.read_script(name)
        return source is not None and self.backend.run_script(f"./script/{name}", source or b"--")

    def _preload(self) -> None:
        if not self._has_preloaded:
            self._has_preloaded = True
            self.backend.run_script(TOOL_CHUNKS, _PRELOAD)


def _quoted(text: bytes) -> bytes:
    return b'"%b"' % _NEEDS_ESCAPE.sub(lambda found: b"\\%03d" % found[0][0], text)


@cache
def _loaders() -> bytes:
    constants = "".join(f"\n{name} = {value}" for name, value in KOISHIPRO_CONSTANTS.items())
    return Path(__file__).with_name("loading.lua").read_bytes() + constants.encode()
