"""The build of `ygodoc build`: bring the workspace up to date, and then publish it."""

from contextlib import suppress
from pathlib import Path

from ygodoc._site.commands.options import BuildOptions
from ygodoc._site.commands.publish import reserved
from ygodoc._site.commands.workspace import kept_workspace
from ygodoc._site.hooks.reporting import Reporter
from ygodoc._site.hooks.schedule import Schedule
from ygodoc._site.hooks.staleness import Staleness
from ygodoc._site.verify.site import Site


class _WhileExamplesRun(Schedule):
    """For an empty workspace. All is stale there, so pages are written while the examples still run."""

    def before_writing(self, site: Site) -> None:
        self.after_drawing(site)

    def wants(self, name: str, staleness: Staleness, *, exists: bool = True) -> bool:
        return True

    def after_drawing(self, site: Site) -> None:
        if site.verdict.has_known_fault or site.run.is_finished:
            self.judge(site)


def build_site(options: BuildOptions, output: Path, reporter: Reporter) -> Site:
    """Replaces the site in `output`, if all is well. Raises SiteError, UsageError or OSError."""
    with reserved(output, reporter.note) as publish, kept_workspace(options, reporter.note) as workspace:
        schedule = Schedule if workspace.output.exists() else _WhileExamplesRun
        site = workspace.update(options, schedule(reporter))
        publish(workspace.output)
    # Without it GitHub Pages leaves out `_static` when it serves a branch. The user may have their own.
    with suppress(OSError):
        (output / ".nojekyll").open("xb").close()
    return site
