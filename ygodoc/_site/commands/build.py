"""The build of `ygodoc build`: bring the workspace up to date, and then publish it."""

from contextlib import ExitStack, suppress
from pathlib import Path

from ygodoc._site.commands.languages import each_language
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
    """Replaces the site in `output`, if all is well in every language. Gives the last language's.

    Raises SiteError, UsageError or OSError.
    """
    builds, site = each_language(options), None
    with reserved(output, reporter.note) as publish, ExitStack() as stack:
        built = {}
        for each in builds:
            workspace = stack.enter_context(kept_workspace(each, reporter.note))
            schedule = Schedule if workspace.output.exists() else _WhileExamplesRun
            site = workspace.update(each, schedule(reporter, earlier=site))
            built[each.twins.folder] = workspace.output
        publish(built)
    assert site
    # Without it GitHub Pages leaves out `_static` when it serves a branch. The user may have their own.
    with suppress(OSError):
        (output / ".nojekyll").open("xb").close()
    return site
