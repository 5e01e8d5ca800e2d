"""Packs the running ygodoc into a wheel, from which a project's CI or a site's reader installs this version.

The address that ygodoc was installed from will not do. Installers drop a URL's password, so a private
repository looks like a public one, and in a registry the bare name could be a stranger's package.
"""

import base64
import csv
import hashlib
import io
import tomllib
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import ygoengine
from ygodoc import _bundled
from ygodoc._digests import digest, digest_of_files
from ygodoc._faults import UsageError
from ygodoc._files import files_below
from ygodoc._translation import layout

_PACKAGE = Path(__file__).resolve().parents[1]
_TAG = "py3-none-any"
_WHEEL_FILE = f"Wheel-Version: 1.0\nGenerator: ygodoc\nRoot-Is-Purelib: true\nTag: {_TAG}\n"


@dataclass(frozen=True, slots=True)
class Wheel:
    name: str
    content: bytes


@cache
def running_wheel() -> Wheel:
    """For a command that is over before ygodoc's files can change. Raises UsageError or OSError."""
    return Wheel(wheel_name(), packed_wheel())


@cache
def wheel_name() -> str:
    """pip reads the version from it, and refuses any other name. Raises UsageError or OSError."""
    version, _ = _metadata()
    return f"ygodoc-{version}-{_TAG}.whl"


def wheel_digest() -> str:
    """It changes whenever the wheel would, and is much quicker to make. Raises UsageError or OSError."""
    paths = dict(_package_files())
    # There are hundreds of catalogues, which an English site has no other reason to read.
    saved = [(name, path.stat().st_size, path.stat().st_mtime_ns) for name, path in _catalogues()]
    return digest(_metadata(), list(paths), digest_of_files(paths.values()), saved)


def packed_wheel() -> bytes:
    """Needs no network, and the same files give the same bytes. Raises UsageError or OSError."""
    version, metadata = _metadata()
    info = f"ygodoc-{version}.dist-info"
    files = {name: path.read_bytes() for name, path in sorted([*_package_files(), *_catalogues()])}
    files |= {f"{info}/{name}": content for name, content in sorted(metadata.items())}
    files[f"{info}/WHEEL"] = _WHEEL_FILE.encode()
    files[f"{info}/RECORD"] = _record(files, f"{info}/RECORD")
    return _zipped(files)


def _package_files() -> Iterator[tuple[str, Path]]:
    """Each file with its name in the wheel, laid out as pyproject.toml says."""
    folders = {"ygodoc": _PACKAGE, "ygoengine": Path(ygoengine.__file__).parent}
    if _bundled.ROOT != _PACKAGE:
        folders |= {
            f"ygodoc/{data.name}": data for data in (_bundled.APIDEF, _bundled.DOCS, _bundled.EXAMPLES)
        }
    for prefix, folder in folders.items():
        root = folder.resolve()
        for path in files_below(root, ""):
            yield f"{prefix}/{path.relative_to(root).as_posix()}", path


def _catalogues() -> Iterator[tuple[str, Path]]:
    """`files_below` leaves them out."""
    for prefix, locales in (("locales", layout.OWN_LOCALES), ("docs/locales", layout.SITE_LOCALES)):
        for path in layout.catalogues_in(locales):
            yield f"ygodoc/{prefix}/{path.relative_to(locales).as_posix()}", path


def _metadata() -> tuple[str, dict[str, bytes]]:
    return _installed_metadata() if _bundled.ROOT == _PACKAGE else _checkout_metadata()


def _installed_metadata() -> tuple[str, dict[str, bytes]]:
    """The version and the `.dist-info` files, less the installer's own, which name paths and addresses."""
    for installed in distributions(name="ygodoc"):
        texts = {name: installed.read_text(name) for name in ("METADATA", "entry_points.txt")}
        for licence in installed.metadata.get_all("License-File", []):
            texts[f"licenses/{licence}"] = installed.read_text(f"licenses/{licence}")
        if texts["METADATA"]:
            return installed.version, {name: text.encode() for name, text in texts.items() if text}
    raise UsageError(f"The ygodoc in {_PACKAGE} has lost its `.dist-info` folder. Install ygodoc again.")


def _checkout_metadata() -> tuple[str, dict[str, bytes]]:
    """The same from pyproject.toml, because an editable install's metadata is as old as the install."""
    project = tomllib.loads((_bundled.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    files = {f"licenses/{name}": (_bundled.ROOT / name).read_bytes() for name in project["license-files"]}
    files["METADATA"] = "".join(f"{field}: {value}\n" for field, value in _fields(project)).encode()
    files["entry_points.txt"] = "".join(f"{line}\n" for line in _entry_points(project)).encode()
    return project["version"], files


def _fields(project: dict[str, Any]) -> list[tuple[str, str]]:
    return [
        ("Metadata-Version", "2.4"),
        ("Name", project["name"]),
        ("Version", project["version"]),
        ("Summary", project["description"]),
        ("License-Expression", project["license"]),
        *(("License-File", name) for name in project["license-files"]),
        ("Requires-Python", project["requires-python"]),
        *(("Requires-Dist", requirement) for requirement in project["dependencies"]),
    ]


def _entry_points(project: dict[str, Any]) -> Iterator[str]:
    for group, points in {"console_scripts": project["scripts"], **project["entry-points"]}.items():
        yield f"[{group}]"
        yield from (f"{name} = {target}" for name, target in points.items())


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        checksum = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={checksum}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A fixed date, system and mode, so that neither the clock nor Windows changes the bytes.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
