"""Finds a project and reads its `ygodoc.yaml`. The format is in docs/manual/projects.md."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from ygodoc import _bundled
from ygodoc._faults import Fault, FaultyFileError, UsageError, did_you_mean
from ygodoc._files import files_below
from ygodoc._limits import DEFAULT_SECONDS, LONGEST_SECONDS
from ygodoc._project.pack_settings import PackSettings, pack_problems, read_pack_settings
from ygodoc._project.paths import items, located, path_problem
from ygoengine.hosts import Host

if TYPE_CHECKING:
    from ygodoc._cards.card import Card

FILE_NAME = "ygodoc.yaml"
FORMAT = 1
_CARD_FILE = "cards.yaml"
_LISTS = ("definitions", "scripts", "databases")
_KEYS_OF_FILES = ("databases", "core")
_HOSTS = get_args(Host)
_PUBLISHED = ("cards", "reference", "all")
_KEYS = ("format", "host", "pack", "publish", "docs", "core", "timeout", "playground", *_LISTS)


@dataclass(frozen=True, slots=True)
class Project:
    """Every path is absolute. With no `root` it stands for ygodoc's own project, which adds nothing."""

    root: Path | None = None
    docs: Path = _bundled.DOCS
    definitions: Sequence[Path] = ()
    scripts: Sequence[Path] = ()
    databases: Sequence[Path] = ()
    """Both have the pack's own and then the game's. The first wins."""
    core: Path | None = None
    timeout: float = DEFAULT_SECONDS
    pack: PackSettings = field(default_factory=PackSettings)
    game_scripts: Sequence[Path] = ()
    game_databases: Sequence[Path] = ()
    """A folder or a database that `pack` names too has the author's cards among the game's."""
    publish: str | None = None
    """What the site has: `cards`, `reference` or `all`, if the settings say."""
    playground: bool = False
    host: Host = "ygopro"

    @property
    def definition_folders(self) -> list[Path]:
        of_host = [] if self.is_for_plain_client else [_bundled.KOISHIPRO_APIDEF]
        return [_bundled.APIDEF, *of_host, *self.definitions]

    @property
    def card_folders(self) -> list[Path]:
        return [_bundled.EXAMPLES, *filter(None, [self.root])]

    @property
    def example_folders(self) -> list[Path]:
        if self.root is None:
            return [_bundled.APIDEF, _bundled.DOCS, _bundled.EXAMPLES]
        outside = [folder for folder in (self.docs, *self.definitions) if not self.holds(folder)]
        return [self.root, *filter(Path.is_dir, outside)]

    def holds(self, path: Path) -> bool:
        return self.root is not None and path.is_relative_to(self.root)

    def cards(self) -> "list[Card]":
        """Those of the project's own `cards.yaml` files. Raises FaultyFileError."""
        if not (files := self.card_files()):
            return []
        from ygodoc._cards import cardfile

        return cardfile.read_card_files(files)

    def card_files(self) -> list[Path]:
        return (
            [file for file in files_below(self.root, _CARD_FILE) if file.name == _CARD_FILE]
            if self.root
            else []
        )

    @property
    def is_for_plain_client(self) -> bool:
        return self.host == "ygopro"


NO_PROJECT = Project()


def find_project(paths: Iterable[Path] = ()) -> Project:
    """The project that holds `paths`, or else the working folder. Raises UsageError or FaultyFileError."""
    starts = {path if path.is_dir() else path.parent for path in paths}
    files = sorted({file for start in starts if (file := settings_above(start))})
    if len(files) > 1:
        raise UsageError(
            f"These paths are in two projects, {files[0].parent} and {files[1].parent}. Give one at a time."
        )
    file = files[0] if files else settings_above(Path.cwd())
    return read_project(file) if file else NO_PROJECT


def project_of_docs(docs: Path) -> Project:
    """The project whose site has its `conf.py` in `docs`."""
    file = None if docs.resolve() == _bundled.DOCS else settings_above(docs)
    project = read_project(file) if file else NO_PROJECT
    return project if project.docs == docs.resolve() else NO_PROJECT


def settings_above(start: Path) -> Path | None:
    """The nearest settings file. A folder that is linked into a project counts as part of it."""
    folders = Path(os.path.realpath(start)), Path(os.path.normpath(start.absolute()))
    files = (each / FILE_NAME for folder in folders for each in (folder, *folder.parents))
    return next((Path(os.path.realpath(file.parent), FILE_NAME) for file in files if file.is_file()), None)


def read_project(file: Path) -> Project:
    """Raises FaultyFileError."""
    from ygodoc._yaml import check_format, line_of, read_yaml

    data = read_yaml(file)
    check_format(data, file, FORMAT)
    if faults := [Fault(file, line_of(data, place), text) for place, text in _problems(data, file.parent)]:
        raise FaultyFileError(faults)
    root = file.parent
    lists: dict[str, Any] = {key: [located(root, each) for each in items(data.get(key))] for key in _LISTS}
    core = located(root, data["core"]) if data.get("core") else None
    timeout = float(data.get("timeout") or DEFAULT_SECONDS)
    project = Project(root, located(root, data.get("docs") or "docs"), core=core, timeout=timeout, **lists)
    project = replace(project, publish=data.get("publish"), playground=bool(data.get("playground")))
    project = replace(project, host=data.get("host") or "ygopro")
    return _with_pack(project, data.get("pack") or {})


def _problems(data: dict[str, Any], root: Path) -> Iterator[tuple[list[str | int], str]]:
    for key, value in data.items():
        if key not in _KEYS:
            hint = did_you_mean(key, _KEYS) or f" The keys are {', '.join(_KEYS)}."
            yield [key], f"Unknown key `{key}`.{hint}"
        elif key == "pack":
            yield from pack_problems(value, root)
        elif key == "host":
            if value not in (None, *_HOSTS):
                yield [key], "`host` needs `ygopro` or `koishipro`. For MDPro3, write `koishipro`."
        elif key == "publish":
            if value not in (None, *_PUBLISHED):
                yield [key], "`publish` needs `cards`, `reference` or `all`."
        elif key == "timeout":
            if value is not None and not _is_time_limit(value):
                yield [key], "`timeout` needs a number of seconds above 0 and up to a week, such as 30."
        elif key == "playground":
            if not isinstance(value, bool | None):
                yield [key], "`playground` needs `true` or `false`."
        elif key in _LISTS:
            for index, item in enumerate(items(value)):
                if problem := _path_problem(root, key, item):
                    yield [key, index], problem
        elif key != "format" and value is not None and (problem := _path_problem(root, key, value)):
            yield [key], problem


def _is_time_limit(value: object) -> bool:
    try:
        return 0 < float(str(value)) <= LONGEST_SECONDS
    except ValueError:
        return False


def _path_problem(root: Path, key: str, written: object) -> str | None:
    return path_problem(root, key, written, is_file=key in _KEYS_OF_FILES, may_be_pack=key == "scripts")


def _with_pack(project: Project, section: dict[str, Any]) -> Project:
    """Where `pack` is silent, the first script folder, `pics` and the `.conf` files are the author's."""
    assert project.root
    pack, game_scripts = read_pack_settings(section, project.root), project.scripts
    if "scripts" not in section:
        pack, game_scripts = replace(pack, scripts=project.scripts[:1]), project.scripts[1:]
    if "pictures" not in section:
        pack = replace(pack, pictures=list(filter(Path.is_dir, [project.root / "pics"])))
    if "strings" not in section:
        pack = replace(pack, strings=sorted(filter(Path.is_file, project.root.glob("*.conf"))))
    return replace(
        project,
        pack=pack,
        game_scripts=game_scripts,
        game_databases=project.databases,
        scripts=list(dict.fromkeys([*pack.scripts, *game_scripts])),
        databases=list(dict.fromkeys([*reversed(pack.databases), *project.databases])),
    )
