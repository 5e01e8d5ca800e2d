"""Makes Sphinx read a page again when its content has changed, whatever the times of its files say.

Sphinx goes by those times, and a file that is renamed, or restored from a backup, keeps an old one.
"""

from contextlib import suppress
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ygodoc._digests import digest, digest_of_files
from ygodoc._files import MAX_TEXT_BYTES
from ygodoc._site.hooks.domain import domain_of
from ygodoc._site.hooks.page_translation import catalogue_files


class Rereading:
    """Stamps each page with a digest of what it was read from. Its handlers are in the order of events."""

    def __init__(self) -> None:
        self._being_read: dict[str, str] = {}

    def changed_pages(self, app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
        stamps = domain_of(env).stamps
        known = (page for page in env.found_docs if page in stamps)
        return [page for page in known if stamps[page] != _stamp(app, page, _source_digest(app, page))]

    def before_reading(self, app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
        """Now, so that a page that is saved while it is being read is read once more."""
        self._being_read = {page: _source_digest(app, page) for page in pages}

    def after_reading(self, app: Sphinx, env: BuildEnvironment) -> None:
        domain_of(env).stamps.update(
            (page, _stamp(app, page, source)) for page, source in self._being_read.items()
        )


def _source_digest(app: Sphinx, page: str) -> str:
    return digest_of_files([Path(app.env.doc2path(page)), *catalogue_files(app, page)], MAX_TEXT_BYTES)


def _stamp(app: Sphinx, page: str, source_digest: str) -> str:
    included = sorted(Path(app.srcdir, name) for name in app.env.dependencies.get(page, ()))
    saved_at = None
    # A build that fails may replace a page's doctree, and not save the environment that goes with it.
    with suppress(OSError):
        saved_at = Path(app.doctreedir, f"{page}.doctree").stat().st_mtime_ns
    return digest(source_digest, digest_of_files(included), saved_at)
