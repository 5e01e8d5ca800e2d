"""Runs Sphinx for the `build` and `serve` commands."""

import errno
import io
import logging
import os
import re
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import ConfigError, SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ygodoc import _bundled
from ygodoc._faults import UsageError
from ygodoc._site.extension import EXTENSIONS, Reporter, SiteError
from ygodoc._site.publish import staged
from ygodoc._site.site import Site

CACHE = Path(".ygodoc-cache")
NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True, slots=True)
class Settings:
    """What the command line adds to `conf.py`."""

    docs: Path
    only: Sequence[Path] = ()
    scripts: Sequence[Path] = ()
    databases: Sequence[Path] = ()
    core: Path | None = None
    jobs: int | None = None
    base_url: str | None = None
    root: Path = Path()
    """Where the cache and, by default, the site go."""

    def overrides(self) -> dict[str, object]:
        def absolute(paths: Sequence[Path]) -> list[str]:
            return [str(path.resolve()) for path in paths]

        values = {
            "ygodoc_only": absolute(self.only),
            "ygodoc_scripts": absolute(self.scripts),
            "ygodoc_databases": absolute(self.databases),
            "ygodoc_core": self.core and str(self.core.resolve()),
            "ygodoc_jobs": self.jobs,
            "ygodoc_cache": str((self.root / CACHE / "results").resolve()),
            "html_baseurl": self.base_url,
        }
        return {name: value for name, value in values.items() if value}


def find_docs(start: Path) -> Path:
    """The `docs` folder of the project that holds `start`, or else the bundled one."""
    for folder in (start, *start.parents):
        conf = folder / "docs" / "conf.py"
        if conf.is_file() and b"ygodoc" in conf.read_bytes():
            return conf.parent
    return _bundled.DOCS


def chosen_files(paths: Sequence[Path], docs: Path) -> list[Path]:
    """The pages and definition files of a partial build. Raises UsageError."""
    files = []
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path}: there is no such file or folder.")
        below = sorted(path.resolve().rglob("*")) if path.is_dir() else [path.resolve()]
        found = [
            file
            for file in below
            if file.suffix in (".yaml", ".yml")
            or (file.suffix in (".md", ".rst") and file.is_relative_to(docs))
        ]
        if not found:
            raise UsageError(f"{path}: give pages below {docs}, definition files, or folders of them.")
        files += found
    return files


def build_site(settings: Settings, output: Path, reporter: Reporter) -> Site:
    """Build from nothing but the cached results, and then replace the site in `output`."""
    with staged(output, reporter.note) as staging, tempfile.TemporaryDirectory(prefix="ygodoc-") as doctrees:
        site = run_sphinx(settings, staging, Path(doctrees), reporter, is_staged=True)
        # It holds a digest of the settings, which differ from machine to machine.
        (staging / ".buildinfo").unlink(missing_ok=True)
    # Without it GitHub Pages leaves out `_static` when it serves a branch. The user may have their own.
    with suppress(OSError):
        (output / ".nojekyll").open("xb").close()
    return site


def run_sphinx(
    settings: Settings, output: Path, doctrees: Path, reporter: Reporter, *, is_staged: bool = False
) -> Site:
    """Bring `output` up to date. Raises SiteError, also for any warning, or UsageError or OSError."""
    docs, log = settings.docs, io.StringIO()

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
            app = Sphinx(docs, docs, output, doctrees, "html", settings.overrides(), status=None, warning=log)
            if app not in EXTENSIONS:
                raise UsageError(f'{docs / "conf.py"}: add "ygodoc.sphinxext" to `extensions`.')
            with closing(EXTENSIONS[app]) as extension:
                extension.reporter, extension.is_staged = reporter, is_staged
                # Before Sphinx saves what it has read, so that the next build reads a faulty page again.
                app.connect("env-updated", stop_if_warned, priority=900)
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
