"""HTML in a card's name, its text or printed output, on every page and in every report."""

import re
from html import escape

import pytest
from playwright.sync_api import expect

NAME = "<q id=ran>'A' & B</q></script><!--"
OUTPUT = '"><q id=ran></pre></code><img src=x onerror=ran=1>'
CARDS = f"""
format: 1
cards:
  - code: 90000001
    name: "{NAME}"
    type: [SPELL]
    text: "{NAME}"
    strings: ["{NAME}"]
"""
PAGE = f"""
```{{card-text}} 90000001
```

```{{card-script}} 90000001
```

```{{duel}} {NAME}
local spell = you.hand(90000001)
local wall = opp.monster(define{{name="{NAME}2"}})
you.grave(90000001)

>>> you.activate(spell)
>>> resolve()
>>> print(spell, wall)
...
>>> print([[{OUTPUT}]])
{OUTPUT}
>>> error([[{OUTPUT}]])
error: {OUTPUT}
```

```{{duel}}
:table:

>>> print([[{OUTPUT} | b]]) print([[{OUTPUT} | c]])
{OUTPUT} | b
...
```
"""


@pytest.fixture(scope="module")
def project(shared_project):
    shared_project.write("examples/mine/cards.yaml", CARDS)
    shared_project.edit("examples/mine/c90000001.lua", "the burn", OUTPUT)
    shared_project.page(PAGE)
    shared_project.built("examples/mine")
    return shared_project


def test_no_page_holds_it_as_markup(project):
    pages = {path.name: path.read_text(encoding="utf-8") for path in project.site.rglob("*.html")}
    assert [name for name, html in pages.items() if re.search("<q id|<img src=x|</script><!--", html)] == []
    assert escape("<q id=ran>") in pages["90000001.html"]


def test_a_browser_shows_it_on_boards_and_in_search(browser, project):
    with browser.new_page(reduced_motion="reduce") as page:
        page.goto((project.site / "index.html").as_uri())
        expect(page.locator(".ygo-mat").first).to_contain_text(f"{NAME}2")
        expect(page.locator(".go").nth(1)).to_have_text(OUTPUT)
        page.get_by_role("combobox").fill("q id ran")
        expect(page.get_by_role("option").first).to_contain_text(NAME)
        assert page.evaluate("typeof ran") == "undefined"


def test_the_report_of_serve_shows_it(serve, project):
    project.write("docs/wrong.md", f"---\norphan: true\n---\n```{{duel}}\n>>> print([[{OUTPUT}]])\n1\n```")
    page = serve(project)
    expect(page.get_by_role("alert")).to_contain_text(f"Actual:\n    {OUTPUT}")
    assert page.evaluate("typeof ran") == "undefined"
