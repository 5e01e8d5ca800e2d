"""ygodoc in somebody else's Sphinx project: other builders, and other themes."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

CONF = """
extensions = ["ygodoc.sphinxext"]
ygodoc_definitions = ["../apidef"]
ygodoc_cards = ["../examples"]
ygodoc_only = ["index.md", "two.md", "../apidef/duel/life-points.yaml"]
"""
PAGE = """
# Two

See [the entry](#Duel.GetLP), {ygo:func}`Duel.Draw` and [the reference](#api).

```{card-text} Test Spark
```

```{card-script} Test Spark
:functions: operation
:emphasize: Damage
```

```{api} Duel.GetLP EVENT_CHAINING
```

```{duel} A table of sums
:table:

>>> print("Sum | Value") print("twice 21", "|", 21 * 2)
Sum | Value
...
```

```{illustration}
sketch()
```

```{api-pages}
```

```{edopro-names} function
```
"""
WORDS = [
    *("the entry", "Normal Spell", "500", "c90000001.lua", "the burn", "Whose.", "The points.", "42"),
    *("A table of sums", "this code was not run", "Reads Life Points.", "no equivalent"),
]


@pytest.fixture
def sphinx(project):
    project.write("docs/conf.py", CONF)
    project.page("```{toctree}\ntwo\n```")
    project.write("docs/two.md", PAGE)

    def sphinx(builder):
        command = [sys.executable, "-m", "sphinx", "-W", "-b", builder, project.root / "docs", project.site]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return sphinx


@pytest.mark.parametrize(
    ("builder", "pattern"), [("text", "two.txt"), ("latex", "*.tex"), ("singlehtml", "index.html")]
)
def test_every_directive_reaches_a_builder_that_makes_no_site(project, sphinx, builder, pattern):
    assert sphinx(builder).count("leaves out the reference") == 1
    [file] = project.site.glob(pattern)
    text = " ".join(file.read_text(encoding="utf-8").split())
    assert [words for words in WORDS if words not in text] == []
    assert "api/" not in text


def test_another_themes_search_finds_the_reference_also_after_a_rebuild(project, sphinx, browser):
    sphinx("html")
    project.edit("docs/two.md", "See", "Read")
    sphinx("html")
    with browser.new_page() as page:
        for query in ("GetLP", "Duel.GetLP", "life points"):
            page.goto((project.site / "search.html").as_uri() + f"?q={query}")
            expect(page.locator('#search-results a[href^="api/duel/GetLP.html"]').first).to_be_visible(
                timeout=60_000
            )
