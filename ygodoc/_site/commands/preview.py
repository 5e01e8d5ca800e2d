"""The builds of `ygodoc serve`."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import eval_config_file
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util.tags import Tags

from ygodoc._site.commands.build import run_sphinx
from ygodoc._site.commands.leftovers import Leftovers
from ygodoc._site.commands.options import BuildOptions
from ygodoc._site.hooks.extension import EXTENSIONS, Plan
from ygodoc._site.hooks.reporting import Reporter
from ygodoc._site.verify.site import Site

_SETTINGS_WITH_PATHS = (
    *("ygodoc_definitions", "ygodoc_cards", "ygodoc_scripts", "ygodoc_databases", "ygodoc_core"),
    *("html_static_path", "html_extra_path", "templates_path"),
)


class Preview:
    """A site in a folder of its own, in which each build writes only what has changed."""

    def __init__(self, options: BuildOptions, folder: Path) -> None:
        self.folder = folder
        self.output = folder / "html"
        self.options = options
        """They may be replaced between builds."""
        self._site: Site | None = None
        self._leftovers = Leftovers(self.output)
        self._times: dict[Path, int] = {}
        """When each page had been saved, as of the last whole build."""
        self._built_at = 0

    def update(self, reporter: Reporter, hurry: frozenset[str] = frozenset()) -> Site:
        """The whole site, or for now only the pages in `hurry`. Raises as `run_sphinx` does."""
        start = time.time_ns()
        times: dict[Path, int] = {}

        def connect(app: Sphinx) -> None:
            app.connect("env-get-outdated", partial(self._replaced_by_older_files, times))
            app.connect("env-updated", self._note_outputs, priority=600)
            if not hurry:
                app.connect("build-finished", self._remove_leftovers, priority=600)

        plan = Plan(earlier=self._site, hurry=hurry)
        self._site = run_sphinx(self.options, self.output, self.folder / "doctrees", reporter, plan, connect)
        if not hurry:
            self._times, self._built_at = times, start
        return self._site

    def drop_deleted(self) -> None:
        """Removes the pages whose files are gone, even if the next build fails."""
        self._leftovers.drop_deleted()

    def _replaced_by_older_files(
        self, times: dict[Path, int], app: Sphinx, env: BuildEnvironment, *_: object
    ) -> list[str]:
        """A renamed file keeps its time, and Sphinx reads a page again only if it is newer."""
        pages = {Path(env.doc2path(page)): page for page in env.found_docs}
        with suppress(OSError):  # Sphinx reports that itself.
            times.update((path, path.stat().st_mtime_ns) for path in pages)
        return [
            pages[path] for path, now in times.items() if self._times.get(path, now) != now < self._built_at
        ]

    def _note_outputs(self, app: Sphinx, env: BuildEnvironment) -> None:
        self._leftovers.note(app, EXTENSIONS[app].site)

    def _remove_leftovers(self, app: Sphinx, error: Exception | None) -> None:
        if not error:
            self._leftovers.keep_only(app, EXTENSIONS[app].site)


def paths_in_conf(docs: Path) -> list[Path]:
    """The files and folders that `conf.py` names. None if it is faulty, which the build then reports."""
    try:
        settings = eval_config_file(docs / "conf.py", Tags())
    except (ConfigError, OSError):
        return []
    values = (settings.get(name) for name in _SETTINGS_WITH_PATHS)
    items = (item for value in values for item in (value if isinstance(value, list | tuple) else [value]))
    return [docs / item for item in items if item and isinstance(item, str | Path)]
