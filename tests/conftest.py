import os
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from ygodoc._bundled import APIDEF
from ygodoc._cli import main
from ygodoc._definition import load_definition
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner
from ygodoc._runner.session import Session


def _path_from(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def core_library():
    return _path_from("YGODOC_CORE")


@pytest.fixture(scope="session")
def upstream_scripts():
    return _path_from("YGODOC_UPSTREAM_SCRIPTS")


@pytest.fixture(scope="session")
def whole_site():
    """The folder of a finished `ygodoc build`."""
    return _path_from("YGODOC_SITE").resolve()


@pytest.fixture(scope="session", params=["engine", "core"])
def runner(request):
    """A Runner on each backend, with the bundled cards and helpers."""
    core = request.getfixturevalue("core_library") if request.param == "core" else None
    return Runner(core=core, jobs=1, check_results=True)


@pytest.fixture
def play(runner):
    """Runs the text of an example in this process, and returns its Result."""

    def play(text, *, must_call="", **options):
        example = parse_example(dedent(text).lstrip("\n"), Path("test.duel"), must_call=must_call)
        return Session(example, runner.backend, runner.catalog, **options).run()

    return play


@pytest.fixture
def cli():
    """Runs the command line in this process."""
    return lambda *words: CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)


@pytest.fixture(scope="session")
def bundled_definition():
    return load_definition([APIDEF])
