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
from ygodoc._site.build import run_sphinx
from ygodoc._site.options import CACHE, BuildOptions
from ygodoc._site.reporting import SiteError
from ygodoc._site.server import PreviewServer
from ygodoc._site.site import Site

_RELOAD_SECONDS = 0.3
_SOURCE_SUFFIXES = (
    *(".md", ".rst", ".yaml", ".yml", ".lua", ".duel", ".cdb", ".ypk", ".txt"),
    *(".py", ".css", ".js", ".json", ".svg", ".png", ".jpg"),
)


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
        folder = Path(name).resolve()
        try:
            server = PreviewServer(folder / "html", port)
        except OSError as error:
            raise UsageError(
                f"Cannot use port {port}: {error.strerror}. Choose another with --port."
            ) from None
        with server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                _watch(chosen, folder, server)
            except KeyboardInterrupt:
                click.echo("Stopped.")
            finally:
                end_spare_process()
                server.shutdown()


def _watch(chosen: BuildOptions, folder: Path, server: PreviewServer) -> None:
    def is_source(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_output = path.is_relative_to(folder) or CACHE.name in path.parts
        return path.suffix in _SOURCE_SUFFIXES and not is_output and watchfiles.DefaultFilter()(change, name)

    # The first round is a timeout. The watcher is running by then, so a save during that build is not missed.
    rounds = watchfiles.watch(
        *_watched(chosen), watch_filter=is_source, step=20, rust_timeout=100, yield_on_timeout=True
    )
    next(rounds)
    site = _rebuild(chosen, folder, server, None)
    # The definition and the results stay for good, so spare each later build from searching them for garbage.
    gc.collect()
    gc.freeze()
    click.echo(f"Serving {server.url} until Ctrl-C.")
    for changes in filter(None, rounds):
        if any(name.endswith(".py") for _, name in changes):
            end_spare_process()  # It has imported the old code.
        site = _rebuild(chosen, folder, server, site)


def _watched(chosen: BuildOptions) -> list[Path]:
    project = find_project()
    root = project.root or chosen.docs.parent
    named = [chosen.docs, *chosen.scripts, *chosen.databases]
    named += [*project.scripts, *project.databases, *project.definitions]
    return [root, *(path for path in named if path.exists() and not path.is_relative_to(root))]


class _ReloadingReporter(TerminalReporter):
    def __init__(self, server: PreviewServer) -> None:
        super().__init__()
        self._server = server

    def pages_are_written(self) -> None:
        self._server.announce()
        # The server's threads share this interpreter, so let the page load before the rest is made.
        time.sleep(_RELOAD_SECONDS)


def _rebuild(chosen: BuildOptions, folder: Path, server: PreviewServer, earlier: Site | None) -> Site | None:
    """Gives the last site that was built without a fault."""
    reporter, start, site = _ReloadingReporter(server), time.monotonic(), earlier
    try:
        site = run_sphinx(chosen, folder / "html", folder / "doctrees", reporter, earlier=earlier)
    except (SiteError, UsageError, OSError) as error:
        click.echo(error, err=True)
        server.announce(str(error))
    else:
        click.echo(f"{reporter.summary(site)} in {time.monotonic() - start:.1f} s")
    with suppress(OSError):
        keep_spare_process()
    return site
