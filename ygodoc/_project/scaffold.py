"""Makes a project, new or around a pack, from `template/`, and upgrades the ygodoc that its CI installs."""

import json
import re
from contextlib import suppress
from pathlib import Path

from ygodoc._faults import UsageError
from ygodoc._files import MAX_TEXT_BYTES, listed, read_bytes, write_file
from ygodoc._project.adoption import docs_folder, settings_text
from ygodoc._project.pack_settings import pack_name
from ygodoc._project.settings import FILE_NAME
from ygodoc._project.survey import Survey
from ygodoc._project.wheel import running_wheel

WHEEL_FOLDER = ".github/ygodoc-wheel"
_TEMPLATE = Path(__file__).parent / "template"
# A folder that is already in use may have these, and the project works with whatever they hold.
_OPTIONAL = (".gitignore", ".luarc.json", "README.md")
_WORKFLOW = ".github/workflows/cards.yml"
_SAMPLES = ("README.md", "cards.yaml", "script/", "duels/", "docs/guide.md")
_HOME_OF_A_PACK = "# {title}\n\n```{{pack-cards}}\n```\n"
_REQUIREMENTS = "requirements.txt"
# What a folder's own requirements.txt asks for is none of the workflow's business.
_SEPARATE_REQUIREMENTS = "requirements-ygodoc.txt"
_YGODOC_REQUIREMENT = re.compile(
    rb"^(\xef\xbb\xbf)?(?:ygodoc *@ *\S+|[^#\s]*\bygodoc-[^/\s]+\.whl)", re.MULTILINE
)
_PLACEHOLDER = re.compile(r"@(\w+)@")


def create_project(folder: Path, title: str, found: Survey | None = None) -> tuple[list[str], list[str]]:
    """The names of the files written, and of those kept. On a UsageError nothing has changed.

    Around a pack that was `found` in the folder, it has no sample card.
    """
    made: list[Path] = []
    try:
        optional = (*_OPTIONAL, _REQUIREMENTS, *([_WORKFLOW] if found else []))
        kept = [name for name in optional if _is_taken(folder / name)]
        requirements = _SEPARATE_REQUIREMENTS if _REQUIREMENTS in kept else _REQUIREMENTS
        title = " ".join(title.split()) or "My cards"
        files = _contents(title, requirements)
        if found:
            files = _around_pack(files, folder, title, found)
        written = [name for name in files if name not in kept]
        _refuse_clashes(folder, [name for name in written if _is_taken(folder / name)])
        for name in written:
            _create(folder / name, files[name], made)
    except BaseException as error:
        _remove(made)
        if isinstance(error, OSError):
            raise UsageError(
                f"{error.filename or folder}: {error.strerror}. Nothing was written. Choose another folder."
            ) from None
        raise
    return written, kept


def upgrade_project(folder: Path) -> list[str]:
    """Makes the project's CI install the running ygodoc. Gives the names of the files that changed."""
    if not (folder / FILE_NAME).is_file():
        raise UsageError(f"{folder} is not a project: it has no {FILE_NAME}. Name the folder that has.")
    requirements = _SEPARATE_REQUIREMENTS if (folder / _SEPARATE_REQUIREMENTS).exists() else _REQUIREMENTS
    try:
        old = read_bytes(folder / requirements, MAX_TEXT_BYTES) if (folder / requirements).exists() else b""
        files = {name: text for name, text in _contents("", requirements).items() if WHEEL_FOLDER in name}
        files[requirements] = _with_wheel(old, folder / requirements)
        changed = [name for name, content in files.items() if not _holds(folder / name, content)]
        for name in changed:
            write_file(folder / name, files[name])
        for wheel in sorted((folder / WHEEL_FOLDER).glob("ygodoc-*.whl")):
            if wheel.name != running_wheel().name:
                wheel.unlink()
                changed.append(f"{WHEEL_FOLDER}/{wheel.name}")
    except OSError as error:
        raise UsageError(f"{error.filename or folder}: {error.strerror}. Mend that, and try again.") from None
    return changed


def lines_to_ignore(gitignore: Path) -> list[str]:
    """The lines of a new project's .gitignore that this one lacks."""
    present = set()
    with suppress(OSError):
        present = {line.strip(b"/") for line in gitignore.read_bytes().split()}
    wanted = (_TEMPLATE / "dot-gitignore.in").read_text(encoding="utf-8").split()
    return [line for line in wanted if line.strip("/").encode() not in present]


def _around_pack(files: dict[str, bytes], folder: Path, title: str, found: Survey) -> dict[str, bytes]:
    docs = docs_folder(folder)
    files = {name: content for name, content in files.items() if not name.startswith(_SAMPLES)}
    files[FILE_NAME] = settings_text(found, folder.resolve(), docs).encode()
    files["docs/index.md"] = _HOME_OF_A_PACK.format(title=_as_markdown(title)).encode("utf-8", "replace")
    return {re.sub("^docs/", f"{docs}/", name): content for name, content in files.items()}


def _as_markdown(title: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>#&$~]", r"\\\g<0>", title)


def _with_wheel(requirements: bytes, path: Path) -> bytes:
    """The requirements, with the line for ygodoc naming the running wheel."""
    line = f"./{_wheel_path()}"
    if not requirements.strip():
        return f"{line}\n".encode()
    if not _YGODOC_REQUIREMENT.search(requirements):
        raise UsageError(f"{path} has no line for ygodoc. Add `{line}`, save it as UTF-8, and try again.")
    return _YGODOC_REQUIREMENT.sub(lambda match: (match[1] or b"") + line.encode(), requirements)


def _wheel_path() -> str:
    return f"{WHEEL_FOLDER}/{running_wheel().name}"


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _is_taken(path: Path) -> bool:
    """In any letter case, because a clone on Windows could not hold both."""
    return (
        path.exists()
        or path.is_symlink()
        or path.name.lower() in (each.name.lower() for each in listed(path.parent))
    )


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


def _contents(title: str, requirements: str) -> dict[str, bytes]:
    """Templates end in `.in` and spell a leading dot `dot-`, so that no tool takes one for the real thing."""
    title = title.encode("utf-8", "replace").decode()  # A folder's name need not be valid Unicode.
    values = {
        "markdown_title": _as_markdown(title),
        "pack_name": json.dumps(pack_name(title), ensure_ascii=False),
        "python_title": json.dumps(title, ensure_ascii=False),
        "requirements": requirements,
        "wheel": _wheel_path(),
    }
    files = {_wheel_path(): running_wheel().content}
    for path in _TEMPLATE.rglob("*.in"):
        name = path.relative_to(_TEMPLATE).as_posix().removesuffix(".in").replace("dot-", ".")
        text = _PLACEHOLDER.sub(lambda match: values[match[1]], path.read_text(encoding="utf-8"))
        files[requirements if name == _REQUIREMENTS else name] = text.encode()
    return dict(sorted(files.items()))
