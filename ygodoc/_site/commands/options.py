"""What a command asks a build for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import sphinx
from sphinx.config import eval_config_file
from sphinx.errors import ConfigError
from sphinx.util.tags import Tags

from ygodoc import _bundled
from ygodoc._faults import UsageError
from ygodoc._site.content.twins import Twins

CACHE = Path(".ygodoc-cache")
THEME_SETTINGS = (
    *("html_static_path", "html_extra_path", "templates_path", "html_theme_path"),
    *("html_logo", "html_favicon"),
)
_CARD_SETTINGS = ("ygodoc_definitions", "ygodoc_cards", "ygodoc_scripts", "ygodoc_databases", "ygodoc_core")


@dataclass(frozen=True, slots=True)
class BuildOptions:
    """What the command line adds to `conf.py`."""

    docs: Path
    only: Sequence[Path] = ()
    scripts: Sequence[Path] = ()
    databases: Sequence[Path] = ()
    core: Path | None = None
    jobs: int | None = None
    timeout: float | None = None
    base_url: str | None = None
    playground: bool = False
    root: Path = Path()
    """Where the cache and, by default, the site go."""
    languages: Sequence[str] = ()
    """The translations that are asked for."""
    twins: Twins = field(default_factory=Twins)
    """Which of those one run of Sphinx builds."""

    def overrides(self) -> dict[str, object]:
        def absolute(paths: Sequence[Path]) -> list[str]:
            return [str(path.resolve()) for path in paths]

        values = {
            "ygodoc_only": absolute(self.only),
            "ygodoc_scripts": absolute(self.scripts),
            "ygodoc_databases": absolute(self.databases),
            "ygodoc_core": self.core and str(self.core.resolve()),
            "ygodoc_jobs": self.jobs,
            "ygodoc_timeout": self.timeout,
            "ygodoc_playground": self.playground,
            "ygodoc_cache": str((self.root / CACHE / "results").resolve()),
            "html_baseurl": self.base_url,
            "ygodoc_twins": list(self.twins.languages),
            "language": self.twins.is_below and self.twins.here,
        }
        return {name: value for name, value in values.items() if value}


def find_docs(start: Path) -> Path:
    """The `docs` folder of the project that holds `start`, or else the bundled one."""
    for folder in (start, *start.parents):
        conf = folder / "docs" / "conf.py"
        if conf.is_file() and b"ygodoc" in conf.read_bytes():
            return conf.parent
    return _bundled.DOCS


def chosen_files(paths: Sequence[Path], docs: Path) -> list[Path]:
    """The pages and definition files of a partial build. Raises UsageError."""
    files = []
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path}: there is no such file or folder.")
        below = sorted(path.resolve().rglob("*")) if path.is_dir() else [path.resolve()]
        found = [
            file
            for file in below
            if file.suffix in (".yaml", ".yml", ".duel")
            or (file.suffix in (".md", ".rst") and file.is_relative_to(docs))
        ]
        if not found:
            raise UsageError(f"{path}: give pages below {docs}, definition files, duels, or folders of them.")
        files += found
    return files


def settings_in_conf(docs: Path) -> dict[str, object] | None:
    """None if it is faulty, which the build then reports."""
    try:
        conf: Any = docs / "conf.py" if sphinx.version_info >= (8, 2) else str(docs / "conf.py")
        return eval_config_file(conf, Tags())
    except (ConfigError, OSError):
        return None


def paths_in_conf(docs: Path, names: Sequence[str] = (*_CARD_SETTINGS, *THEME_SETTINGS)) -> list[Path]:
    """The files and folders that `conf.py` names."""
    settings = settings_in_conf(docs) or {}
    values = (settings.get(name) for name in names)
    items = (item for value in values for item in (value if isinstance(value, list | tuple) else [value]))
    return [docs / item for item in items if item and isinstance(item, str | Path)]
