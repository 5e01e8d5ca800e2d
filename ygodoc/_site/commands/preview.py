"""The builds of `ygodoc serve`."""

from pathlib import Path

from ygodoc._runner.files.collect import Collection, ReadPages
from ygodoc._site.commands.languages import each_language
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
        self.folder, self.output = folder, folder / "html"
        self.options = options
        """They may be replaced between builds."""
        self._workspaces: dict[str, Workspace] = {}
        """By the folder of their language."""
        self._site: Site | None = None

    def update(self, reporter: Reporter, hurry: frozenset[str] = frozenset()) -> Site:
        """The whole site, or for now only the pages in `hurry`, which are named from its root.

        Raises SiteError, UsageError or OSError.
        """
        builds = each_language(self.options)
        below = tuple(each.twins.folder for each in builds[1:])
        for each in builds:
            folder = each.twins.folder
            pages = {
                page for page in hurry if (page.startswith(folder) if folder else not page.startswith(below))
            }
            if not hurry:
                self._update(each, Schedule(reporter, self._site))
            elif pages:
                names = frozenset(page.removeprefix(folder) for page in pages)
                self._update(each, _OpenPagesAlone(reporter, self._site, names))
        assert self._site
        return self._site

    def drop_deleted(self) -> None:
        """Removes the pages whose files are gone, even if the next build fails."""
        for workspace in self._workspaces.values():
            workspace.leftovers.drop_deleted()

    def _update(self, options: BuildOptions, schedule: Schedule) -> None:
        folder = options.twins.folder
        if folder not in self._workspaces:
            self._workspaces[folder] = Workspace(self.folder / folder, output=self.output / folder)
        self._site = self._workspaces[folder].update(options, schedule)
