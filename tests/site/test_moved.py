"""The old address of a section that has gone to another page."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

FILLER = "Some words.\n\n" * 60
NEW_PAGE = f"# More\n\n{FILLER}## Costs\n\n{FILLER}## `chkc` & co\n"


def write_pages(project, anchors, page="course/more.md"):
    project.write("docs/course/more.md", NEW_PAGE)
    project.page(f"```{{moved}} {page}\n{anchors}\n```", FILLER, "## Stays", "```{toctree}\ncourse/more\n```")


@pytest.fixture(scope="module")
def site(shared_project):
    write_pages(shared_project, "costs\n\n#old-name -> #chkc-co\nthe-rest -> more\ngröße -> costs")
    shared_project.built()
    return shared_project.site


@pytest.mark.parametrize(
    ("old", "new"), [("costs", "costs"), ("old-name", "chkc-co"), ("the-rest", "more"), ("größe", "costs")]
)
def test_the_old_address_opens_the_section_and_back_leaves_it(visit, site, old, new):
    page = visit("search")
    page.evaluate("(url) => { location = url }", f"{(site / 'index.html').as_uri()}#{old}")
    page.wait_for_url(f"**/course/more.html#{new}")
    expect(page.locator(":target > :is(h1, h2)").first).to_be_in_viewport()
    page.go_back()
    page.wait_for_url("**/search.html")


def test_an_old_anchor_is_followed_from_the_page_itself(visit):
    page = visit()
    page.evaluate("location.hash = 'stays'")
    expect(page.locator(".ygo-moved:visible")).to_have_count(0)
    page.evaluate("location.hash = 'costs'")
    page.wait_for_url("**/course/more.html#costs")
    page.go_back()
    page.wait_for_url("**/index.html#stays")


def test_without_javascript_only_that_signpost_shows(visit, site):
    page = visit("search", java_script_enabled=False)
    page.goto(f"{(site / 'index.html').as_uri()}#old-name")
    signpost = page.locator(".ygo-moved:visible")
    expect(signpost).to_have_text("This section has moved to chkc & co.")
    expect(signpost).to_be_in_viewport()
    signpost.get_by_role("link").click()
    page.wait_for_url("**/course/more.html#chkc-co")


def test_other_pages_load_nothing_for_it(site):
    assert "ygodoc-moved" in (site / "index.html").read_text(encoding="utf-8")
    assert "ygodoc-moved" not in (site / "course/more.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("anchors", "page", "message"),
    [
        ("costs", "course/less.md", "There is no page course/less.md"),
        ("prices", "course/more.md", "has no section #prices. Write `prices -> ` and one of: more, costs"),
        ("stays -> costs", "course/more.md", "already has the anchor #stays"),
        ("costs\ncosts", "course/more.md", "already has the anchor #costs"),
        ("costs more", "course/more.md", "Write one anchor to a line"),
    ],
)
def test_a_signpost_that_would_mislead_fails_the_build(project, anchors, page, message):
    write_pages(project, anchors, page)
    result = project.build()
    assert result.exit_code == 1
    assert message in result.output
    assert "index.md:3" in result.output


def test_renaming_the_destination_fails_each_rebuild(project):
    write_pages(project, "costs")
    project.built()
    project.edit("docs/course/more.md", "## Costs", "## Prices")
    for _ in range(2):
        assert "has no section #costs" in project.build().output


def test_a_builder_without_addresses_leaves_it_out(project):
    write_pages(project, "costs")
    project.edit("docs/conf.py", "ygodoc_cards", 'ygodoc_only = ["index.md", "course"]\nygodoc_cards')
    command = [sys.executable, "-m", "sphinx", "-W", "-b", "text", project.root / "docs", project.site]
    subprocess.run(command, capture_output=True, check=True)
    text = (project.site / "index.txt").read_text(encoding="utf-8")
    assert "Stays" in text
    assert "moved" not in text
