"""The builds of `ygodoc serve`."""

from pathlib import Path

from ygodoc._runner.files.collect import Collection, ReadPages
from ygodoc._site.commands.options import BuildOptions
from ygodoc._site.commands.workspace import Workspace
from ygodoc._site.content.sources import Sources
from ygodoc._site.hooks.reporting import Reporter
from ygodoc._site.hooks.schedule import Schedule
from ygodoc._site.hooks.staleness import Staleness
from ygodoc._site.verify.site import Site


class _OpenPagesAlone(Schedule):
    """Writes the pages that a browser shows, and waits only for their examples. A whole build follows."""

    writes_whole_site = False

    def __init__(self, reporter: Reporter, earlier: Site | None, pages: frozenset[str]) -> None:
        super().__init__(reporter, earlier)
        self.first_pages = pages

    def find_examples(self, sources: Sources, pages: ReadPages) -> Collection:
        return Collection()

    def before_writing(self, site: Site) -> None:
        self.after_drawing(site)

    def wants(self, name: str, staleness: Staleness, *, exists: bool = True) -> bool:
        return name in self.first_pages

    def after_drawing(self, site: Site) -> None:
        if site.verdict.has_known_fault:
            self.judge(site)


class Preview:
    """A site in a folder of its own, in which each build writes only what has changed."""

    def __init__(self, options: BuildOptions, folder: Path) -> None:
        self._workspace = Workspace(folder)
        self.folder, self.output = folder, self._workspace.output
        self.options = options
        """They may be replaced between builds."""
        self._site: Site | None = None

    def update(self, reporter: Reporter, hurry: frozenset[str] = frozenset()) -> Site:
        """The whole site, or for now only the pages in `hurry`. Raises SiteError, UsageError or OSError."""
        schedule = _OpenPagesAlone(reporter, self._site, hurry) if hurry else Schedule(reporter, self._site)
        self._site = self._workspace.update(self.options, schedule)
        return self._site

    def drop_deleted(self) -> None:
        """Removes the pages whose files are gone, even if the next build fails."""
        self._workspace.leftovers.drop_deleted()
