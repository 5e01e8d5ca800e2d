"""When a build waits for its examples, and which pages it writes."""

from ygodoc._runner.files.collect import Collection, ReadPages
from ygodoc._site.content.sources import Sources
from ygodoc._site.hooks.reporting import Reporter, SiteError
from ygodoc._site.hooks.staleness import Staleness
from ygodoc._site.verify.site import Site


class Schedule:
    """The plain way, which `sphinx-build` has: judge the whole site, and then write what is stale.

    So a build that fails has written nothing. ygodoc's commands have two quicker ways, which derive from it.
    """

    first_pages: frozenset[str] = frozenset()
    """Their examples run before the others."""
    writes_whole_site = True

    def __init__(self, reporter: Reporter, earlier: Site | None = None) -> None:
        """`earlier` is the last site that this process built. Its results are used where they still hold."""
        self.reporter = reporter
        self.earlier = earlier
        self._is_judged = False

    def find_examples(self, sources: Sources, pages: ReadPages) -> Collection:
        return sources.find_examples(pages)

    def before_writing(self, site: Site) -> None:
        """The examples have started by now."""
        self.judge(site)

    def wants(self, name: str, staleness: Staleness, *, exists: bool = True) -> bool:
        """Whether to write a page or another file."""
        return staleness.is_stale(name) or not exists

    def after_drawing(self, site: Site) -> None:
        """Called for each page, before it is written."""

    def judge(self, site: Site) -> None:
        """Waits for the examples. Raises SiteError if anything is wrong."""
        if self._is_judged:
            return
        self._is_judged = True
        faults = site.verdict.faults
        for note in site.verdict.notes:
            self.reporter.note(note)
        if faults:
            raise SiteError("\n".join([*faults, f"{len(faults)} fault{'s' * (len(faults) > 1)}."]))
