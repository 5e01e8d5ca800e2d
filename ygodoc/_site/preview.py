"""The builds of `ygodoc serve`."""

from pathlib import Path

from ygodoc._site.build import run_sphinx
from ygodoc._site.hooks.extension import Plan
from ygodoc._site.options import BuildOptions
from ygodoc._site.reporting import Reporter
from ygodoc._site.site import Site


class Preview:
    """A site in a folder of its own, in which each build writes only what has changed."""

    def __init__(self, options: BuildOptions, folder: Path) -> None:
        self.folder = folder
        self.output = folder / "html"
        self._options = options
        self._site: Site | None = None

    def update(self, reporter: Reporter, hurry: frozenset[str] = frozenset()) -> Site:
        """The whole site, or for now only the pages in `hurry`. Raises as `run_sphinx` does."""
        plan = Plan(earlier=self._site, hurry=hurry)
        self._site = run_sphinx(self._options, self.output, self.folder / "doctrees", reporter, plan)
        return self._site
