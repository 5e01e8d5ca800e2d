"""Runs inside Pyodide as a site is built. It compiles what the worker imports, for a quick start."""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

from ygodoc._cards.archive import zipped
from ygodoc._playground.worker.start import import_everything

_LARGE_BYTES = 25_000
_NEVER_CHECKED = (1).to_bytes(4, "little")


def write_archives(sources: str, output: str) -> None:
    """The rest of the standard library stays source, without its unused packages and large modules."""
    import_everything()
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    paths = sorted(path for path in Path(sources).rglob("*") if path.is_file() and path.suffix != ".pyc")
    own = (_compiled(path.relative_to(sources).as_posix(), path.read_bytes()) for path in paths)
    Path(output, "python.zip").write_bytes(zipped(dict(own)))

    library = next(path for path in sys.path if path.endswith(".zip"))
    files: dict[str, bytes] = {}
    with zipfile.ZipFile(library) as packed:
        for name in packed.namelist():
            package, _, inner = name.partition("/")
            if f"{library}/{name}" in loaded:
                files.update([_compiled(name, packed.read(name))])
            elif (package in sys.modules or not inner) and 0 < packed.getinfo(name).file_size < _LARGE_BYTES:
                files[name] = packed.read(name)
    Path(output, "python_stdlib.zip").write_bytes(zipped(files))


def _compiled(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True)
    return f"{name}c", MAGIC_NUMBER + _NEVER_CHECKED + source_hash(content) + marshal.dumps(code)
