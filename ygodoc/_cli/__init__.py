"""The command line. Each command is the `command` of the module of its name, imported only when used."""

import gc
import io
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

import click

from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._signals import interruptible

_COMMANDS = (
    "build",
    "check",
    "compare",
    "drift",
    "export",
    "init",
    "play",
    "playtest",
    "replay",
    "serve",
    "test",
    "translations",
)

EXIT_FAILED = 1
EXIT_WRONG_USE = 2
EXIT_INTERRUPTED = 130


def _import_for_good(name: str) -> ModuleType:
    """What a command imports is never garbage, and searching it for some takes a quarter of the start-up."""
    if name not in sys.modules and gc.isenabled():
        gc.disable()
        try:
            import_module(name)
        finally:
            gc.freeze()
            gc.enable()
    return import_module(name)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _import_for_good(f"{__name__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with interruptible():
                return super().invoke(ctx)
        except (UsageError, FaultyFileError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(EXIT_WRONG_USE)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(EXIT_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ygodoc")
def main() -> None:
    """An API reference and guides for YGOPro card scripting, with every example run."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file its old code page, but CI and editors read them as UTF-8.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
