"""Runs Sphinx for `ygodoc translations`. The pages that it has read are kept in the project's cache."""

import io
import shutil
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import ConfigError, SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ygodoc._bundled import PACKAGE
from ygodoc._cache import CacheFile
from ygodoc._digests import digest, digest_of_files, source_files
from ygodoc._faults import UsageError
from ygodoc._site.commands.options import CACHE, BuildOptions
from ygodoc._site.commands.publish import alone_in
from ygodoc._site.hooks.extraction import Choice, Extractor, templates_of
from ygodoc._site.hooks.plain_errors import BuildStopped
from ygodoc._translation.po import Entry

_EXTRACTING_CODE = [PACKAGE / name for name in ("_site", "_board", "_checker", "_runner", "_translation")]


def extract(options: BuildOptions, choice: Choice, note: Callable[[str], None]) -> dict[str, list[Entry]]:
    """The messages by catalogue. Raises UsageError or FaultyFileError.

    Sphinx's warnings are left to a build, which gives them with all else that is wrong.
    """
    docs = options.docs
    with (
        _kept_folder(options, note) as folder,
        patch_docutils(docs),
        docutils_namespace(),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore", DeprecationWarning)
        warnings.simplefilter("ignore", PendingDeprecationWarning)
        try:
            app = Sphinx(docs, docs, folder / "out", folder / "doctrees", "gettext", {}, None, io.StringIO())
            if not isinstance(app.builder, Extractor):
                raise UsageError(f'{docs / "conf.py"}: add "ygodoc.sphinxext" to `extensions`.')
            app.builder.choice = choice
            app.build()
            return templates_of(app)
        except ConfigError as error:
            raise UsageError(f"{docs / 'conf.py'}: {error}") from None
        except BuildStopped as error:
            raise UsageError(error.message) from None
        except (SphinxError, RecursionError, OSError) as error:
            raise UsageError(f"The pages cannot be read: {error}. `ygodoc build` may say more.") from None


@contextmanager
def _kept_folder(options: BuildOptions, note: Callable[[str], None]) -> Iterator[Path]:
    with ExitStack() as stack:
        folder = (options.root / CACHE / "messages").resolve()
        try:
            stack.enter_context(alone_in(folder, note))
        except OSError:  # A cache that cannot be written only costs time.
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ygodoc-"))).resolve()
        state = CacheFile(folder / "state.json")
        setting = digest(str(options.docs), digest_of_files(source_files(*_EXTRACTING_CODE)))
        if not state.read(setting, bool):
            shutil.rmtree(folder / "doctrees", ignore_errors=True)
        state.path.unlink(missing_ok=True)  # It is written again only by a run that ends in order.
        yield folder
        state.write(setting, True)
