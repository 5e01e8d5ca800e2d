"""A page shows no example that did not run, unless it says so."""

from dataclasses import replace

import pytest

from ygodoc._site.content.prose import NOT_RUN
from ygodoc._site.hooks.settings import configured_sources

LUA = "ngx.say(REASON_NONSENSE)\nreturn 1"


@pytest.fixture
def whole(project, monkeypatch):
    """Builds as a whole build does, but without the pages of the reference."""
    monkeypatch.setattr(
        "ygodoc._site.hooks.extension.configured_sources",
        lambda app: replace(configured_sources(app), only=frozenset()),
    )
    monkeypatch.setattr("ygodoc._site.verify.site.reference_pages", lambda definition: [])
    monkeypatch.setattr("ygodoc._site.verify.site.card_pages", lambda sources: [])
    monkeypatch.setattr("ygodoc._bundled.EXAMPLES", project.root / "examples")
    return lambda: project.run("build", "-o", project.site)


def test_a_near_miss_stops_the_build(project):
    project.page("```duel\n>>> 1+1\n3\n```", "<details>\n```{duel}\n>>> 1+1\n3\n```\n</details>")
    result = project.build()
    assert result.exit_code == 1
    assert all(f"index.md:{line}: This looks like an example" in result.output for line in (3, 9))


def test_the_build_runs_just_the_examples_that_test_finds(project, whole):
    project.write("ygodoc.yaml", "format: 1")
    project.write("README.md", "```{duel}\n>>> 1\n1\n```")
    project.write("duels/shown.duel", ">>> 2\n2")
    project.write("duels/unshown.duel", ">>> 3\n3")
    project.write("docs/more.rst", ":orphan:\n\nMore\n====\n\n.. duel::\n\n   >>> 4\n   4")
    project.page(project.spark_duel, project.spark_duel, "```{duel} Titled\n:file: duels/shown.duel\n```")
    assert project.run("test").stdout == "7 passed, 0 failed\n"
    assert "7 examples passed" in whole().output
    project.write("duels/unshown.duel", ">>> 3\n4")
    assert "FAILED duels/unshown.duel:1" in whole().output


@pytest.mark.parametrize(
    "block",
    [f"```lua\n{LUA}\n```", "```{literalinclude} other.lua\n```", "```{highlight} lua\n```\n```\nx()\n```"],
    ids=["fence", "included file", "default language"],
)
def test_lua_that_nothing_runs_is_refused_unless_its_page_is_left_alone(project, whole, block):
    project.write("docs/other.lua", LUA)
    project.page(block, "`REASON_NONSENSE`")
    assert "This Lua is not run" in whole().output
    project.edit("docs/conf.py", "html_theme", 'ygodoc_leave_alone = ["ind*"]\nhtml_theme')
    assert whole().exit_code == 0
    assert "<pre>" in project.html()
    assert NOT_RUN not in project.html()


def test_an_illustration_says_that_it_was_not_run(project, whole):
    project.page(
        f"```{{illustration}}\n:emphasize-lines: 2\n\n{LUA}\n```",
        f"```{{code-block}} lua\n:class: illustration\n\n{LUA}\n```",
    )
    assert whole().exit_code == 0
    assert project.html().count(NOT_RUN) == 2
    assert '<mark><span class="k">return</span>' in project.html()


def test_lua_in_a_definitions_prose_says_that_it_was_not_run(project):
    prose = "description: |\n      ```lua\n      x = 1\n      ```\n    params:"
    project.edit("apidef/duel/life-points.yaml", "params:", prose)
    project.built()
    assert NOT_RUN in project.html("api/duel/GetLP")


def test_a_partial_build_shows_no_duel_of_the_other_pages(project):
    project.write("docs/two.md", "---\norphan: true\n---\n# Two\n\n```{duel}\n>>> 40 + 2\n43\n```")
    project.write("docs/three.rst", ":orphan:\n\nThree\n=====\n\n.. duel::\n\n   >>> 40 + 2\n   43")
    assert project.run("build", "docs/index.md", "-o", project.site).exit_code == 0
    assert "&gt;&gt;&gt;" not in project.html("two") + project.html("three")


def test_what_the_core_skips_is_run_on_the_engine(project, core_library):
    project.page("```{duel}\n:core-skip: It crashes.\n\n>>> 1+1\n3\n```")
    assert "FAILED docs/index.md" in project.build("--core", core_library).output


def test_plain_lua_keeps_its_emphasis_caption_and_line_numbers(project):
    line = "Duel.Damage(1-tp,500,REASON_EFFECT)"
    blocks = (
        f"```{{code-block}} lua\n{option}\n\n{line}\n```"
        for option in (":emphasize-lines: 1\n:caption: Burn", ":linenos:")
    )
    project.page(project.spark_duel, *blocks)
    assert "Note:" not in project.built()
    assert all(part in project.html() for part in ("<mark>", ">Burn<", 'class="linenos"'))
