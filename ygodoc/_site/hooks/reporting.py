"""How a build speaks to its author."""

from collections.abc import Iterable

from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.display import status_iterator

from ygodoc._runner.results import Result

logger = logging.getLogger(__name__)


class SiteError(SphinxError):
    """The pages or their examples are wrong. The text has every message."""

    category = "The site has faults"


class Reporter:
    """Tells the author how the build is going, through Sphinx's log."""

    def progress(self, results: Iterable[tuple[int, Result]], total: int) -> Iterable[tuple[int, Result]]:
        return status_iterator(
            results, "running examples... ", "brown", total, 0, lambda r: r[1].example.name
        )

    def note(self, message: str) -> None:
        logger.info(message)
