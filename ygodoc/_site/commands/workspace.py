"""A folder in which one build follows another, and writes only what has changed."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import distributions
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ygodoc._bundled import PACKAGE
from ygodoc._cache import CacheFile
from ygodoc._digests import digest, digest_of_files
from ygodoc._files import walk
from ygodoc._site.commands.leftovers import Leftovers
from ygodoc._site.commands.options import CACHE, THEME_SETTINGS, BuildOptions, paths_in_conf
from ygodoc._site.commands.publish import alone_in
from ygodoc._site.commands.sphinx_run import run_sphinx
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.hooks.reporting import SiteError
from ygodoc._site.hooks.schedule import Schedule
from ygodoc._site.verify.site import Site

# A change in one of these is followed to the pages that show it.
_FOLLOWED_SUFFIXES = (".md", ".rst", ".duel", ".ydk", ".lua", ".yaml", ".yml")


class Workspace:
    def __init__(self, folder: Path, made: Iterable[str] = (), output: Path | None = None) -> None:
        """`made` names what earlier builds have left in it."""
        self.folder = folder
        self.output = output or folder / "html"
        self.leftovers = Leftovers(self.output, made)
        self.depends_on_its_past = False
        """Whether it may differ from a first build: Sphinx numbers pictures of one name as it meets them."""

    def update(self, options: BuildOptions, schedule: Schedule) -> Site:
        """Raises SiteError, UsageError or OSError."""

        def connect(app: Sphinx) -> None:
            app.connect("env-updated", self._note_outputs, priority=600)
            if schedule.writes_whole_site:
                app.connect("build-finished", self._remove_leftovers, priority=600)

        return run_sphinx(options, self.output, self.folder / "doctrees", schedule, connect)

    def _note_outputs(self, app: Sphinx, env: BuildEnvironment) -> None:
        self.leftovers.note(app, EXTENSIONS[app].site)
        self.depends_on_its_past |= any(Path(file).name != name for file, (_, name) in env.images.items())

    def _remove_leftovers(self, app: Sphinx, error: Exception | None) -> None:
        if not error:
            self.leftovers.keep_only(app, EXTENSIONS[app].site)


@contextmanager
def kept_workspace(options: BuildOptions, note: Callable[[str], None]) -> Iterator[Workspace]:
    """The workspace in the project's cache. It is emptied unless it will give a first build's bytes."""
    with ExitStack() as stack:
        kind = "partial" if options.only else "whole"
        name = f"{kind}-{options.twins.here}" if options.twins.is_below else kind
        folder = (options.root / CACHE / name).resolve()
        try:
            stack.enter_context(alone_in(folder, note))
        except OSError:  # A cache that cannot be written only costs time.
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ygodoc-"))).resolve()
        state, setting = CacheFile(folder / "state.json"), _setting(options, folder)
        made = state.read(setting, list)
        # It is written again only by a build that ends in order.
        state.path.unlink(missing_ok=True)
        if made is None:
            for name in ("html", "doctrees"):
                with suppress(FileNotFoundError):
                    shutil.rmtree(folder / name)
        workspace = Workspace(folder, made or ())

        def save() -> None:
            if not workspace.depends_on_its_past:
                state.write(setting, workspace.leftovers.names())

        try:
            yield workspace
        except SiteError:
            save()
            raise
        save()


def _setting(options: BuildOptions, folder: Path) -> str:
    """A digest of all that a build depends on and does not follow page by page."""
    below_docs = list(walk(options.docs))  # It enters no folder of catalogues.
    unfollowed = [path for path in below_docs if path.suffix.lower() not in _FOLLOWED_SUFFIXES]
    for path in paths_in_conf(options.docs, THEME_SETTINGS):
        unfollowed += sorted(path.rglob("*")) if path.is_dir() else [path]
    own = [path for path in walk(PACKAGE) if path.suffix not in _FOLLOWED_SUFFIXES]
    return digest(
        (str(folder), str(options.docs), sorted(map(str, options.only)), options.base_url),
        list(map(str, below_docs + unfollowed)),
        digest_of_files(filter(Path.is_file, unfollowed + own)),
        sys.version,
        sorted(f"{each.name} {each.version}" for each in distributions()),
    )
