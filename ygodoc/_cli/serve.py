"""`ygodoc serve`"""

import gc
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import watchfiles

from ygodoc._cli._building import TerminalReporter, build_options, collect_garbage_rarely, site_options
from ygodoc._faults import UsageError
from ygodoc._project.settings import find_project
from ygodoc._runner.workers.processes import end_spare_process, keep_spare_process
from ygodoc._site.options import CACHE, BuildOptions
from ygodoc._site.preview import Preview
from ygodoc._site.reporting import SiteError
from ygodoc._site.server import PreviewServer

_RELOAD_SECONDS = 0.3
_ASSET_SUFFIXES = {".css", ".js", ".json", ".svg", ".png", ".jpg"}
_SOURCE_SUFFIXES = {
    ".md",
    ".rst",
    ".yaml",
    ".yml",
    ".lua",
    ".duel",
    ".cdb",
    ".ypk",
    ".txt",
    ".py",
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
                _watch(chosen, preview, server)
            except KeyboardInterrupt:
                click.echo("Stopped.")
            finally:
                end_spare_process()
                server.shutdown()


def _watch(chosen: BuildOptions, preview: Preview, server: PreviewServer) -> None:
    def is_source(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_output = path.is_relative_to(preview.folder) or CACHE.name in path.parts
        return path.suffix in _SOURCE_SUFFIXES and not is_output and watchfiles.DefaultFilter()(change, name)

    # The first round is a timeout. The watcher is running by then, so a save during that build is not missed.
    rounds = watchfiles.watch(
        *_watched(chosen), watch_filter=is_source, step=20, rust_timeout=100, yield_on_timeout=True
    )
    next(rounds)
    _rebuild(preview, server)
    # The definition and the results stay for good. Other garbage is collected while nobody waits.
    gc.collect()
    gc.freeze()
    gc.disable()
    click.echo(f"Serving {server.url} until Ctrl-C.")
    for changes in filter(None, rounds):
        suffixes = {Path(name).suffix for _, name in changes}
        if ".py" in suffixes:
            end_spare_process()  # It has imported the old code.
        _rebuild(preview, server)
        if suffixes & _ASSET_SUFFIXES:
            server.reload_all()
        gc.collect()


def _watched(chosen: BuildOptions) -> list[Path]:
    project = find_project()
    root = project.root or chosen.docs.parent
    named = [chosen.docs, *chosen.scripts, *chosen.databases]
    named += [*project.scripts, *project.databases, *project.definitions]
    return [root, *(path for path in named if path.exists() and not path.is_relative_to(root))]


def _rebuild(preview: Preview, server: PreviewServer) -> None:
    """First the pages that are open in a browser, so that they need not wait for the size of the site."""
    reporter, start = TerminalReporter(), time.monotonic()
    try:
        if pages := server.open_pages():
            preview.update(reporter, hurry=pages)
            server.failure = ""
            time.sleep(_RELOAD_SECONDS)  # The server's threads share this interpreter.
        site = preview.update(reporter)
    except (SiteError, UsageError, OSError) as error:
        click.echo(error, err=True)
        server.failure = str(error)
    else:
        click.echo(f"{reporter.summary(site)} in {time.monotonic() - start:.1f} s")
        server.failure = ""
    with suppress(OSError):
        keep_spare_process()
