"""Makes a new project from the files in `template/`."""

import json
import re
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

from ygodoc._faults import UsageError
from ygodoc._project.settings import FILE_NAME

_TEMPLATE = Path(__file__).parent / "template"
# A folder that is already in use may have these, and the project works with whatever they hold.
_OPTIONAL = (".gitignore", ".luarc.json", "README.md", "requirements.txt")
_PLACEHOLDER = re.compile(r"@(\w+)@")


def create_project(folder: Path, title: str) -> tuple[list[str], list[str]]:
    """The names of the files written, and of those kept. On a UsageError nothing has changed."""
    files = _contents(" ".join(title.split()) or "My cards")
    made: list[Path] = []
    try:
        present = [name for name in files if (folder / name).exists() or (folder / name).is_symlink()]
        _refuse_clashes(folder, [name for name in present if name not in _OPTIONAL])
        for name in files.keys() - present:
            _create(folder / name, files[name], made)
    except BaseException as error:
        _remove(made)
        if isinstance(error, OSError):
            raise UsageError(
                f"{error.filename or folder}: {error.strerror}. Nothing was written. Choose another folder."
            ) from None
        raise
    return [name for name in files if name not in present], present


def _refuse_clashes(folder: Path, names: list[str]) -> None:
    if FILE_NAME in names:
        raise UsageError(f"{folder} is already a project: it has {FILE_NAME}. Choose another folder.")
    if names:
        raise UsageError(
            f"{folder} already has {', '.join(names)}. Nothing was written. "
            "Make the project in a new folder, and copy over what you want."
        )


def _create(path: Path, content: bytes, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.exists():
            parent.mkdir()
            made.append(parent)
    with path.open("xb") as file:
        made.append(path)
        file.write(content)


def _remove(made: list[Path]) -> None:
    for path in reversed(made):
        with suppress(OSError):
            if path.is_dir():
                path.rmdir()
            else:
                path.unlink()


def _contents(title: str) -> dict[str, bytes]:
    """Templates end in `.in` and spell a leading dot `dot-`, so that no tool takes one for the real thing."""
    title = title.encode("utf-8", "replace").decode()  # A folder's name need not be valid Unicode.
    values = {
        "markdown_title": re.sub(r"[\\`*_{}\[\]<>#&$~]", r"\\\g<0>", title),
        "python_title": json.dumps(title, ensure_ascii=False),
        "requirement": _requirement(),
    }
    files = {}
    for path in _TEMPLATE.rglob("*.in"):
        name = path.relative_to(_TEMPLATE).as_posix().removesuffix(".in").replace("dot-", ".")
        text = _PLACEHOLDER.sub(lambda match: values[match[1]], path.read_text(encoding="utf-8"))
        files[name] = text.encode()
    return dict(sorted(files.items()))


def _requirement() -> str:
    """How CI gets this same ygodoc. Never by name: in a registry, that could be a stranger's package."""
    try:
        installed = distribution("ygodoc")
    except PackageNotFoundError:
        return "# Put the path of ygodoc's wheel here."
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url, source = urlsplit(origin.get("url", "")), origin.get("vcs_info")
    if source and url.scheme == "https":
        host = url.netloc.rpartition("@")[2]
        return f"ygodoc @ {source['vcs']}+https://{host}{url.path}@{source['commit_id']}"
    return f"./ygodoc-{installed.version}-py3-none-any.whl"
