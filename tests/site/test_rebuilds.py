"""A build that follows another gives the bytes of a first build, and writes little."""

import os
import shutil

import pytest

ONE = """
# One

See [](two.md#details), [](#a-label) and `Duel.GetLP`.

![A dot](dot.svg)

```{include} part.txt.md
```

```{card-script} Test Spark
```

```{duel}
:file: examples/mine/sum.duel
```
"""
TOKEN = "  - {code: 90000002, name: Ash, type: [MONSTER, TOKEN]}\n"
EDITS = [
    ("docs/two.md", "Words.", "Other words on `Duel.GetLP`."),
    ("docs/two.md", "## Details", "## Details!"),
    ("docs/two.md", "## Labelled", "## Renamed"),
    ("docs/two.md", "# Two", "# Deux"),
    ("docs/one.md", "![A dot](dot.svg)", ""),
    ("docs/part.txt.md", "Included.", "Changed."),
    ("examples/mine/sum.duel", "1+1", "3-1"),
    ("examples/mine/c90000001.lua", "--the burn", "--it may make 90000002"),
    ("examples/mine/cards.yaml", "name: Ash", "name: Soot"),
    ("examples/mine/cards.yaml", TOKEN.replace("Ash", "Soot"), ""),
    ("apidef/duel/life-points.yaml", "Reads Life Points.", "Counts what is left."),
    ("docs/conf.py", '"Tiny"', '"Small"'),
]


@pytest.fixture
def build(project):
    """Builds once. Then each call gives the names of the pages that the next build wrote."""
    project.edit(
        "docs/conf.py", "html_theme", 'exclude_patterns = ["part.*"]\nmyst_heading_anchors = 2\nhtml_theme'
    )
    project.edit("examples/mine/cards.yaml", "cards:\n", f"cards:\n{TOKEN}")
    project.page("```{toctree}\n:hidden:\n\none\ntwo\nthree\n```")
    project.write("docs/one.md", ONE)
    project.write("docs/two.md", "# Two\n\nWords.\n\n## Details\n\n(a-label)=\n## Labelled\n")
    project.write("docs/three.md", "# Three\n" + project.spark_duel)
    project.write("docs/part.txt.md", "Included.")
    project.write("docs/dot.svg", "<svg/>")
    project.write("examples/mine/sum.duel", ">>> 1+1\n2")
    workspace = project.root / ".ygodoc-cache/partial/html"

    def stamps():
        return {
            path.relative_to(workspace).as_posix()[:-5]: path.stat().st_mtime_ns
            for path in workspace.rglob("*.html")
        }

    def build():
        before = stamps()
        project.built("examples")
        return {name for name, stamp in stamps().items() if stamp != before.get(name)} - {"404", "search"}

    build()
    return build


def test_each_kind_of_edit_gives_the_bytes_of_a_first_build(project, build):
    workspace = project.root / ".ygodoc-cache/partial"
    for name, old, new in EDITS:
        before = project.files()
        project.edit(name, old, new)
        os.utime(project.root / name, (1e9, 1e9))  # As a file that comes back from a backup.
        build()
        after, aside = project.files(), workspace.rename(project.root / ".aside")
        build()
        assert before != after == project.files(), (name, new)
        shutil.rmtree(workspace)
        aside.rename(workspace)


def test_only_what_an_edit_can_change_is_written_also_after_a_failure(project, build):
    assert build() == {"index"}
    project.edit("docs/three.md", "true", "false")
    assert project.build("examples").exit_code == 1
    project.edit("docs/three.md", "false", "true")
    assert build() == {"index", "three"}
    project.edit("docs/two.md", "## Details", "## More\n\n## Details")
    assert build() == {"index", "one", "two"}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("docs/two.md", "## Details", "## Gone"), ("docs/part.txt.md", "Included.", "[Details](gone.md)")],
    ids=["a heading that another page links to", "a link in an included file"],
)
def test_a_dead_link_fails_every_build_until_it_is_mended(project, build, name, old, new):
    project.edit(name, old, new)
    assert [project.build("examples").exit_code for _ in range(2)] == [1, 1]
    project.edit(name, new, old)
    assert "one" in build()


def test_a_site_that_was_changed_by_hand_is_put_right(project, build):
    right = project.files()
    project.write(project.site / "one.html", "scribbled")
    (project.site / "api.json").unlink()
    build()
    assert project.files() == right
