import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

from ygodoc._bundled import APIDEF
from ygodoc._cli import main
from ygodoc._definition import load_definition
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner


def pytest_configure(config):
    """The tests start hundreds of Pythons. Where bytecode is turned off, they keep it in a scratch folder."""
    if sys.dont_write_bytecode:
        folder = tempfile.mkdtemp(prefix="ygodoc-bytecode-")
        patch = pytest.MonkeyPatch()
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", folder)
        config.add_cleanup(patch.undo)
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


def pytest_collection_finish():
    """What has been imported stays, so the garbage collector need not walk through it in each test."""
    gc.freeze()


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
def real_cards():
    return _path_from("YGODOC_SHARED")


@pytest.fixture(scope="session")
def axe_source():
    return _path_from("YGODOC_AXE").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def whole_site():
    """The folder of a finished `ygodoc build`."""
    return _path_from("YGODOC_SITE").resolve()


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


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
    """Runs the command line in this process. The options are click's, such as `input` and `env`."""

    def cli(*words, **options):
        return CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False, **options)

    return cli


@pytest.fixture(scope="session")
def bundled_definition():
    return load_definition([APIDEF])


SPARK_SCRIPT = """\
--Spark
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return true end
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	if Duel.GetLP(tp)<1000 then
		Duel.Recover(tp,500,REASON_EFFECT)
	else
		Duel.Damage(1-tp,500,REASON_EFFECT)
	end
end
"""
SPARK_DUEL = """\
local spark = you.hand("Smith's Spark")

>>> you.activate(spark)
>>> resolve()
>>> Duel.GetLP(1)
7500
"""


@pytest.fixture
def spark(tmp_path, monkeypatch):
    """The working folder, awkwardly named, with one card in `cards.yaml`, `c1001.lua` and `spark.duel`."""
    folder = tmp_path / "my cards #1 (龍)"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    cards = "format: 1\ncards: [{code: 1001, name: Smith's Spark, type: [SPELL]}]"
    for name, text in {"cards.yaml": cards, "c1001.lua": SPARK_SCRIPT, "spark.duel": SPARK_DUEL}.items():
        (folder / name).write_bytes(text.encode())
    return folder


@pytest.fixture(scope="session")
def add_helpers():
    """Gives a new project a `special.lua` with `Pack.IsBehind`, and that function's entry."""
    released = Path(__file__).parent / "released" / "project"

    def add_helpers(root):
        shutil.copy(released / "script/special.lua", root / "script")
        shutil.copytree(released / "apidef", root / "apidef")
        with (root / "ygodoc.yaml").open("a", encoding="utf-8") as settings:
            settings.write("definitions: [apidef]\n")

    return add_helpers
