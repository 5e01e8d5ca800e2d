import re
import subprocess
import sys

import pytest

from ygodoc._site.content.sources import Sources

FAULTS = """
`Duel.Destory` and `c:IsController(tp)`

`CATAGORY_DESTROY`

{absent}`Duel.Draw`

```{card-text} Test Spork
```

```{card-script} Test Spark
:functions: operatoin
```

```{api} Duel.Nothing
```

:::{note}
```{duel}
>>> 1 + 1
3
```
:::

```{duel}
>>> "no number"  -- zones for you
"no number"
```

```{duel}
:table:

>>> 1
1
```
"""


def test_every_fault_is_reported_and_the_site_stays(project):
    project.built()
    before = project.files()
    project.page(FAULTS)
    result = project.build()
    assert result.exit_code == 1
    for expected in [
        "index.md:3: `Duel.Destory` is not in the API. Did you mean `Duel.Destroy`?",
        "index.md:3: `Card.IsController` is ",
        "index.md:5: `CATAGORY_DESTROY` is not in the API.",
        "index.md:7: `Duel.Draw` does exist.",
        'index.md:9: There is no card "Test Spork". Did you mean `Test Spark`?',
        "index.md:12: The script has no function `operatoin`.",
        "index.md:16: `Duel.Nothing` is not in the API.",
        "index.md:21\n  >>> 1 + 1\n  Expected:\n    3\n  Actual:\n    2",
        "index.md:27: `-- zones for you` draws",
        "index.md:34: With `:table:`",
    ]:
        assert expected in result.output
    assert project.files() == before


@pytest.mark.parametrize(
    ("duel", "message"),
    [(">>> 1\n2", "FAILED docs/index.md:4"), ('>>> "a"  -- zones for you\n"a"', "index.md:4: `-- zones for")],
    ids=["fails", "cannot be drawn"],
)
def test_a_fault_found_while_pages_are_written_does_not_hide_the_later_ones(project, duel, message):
    project.page(f"```{{duel}}\n{duel}\n```")
    project.edit("apidef/duel/life-points.yaml", "8000", "1")
    result = project.build()
    assert (result.exit_code, project.site.exists()) == (1, False)
    for expected in (message, "FAILED apidef/duel/life-points.yaml", "2 faults."):
        assert expected in result.output


def test_a_warning_of_sphinx_fails_the_build(project):
    project.page("[gone](gone.md)")
    result = project.build()
    assert result.exit_code == 1
    assert "gone" in result.output
    assert not project.site.exists()


def test_lua_that_nothing_runs(project, monkeypatch):
    project.page("```lua\nDuel.Draw(tp,9,REASON_RULE)\n```", "```{card-script} Test Spark\n```")
    assert project.built().count("Note: ") == 2

    monkeypatch.setattr(Sources, "is_partial", False)
    monkeypatch.setattr("ygodoc._bundled.EXAMPLES", project.root / "examples")
    output = project.build().output
    assert "index.md:3: This Lua is not run." in output
    assert "index.md:7: No example runs the script of Test Spark." in output

    project.write("examples/spark.duel", 'you.hand("Test Spark")\n>>> 1\n1')
    assert "No example runs" not in project.build().output


def test_only_a_faulty_card_may_use_a_name_that_does_not_exist(project):
    project.edit("examples/mine/c90000001.lua", "REASON_EFFECT", "REASON_EFECT")
    project.page(project.spark_duel, "```{card-script} Test Spark\n```")
    assert "`REASON_EFECT` is not in the API" in project.build().output

    (project.root / "examples/mine").rename(project.root / "examples/faulty")
    project.built()
    assert "Faulty on purpose" in project.html()


def test_a_dead_reference_in_the_definition(project):
    project.edit("apidef/duel/life-points.yaml", "Reads Life Points.", "Like `Duel.GetHP`.")
    assert "life-points.yaml:5: Dead reference: `Duel.GetHP`" in project.build().output


def test_a_name_that_no_file_system_can_hold_twice(project):
    project.write(
        "apidef/duel/more.yaml", "format: 1\nfunctions: [{name: Duel.getlp, source: project, summary: x}]"
    )
    assert "`Duel.getlp` would have the same file name as `Duel.GetLP`" in project.build().output


@pytest.mark.parametrize(("expected", "succeeds"), [("2", True), ("3", False)])
def test_plain_sphinx_with_another_theme(project, expected, succeeds):
    project.write("docs/conf.py", 'extensions = ["ygodoc.sphinxext"]\nygodoc_only = ["index.md"]')
    project.page(f"```{{duel}}\n>>> 1 + 1\n{expected}\n```")
    command = [sys.executable, "-m", "sphinx", "-q", project.root / "docs", project.site]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == (0 if succeeds else 1)
    assert (project.site / "index.html").exists() == succeeds
    assert ("ERROR: FAILED" in run.stderr) != succeeds
    assert not re.search("Traceback|Versions|report", run.stdout + run.stderr)


def test_wrong_paths_are_wrong_use(project):
    assert project.run("build", "nowhere.md").exit_code == 2
    assert project.run("build", "docs/conf.py").exit_code == 2
    assert project.run("build", "docs", "-o", "docs/conf.py").exit_code == 2


@pytest.mark.parametrize(("encoding", "line"), [("gbk", 3), ("utf-16", 1)])
def test_a_page_that_is_not_utf_8_is_named(project, encoding, line):
    (project.root / "docs" / "index.md").write_bytes("# Title\n\n火花\n".encode(encoding))
    result = project.build()
    assert result.exit_code == 1
    assert f"index.md:{line}: This is not UTF-8" in result.output
