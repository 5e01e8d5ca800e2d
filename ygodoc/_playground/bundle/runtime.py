"""All of the playground's files that are the same for every site and language."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from ygodoc._bundled import PACKAGE
from ygodoc._cards.archive import zipped
from ygodoc._digests import digest, digest_of_files
from ygodoc._playground.bundle import vendor
from ygodoc._playground.bundle.tools import cached_folder, run

LIBRARY = "library.json"
MESSAGES = "messages.mo"
_HERE = Path(__file__).parent
_SUFFIXES = (".py", ".lua", ".html")
# These need libraries that the browser lacks, or are not code.
_LEFT_OUT = (
    "_cli",
    "_compare",
    "_definition",
    "_drift",
    "_export",
    "_playtest",
    "_random_duels",
    "_site",
    "_yaml",
)
_DATA = ("apidef", "docs", "examples")
_FETCHED_BY_THE_WORKER = (
    "vendor/pyodide.asm.wasm",
    "vendor/python_stdlib.zip",
    "vendor/glue.wasm",
    "python.zip",
)


def prepare_runtime() -> None:
    """Fetches and compiles what is not in the user's cache yet. Raises UsageError."""
    _compiled_python(vendor.installed_packages())


def runtime_files() -> dict[str, bytes]:
    """By path from the playground's folder. Raises UsageError."""
    packages = vendor.installed_packages()
    compiled = _compiled_python(packages)
    return {
        **{path.name: path.read_bytes() for path in sorted((_HERE.parent / "web").iterdir())},
        **{f"vendor/{name}": content for name, content in vendor.vendor_files(packages)},
        "vendor/python_stdlib.zip": (compiled / "python_stdlib.zip").read_bytes(),
        "python.zip": (compiled / "python.zip").read_bytes(),
        "licences.txt": vendor.licences(packages),
    }


def manifest(runtime: Mapping[str, bytes], own: Mapping[str, bytes]) -> bytes:
    """Tells the worker how much there is to download, and whether the copies that it has kept are current.

    `own` are the files that it needs of one site in one language.
    """
    files = {name: runtime[name] for name in _FETCHED_BY_THE_WORKER} | dict(own)
    listed = {
        name: {"size": len(content), "digest": sha256(content).hexdigest()[:16], "isRuntime": name not in own}
        for name, content in files.items()
    }
    return json.dumps({"files": listed, "lock": vendor.pyodide_lock(vendor.installed_packages())}).encode()


def _compiled_python(packages: Path) -> Path:
    sources = dict(_python_sources())
    script = _HERE / "compile.mjs"

    def compile_into(folder: Path) -> None:
        archive = folder / "sources.zip"
        archive.write_bytes(zipped({name: path.read_bytes() for name, path in sources.items()}))
        run("node", script, packages, folder=folder, purpose="compile ygodoc for the browser")
        archive.unlink()

    version = digest(packages.parent.name, list(sources), digest_of_files([script, *sources.values()]))
    return cached_folder("python", version, compile_into)


def _python_sources() -> Iterator[tuple[str, Path]]:
    for package in ("ygodoc", "ygoengine", *vendor.PYTHON_PACKAGES):
        spec = find_spec(package)
        assert spec and spec.origin
        folder = Path(spec.origin).resolve().parent
        skipped = (*_LEFT_OUT, *_DATA) if folder == PACKAGE else ()
        for part in sorted(each for each in folder.iterdir() if each.name not in skipped):
            for path in sorted(part.rglob("*")) if part.is_dir() else [part]:
                if path.suffix in _SUFFIXES:
                    yield path.relative_to(folder.parent).as_posix(), path
