"""`ygodoc serve`"""

import gc
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from ygodoc._cards.packs import PACK_SUFFIXES
from ygodoc._cli._building import TerminalReporter, build_options, collect_garbage_rarely, site_options
from ygodoc._cli._watching import saves
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._project.settings import find_project
from ygodoc._runner.workers.processes import end_spare_process, keep_spare_process
from ygodoc._site.commands.languages import catalogue_folders, each_language
from ygodoc._site.commands.options import BuildOptions, paths_in_conf
from ygodoc._site.commands.preview import Preview
from ygodoc._site.commands.server import PreviewServer
from ygodoc._site.hooks.reporting import SiteError

_RELOAD_SECONDS = 0.3
_ASSET_SUFFIXES = {".css", ".js", ".json", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico"}
_SOURCE_SUFFIXES = {
    *(".md", ".rst", ".yaml", ".yml", ".lua", ".duel", ".ydk", ".cdb", ".txt", ".py", ".html"),
    *PACK_SUFFIXES,
    *(".conf", ".ydk", ".ini", ".po"),
    *_ASSET_SUFFIXES,
}


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any.")
@site_options
def command(port: int, **options: Any) -> None:
    """Show the site on localhost, and build it again whenever a file is saved.

    With PATH, build only those pages or definition files.
    """
    collect_garbage_rarely()
    chosen = build_options(**options)
    first_page = each_language(chosen)[:2][-1].twins.folder  # That of the first translation, if any.
    with tempfile.TemporaryDirectory(prefix="ygodoc-") as name:
        preview = Preview(chosen, Path(name).resolve())
        try:
            server = PreviewServer(preview.output, port)
        except OSError as error:
            raise UsageError(
                f"Cannot use port {port}: {error.strerror}. Choose another with --port."
            ) from None
        with server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                _watch(partial(build_options, **options), preview, server, first_page)
            except KeyboardInterrupt:
                click.echo("Stopped.")
            finally:
                end_spare_process()
                server.shutdown()


def _watch(
    current_options: Callable[[], BuildOptions], preview: Preview, server: PreviewServer, first_page: str
) -> None:
    with closing(saves(lambda: _inputs(current_options()), _SOURCE_SUFFIXES, preview.folder)) as rounds:
        next(rounds)
        _rebuild(current_options, preview, server)
        # The definition and the results stay for good. Other garbage is collected while nobody waits.
        gc.collect()
        gc.freeze()
        gc.disable()
        click.echo(f"Serving {server.url}{first_page} until Ctrl-C.")
        for saved in rounds:
            suffixes = {path.suffix.lower() for path in saved}
            if ".py" in suffixes:
                end_spare_process()  # It has imported the old code.
            _rebuild(current_options, preview, server)
            if suffixes & _ASSET_SUFFIXES or any(path.is_dir() for path in saved):
                server.reload_all()
            gc.collect()


def _inputs(chosen: BuildOptions) -> list[Path]:
    project = find_project()
    named = [project.root or chosen.docs.parent, chosen.docs, *paths_in_conf(chosen.docs)]
    named += catalogue_folders(chosen)
    named += [*chosen.scripts, *chosen.databases, *filter(None, [chosen.core or project.core])]
    named += [*project.pack.pictures, *project.pack.strings, *project.pack.extras]
    return [*named, *project.scripts, *project.databases, *project.definitions]


def _rebuild(current_options: Callable[[], BuildOptions], preview: Preview, server: PreviewServer) -> None:
    """First the pages that are open in a browser, so that they need not wait for the size of the site."""
    reporter, start = TerminalReporter(), time.monotonic()
    try:
        preview.drop_deleted()
        # The settings may name another folder of pages by now, and a PATH may hold other files.
        preview.options = current_options()
        if pages := server.open_pages():
            preview.update(reporter, hurry=pages)
            server.failure = ""
            time.sleep(_RELOAD_SECONDS)  # The server's threads share this interpreter.
        site = preview.update(reporter)
    except (SiteError, UsageError, FaultyFileError, OSError) as error:
        click.echo(error, err=True)
        server.failure = str(error)
    else:
        click.echo(f"{reporter.summary(site)} in {time.monotonic() - start:.1f} s")
        server.failure = ""
    with suppress(OSError):
        keep_spare_process()
