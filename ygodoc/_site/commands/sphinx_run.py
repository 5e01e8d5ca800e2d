"""Runs Sphinx for the `build` and `serve` commands."""

import errno
import io
import logging
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sphinx.locale
from sphinx.application import Sphinx
from sphinx.errors import ConfigError, SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._site.commands.options import BuildOptions
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.hooks.plain_errors import OWN_COMMAND, BuildStopped, stopping_plainly
from ygodoc._site.hooks.reporting import SiteError
from ygodoc._site.hooks.schedule import Schedule
from ygodoc._site.verify.site import Site

NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def run_sphinx(
    options: BuildOptions,
    output: Path,
    doctrees: Path,
    schedule: Schedule,
    connect: Callable[[Sphinx], None],
) -> Site:
    """Bring `output` up to date. Raises SiteError, also for any warning, or UsageError or OSError.

    `connect` may add handlers for Sphinx's events.
    """
    docs, log = options.docs, io.StringIO()

    def warned() -> str:
        return _COLOUR.sub("", log.getvalue())

    def stop_if_warned(*_: object) -> None:
        if warned():
            schedule.judge(extension.site)
            raise SiteError("")

    # Sphinx would keep the language of this process's last build, and put the new one only behind it.
    sphinx.locale.translators.pop(("general", "sphinx"), None)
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
                extension.schedule = schedule
                # Before Sphinx saves what it has read, so that the next build reads a faulty page again.
                app.connect("env-updated", stopping_plainly(stop_if_warned), priority=900)
                connect(app)
                try:
                    app.build()
                finally:
                    if warned():  # Links are checked as a page is written, so that must happen again.
                        extension.forget_drawn_pages()
    except ConfigError as error:
        raise UsageError(f"{docs / 'conf.py'}: {error}") from None
    except RecursionError:
        if not app.env.docname:
            raise
        raise SiteError(
            f"{app.env.doc2path(app.env.docname)}:1: This page is nested too deeply. Flatten it."
        ) from None
    except (BuildStopped, SiteError, FaultyFileError) as error:
        message = error.message if isinstance(error, BuildStopped) else error
        raise SiteError(f"{warned()}{message}".rstrip()) from None
    except SphinxError as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        raise SiteError(f"{warned()}{error}".rstrip()) from error
    if warned():
        raise SiteError(warned().rstrip())
    return extension.site


@contextmanager
def _raising_write_errors() -> Iterator[None]:
    """On a full disk Sphinx warns about each file and goes on. This stops it at the first.

    The name of that logger is not documented, which is one reason why pyproject.toml bounds Sphinx's version.
    """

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
