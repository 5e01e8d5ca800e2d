import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from ygodoc._cli import main

CONF = """
project = "Tiny"
extensions = ["ygodoc.sphinxext", "sphinx_copybutton"]
html_theme = "ygodoc"
html_copy_source = False
html_use_index = False
copybutton_exclude = ".gp, .go"
ygodoc_definitions = ["../apidef"]
ygodoc_cards = ["../examples"]
"""
CARDS = """
format: 1
cards:
  - {code: 90000001, name: Test Spark, type: [SPELL], text: Inflict <b>500</b> damage., strings: [Burn]}
"""
SCRIPT = """
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
--the burn
function s.operation(e,tp)
	Duel.Damage(1-tp,500,REASON_EFFECT)
end
"""
DEFINITION = """
format: 1
topic: Life Points
functions:
  - name: Duel.GetLP
    summary: Reads Life Points.
    params:
      - {name: player, type: player, description: Whose.}
    returns:
      - {name: lp, type: integer, description: The points.}
    examples:
      - title: At the start.
        duel: |
          >>> Duel.GetLP(0)
          8000
"""


class Project:
    """A tiny project. Its builds are partial, so the bundled reference is neither run nor written."""

    spark_duel = dedent("""
        ```{duel} A burn.
        local spark = you.hand("Test Spark")

        >>> you.activate(spark)
        >>> resolve()
        >>> Duel.GetLP(1) < 8000
        true
        ```
        """)

    def __init__(self, root: Path):
        self.root = root
        self.site = root / "out"
        self.write("docs/conf.py", CONF)
        self.write("examples/mine/cards.yaml", CARDS)
        self.write("examples/mine/c90000001.lua", SCRIPT)
        self.write("apidef/duel/life-points.yaml", DEFINITION)
        self.page("Nothing yet.")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def page(self, *parts):
        """The text starts on line 3."""
        self.write(
            "docs/index.md", "# Home\n\n" + "\n\n".join(dedent(part).strip("\n") for part in parts) + "\n"
        )

    def run(self, *arguments):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.root)
            return CliRunner().invoke(main, [*map(str, arguments), "-j1"], catch_exceptions=False)

    def build(self, *arguments):
        return self.run("build", "docs", "apidef", "-o", self.site, *arguments)

    def built(self, *arguments):
        result = self.build(*arguments)
        assert result.exit_code == 0, result.output
        return result.output

    def html(self, name="index"):
        return (self.site / f"{name}.html").read_text(encoding="utf-8")

    def files(self):
        return {p.relative_to(self.site): p.read_bytes() for p in self.site.rglob("*") if p.is_file()}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"))


@pytest.fixture
def visit(browser, site):
    """Opens a page of the module's `site`. Every visit must pass with no script error and no other host."""
    trouble, pages = [], []
    # The 404 page asks for its files at the site's published address.
    base = re.search(r'<base href="([^"]+)">', (site / "404.html").read_text(encoding="utf-8"))

    def answer(route):
        url = route.request.url
        if base and url.startswith(base[1]):
            route.fulfill(path=site / url.removeprefix(base[1]).partition("?")[0])
        else:
            trouble.append(url)
            route.abort()

    def visit(name="index", **options):
        pages.append(page := browser.new_page(reduced_motion="reduce", **options))
        page.on("pageerror", lambda error: trouble.append(error))
        page.route(re.compile(r"^(?!file:|data:)"), answer)
        page.goto((site / f"{name}.html").as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert not trouble


@pytest.fixture
def serve(browser):
    """Starts `ygodoc serve` on a project's pages, and opens its home page."""

    def serve(project, *options):
        command = [sys.executable, "-m", "ygodoc", "serve", "docs", "--port", "0", "-j1", *options]
        server = subprocess.Popen(command, cwd=project.root, stdout=subprocess.PIPE, encoding="utf-8")
        stack.enter_context(server)
        stack.callback(server.terminate)
        page = stack.enter_context(browser.new_page(reduced_motion="reduce"))
        page.goto(next(line for line in server.stdout if line.startswith("Serving")).split()[1])
        page.server_output = server.stdout
        return page

    expect.set_options(timeout=60_000)
    with ExitStack() as stack:
        yield serve
    expect.set_options(timeout=None)
