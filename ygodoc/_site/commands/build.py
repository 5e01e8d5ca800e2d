"""Runs Sphinx for the `build` and `serve` commands."""

import errno
import io
import logging
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import ConfigError, SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ygodoc._faults import UsageError
from ygodoc._site.commands.options import BuildOptions
from ygodoc._site.commands.publish import staged
from ygodoc._site.hooks.extension import EXTENSIONS, Plan
from ygodoc._site.hooks.plain_errors import OWN_COMMAND
from ygodoc._site.hooks.reporting import Reporter, SiteError
from ygodoc._site.verify.site import Site

NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def build_site(options: BuildOptions, output: Path, reporter: Reporter) -> Site:
    """Build from nothing but the cached results, and then replace the site in `output`."""
    with staged(output, reporter.note) as staging, tempfile.TemporaryDirectory(prefix="ygodoc-") as doctrees:
        site = run_sphinx(options, staging, Path(doctrees), reporter, Plan(is_staged=True))
        # It holds a digest of the settings, which differ from machine to machine.
        (staging / ".buildinfo").unlink(missing_ok=True)
    # Without it GitHub Pages leaves out `_static` when it serves a branch. The user may have their own.
    with suppress(OSError):
        (output / ".nojekyll").open("xb").close()
    return site


def run_sphinx(
    options: BuildOptions,
    output: Path,
    doctrees: Path,
    reporter: Reporter,
    plan: Plan,
    connect: Callable[[Sphinx], None] = lambda app: None,
) -> Site:
    """Bring `output` up to date. Raises SiteError, also for any warning, or UsageError or OSError.

    `connect` may add handlers for Sphinx's events.
    """
    docs, log = options.docs, io.StringIO()

    def warned() -> str:
        return _COLOUR.sub("", log.getvalue())

    def stop_if_warned(*_: object) -> None:
        if warned():
            extension.judge()
            raise SiteError("")

    try:
        with patch_docutils(docs), docutils_namespace(), warnings.catch_warnings(), _raising_write_errors():
            # Sphinx shows every user what its other extensions will have to change.
            warnings.simplefilter("ignore", DeprecationWarning)
            warnings.simplefilter("ignore", PendingDeprecationWarning)
            app = Sphinx(
                docs, docs, output, doctrees, "html", options.overrides(), None, log, tags=[OWN_COMMAND]
            )
            if app not in EXTENSIONS:
                raise UsageError(f'{docs / "conf.py"}: add "ygodoc.sphinxext" to `extensions`.')
            with closing(EXTENSIONS[app]) as extension:
                extension.reporter, extension.plan = reporter, plan
                # Before Sphinx saves what it has read, so that the next build reads a faulty page again.
                app.connect("env-updated", stop_if_warned, priority=900)
                connect(app)
                app.build()
    except ConfigError as error:
        raise UsageError(f"{docs / 'conf.py'}: {error}") from None
    except RecursionError:
        if not app.env.docname:
            raise
        raise SiteError(
            f"{app.env.doc2path(app.env.docname)}:1: This page is nested too deeply. Flatten it."
        ) from None
    except SphinxError as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        raise SiteError(f"{warned()}{error}".rstrip()) from error
    if warned():
        # Links are checked as a page is written, so make its old copy look out of date for the next build.
        for page in extension.site.written:
            if str(app.env.doc2path(page)) in warned():
                os.utime(output / f"{page}.html", (0, 0))
        raise SiteError(warned().rstrip())
    return extension.site


@contextmanager
def _raising_write_errors() -> Iterator[None]:
    """On a full disk Sphinx warns about each file and goes on. This stops it at the first."""

    def raise_if_full(record: logging.LogRecord) -> bool:
        for argument in record.args or ():
            if isinstance(argument, OSError) and argument.errno in NO_SPACE:
                raise argument
        return True

    logger = logging.getLogger("sphinx.sphinx.builders.html")
    logger.addFilter(raise_if_full)
    try:
        yield
    finally:
        logger.removeFilter(raise_if_full)
