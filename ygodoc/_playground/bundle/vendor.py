"""Pyodide, wasmoon and CodeMirror from npm, as files that a browser can load with no bundler."""

import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from ygodoc._digests import digest_of_files
from ygodoc._playground.bundle.tools import cached_folder, run

PYTHON_PACKAGES = ("jinja2", "markupsafe", "webencodings")
"""What the worker imports besides ygodoc. They are copied from where ygodoc is installed."""
_HERE = Path(__file__).parent
_PACKAGE_FILE = _HERE / "package.json"
# Each package of the editor is one module.
_EDITOR = {
    **{
        f"@codemirror/{name}": "dist/index.js"
        for name in ("autocomplete", "commands", "language", "lint", "state", "streamparser", "view")
    },
    "@codemirror/legacy-modes": "mode/lua.js",
    "@lezer/common": "dist/index.js",
    "@lezer/highlight": "dist/index.js",
    "@marijn/find-cluster-break": "src/index.js",
    "crelt": "index.js",
    "style-mod": "src/style-mod.js",
    "w3c-keyname": "index.js",
}
# Some servers do not know `.mjs`.
_RUNTIMES = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "wasmoon.js": "wasmoon/dist/index.js",
    "glue.wasm": "wasmoon/dist/glue.wasm",
}
_IMPORT = re.compile(rb"^((?:import|export) .* from )['\"]([\w@/-]+)['\"]", re.MULTILINE)


def installed_packages() -> Path:
    """Their `node_modules` folder. Only the first call on a machine uses the network. Raises UsageError."""

    def install(folder: Path) -> None:
        shutil.copyfile(_PACKAGE_FILE, folder / _PACKAGE_FILE.name)
        options = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--no-update-notifier")
        run("npm", "install", *options, folder=folder, purpose="fetch the playground's packages")

    return cached_folder("npm", digest_of_files([_PACKAGE_FILE]), install) / "node_modules"


def vendor_files(packages: Path) -> Iterator[tuple[str, bytes]]:
    for name, path in _RUNTIMES.items():
        yield name, (packages / path).read_bytes()
    for package, path in _EDITOR.items():
        source = (packages / package / path).read_bytes()
        yield _file_of(package), _IMPORT.sub(_relative_import, source)


def pyodide_lock(packages: Path) -> dict[str, object]:
    """Pyodide wants a list of the packages that it may fetch. There are none."""
    return {"info": json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())["info"], "packages": {}}


def licences(packages: Path) -> bytes:
    """Those of all that the playground carries. The npm packages lack three, which are kept here."""
    versions = json.loads(_PACKAGE_FILE.read_bytes())["dependencies"]
    pyodide = f"Pyodide {versions['pyodide']}, unchanged. Its source is at https://github.com/pyodide/pyodide"
    texts = {
        pyodide: (_HERE / "licences/pyodide.txt").read_bytes(),
        "Python, inside Pyodide. Parts of its library are compiled or left out": (
            _HERE / "licences/python.txt"
        ).read_bytes(),
        "Lua, inside wasmoon": (_HERE / "licences/lua.txt").read_bytes(),
    }
    for name in ("wasmoon", *_EDITOR):
        texts[f"{name} {versions[name]}"] = (packages / name / "LICENSE").read_bytes()
    for name in (*PYTHON_PACKAGES, "ygodoc"):
        package = distribution(name)
        files = [file for file in package.files or () if "-info/" in str(file) and "LICENSE" in file.name]
        stated = f"Under the licence {package.metadata['License']}.".encode()
        texts[f"{name} {package.version}"] = (
            b"\n".join(file.read_binary() for file in sorted(files)) or stated
        )
    rule = b"=" * 79
    return b"".join(
        b"%b\n%b\n%b\n\n%b\n\n" % (rule, name.encode(), rule, text) for name, text in texts.items()
    )


def _file_of(package: str) -> str:
    return package.removeprefix("@").replace("/", "-") + ".js"


def _relative_import(match: re.Match[bytes]) -> bytes:
    return b"%b'./%b'" % (match[1], _file_of(match[2].decode()).encode())
