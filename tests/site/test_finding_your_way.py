"""The menus, the reader's place, long names and tables, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from ygodoc._site.render.name_breaks import with_name_breaks

PHONE = {"viewport": {"width": 375, "height": 667}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TABLES = """
| Zone | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
|---|---|---|---|---|---|---|---|
| Yours | `0x1` | `0x2` | `0x4` | `0x8` | `0x10` | `0x20` | `0x40` |
| Theirs | `0x10000` | `0x20000` | `0x40000` | `0x80000` | `0x100000` | `0x200000` | `0x400000` |

| Flags | The effect ends |
|---|---|
| `RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END+RESET_OPPO_TURN` | at the end of the opponent's turn |
| `RESET_EVENT+RESETS_STANDARD` | when its card moves to another location, or is turned face-down |

| Card | Level |
|---|---|
| Fox | 3 |
"""
ILLUSTRATION = "Some words.\n\n```{illustration}\nlocal n=1\n```"
LONG_NAME = "Duel.CheckReleaseGroupEx"


def toctree(*pages, caption=""):
    return "\n".join(
        ["```{toctree}", ":hidden:", *[f":caption: {caption}"] * bool(caption), "", *pages, "```\n"]
    )


@pytest.fixture(scope="module")
def site(shared_project):
    project = shared_project
    project.page(toctree("guides/index", "recipes/index", "alone"))
    project.write("docs/guides/index.md", "# Guides\n\n" + toctree("course", "other"))
    parts = (
        f"## Part {n}\n\n{TABLES}\n{project.spark_duel}\n\nThe end of part {n}.\n\n" for n in range(1, 9)
    )
    project.write("docs/guides/course.md", f"# Course\n\n{''.join(parts)}{toctree('course/more')}")
    project.write("docs/guides/course/more.md", f"# More of it\n\n{TABLES}")
    project.write("docs/guides/other.md", f"# {LONG_NAME}\n\n{ILLUSTRATION}")
    project.write("docs/alone.md", "# Alone\n\n## One\n\n## Two\n")
    recipes = [f"r{n}" for n in range(44)]
    trees = toctree(*recipes[:22], caption="Costs") + toctree(*recipes[22:], caption="Battle")
    project.write("docs/recipes/index.md", f"# Recipes\n\n{trees}")
    for name in recipes:
        project.write(f"docs/recipes/{name}.md", f"# Recipe {name}\n")
    project.built()
    return project.site


def top_of(locator):
    return locator.evaluate("(node) => node.getBoundingClientRect().top")


def test_a_phone_has_the_contents_in_reach_and_they_close_after_a_tap(visit):
    page = visit("guides/course", **PHONE)
    page.locator("#part-6").scroll_into_view_if_needed()
    button, contents = page.get_by_role("button", name="Contents"), page.get_by_label("This page")
    expect(button).to_be_in_viewport(ratio=1)
    button.click()
    contents.get_by_role("link", name="Part 3").click()
    expect(contents).to_be_hidden()
    assert 0 <= top_of(page.locator("#part-3 h2")) < 80
    expect(button).to_contain_text("Part 3")


def test_search_from_the_bar_keeps_the_place(visit):
    page = visit("guides/course", **PHONE)
    page.locator("#part-6 h2").evaluate("(heading) => heading.scrollIntoView()")
    before = top_of(page.locator("#part-6 h2"))
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("combobox")).to_be_focused()
    expect(page.get_by_role("combobox")).to_be_in_viewport()
    assert top_of(page.locator("#part-6 h2")) == before


def test_without_javascript_the_menus_open_and_push_nothing_down(visit):
    page = visit("guides/course", java_script_enabled=False, **PHONE)
    assert page.locator("h1").bounding_box()["y"] < 150
    page.get_by_role("button", name="Contents").click()
    expect(page.get_by_role("link", name="Part 8")).to_be_in_viewport()
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("This section").get_by_role("link", name="More of it").click()
    expect(page.locator("h1")).to_contain_text("More of it")


def test_sub_pages_are_listed_below_their_guide_while_the_reader_is_in_it(visit):
    page = visit("guides/course/more", **DESKTOP)
    menu = page.get_by_label("This section")
    expect(menu.get_by_role("link")).to_have_text(["Overview", "Course", "More of it", LONG_NAME])
    expect(menu.locator("li li [aria-current=page]")).to_have_text("More of it")
    expect(page.locator(".ygo-trail")).to_have_text("Guides › Course")  # noqa: RUF001
    menu.get_by_role("link", name=LONG_NAME).click()
    expect(menu.get_by_role("link")).to_have_text(["Overview", "Course", LONG_NAME])


def test_a_long_menu_shows_one_group_and_folds_the_others(visit):
    menu = visit("recipes/r30", **DESKTOP).get_by_label("This section")
    expect(menu.get_by_role("link")).to_have_count(1 + 22)
    expect(menu.get_by_role("link", name="Recipe r30")).to_be_in_viewport()
    menu.get_by_text("Costs").click()
    expect(menu.get_by_role("link")).to_have_count(1 + 44)


@pytest.mark.parametrize(
    ("name", "headings"),
    [("api/duel/GetLP", ["Parameters", "Returns", "Example", "Used in"]), ("alone", ["One", "Two"])],
)
def test_any_page_with_headings_has_contents(visit, name, headings):
    expect(visit(name, **DESKTOP).locator(".sidebar .contents a")).to_have_text(headings)


@pytest.mark.parametrize("view", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("anchor", ["", "#part-2"])
def test_the_place_survives_a_reload_and_back(visit, site, view, anchor):
    page = visit("alone", **view)
    page.goto((site / "guides/course.html").as_uri() + anchor)
    page.locator("main summary:visible").first.click()
    paragraph = page.get_by_text("The end of part 6.")
    paragraph.evaluate("(node) => scrollBy(0, node.getBoundingClientRect().top - 90)")

    page.reload()
    page.wait_for_timeout(200)
    assert top_of(paragraph) == pytest.approx(90, abs=2)
    expect(page.locator("main details[open]")).to_have_count(1)

    page.goto((site / "guides/other.html").as_uri())
    page.go_back()
    page.wait_for_timeout(200)
    assert top_of(paragraph) == pytest.approx(90, abs=2)


def test_a_link_to_a_heading_lands_on_it_and_not_on_an_earlier_place(visit, site):
    page = visit("guides/course", **PHONE)
    page.mouse.wheel(0, 900)
    page.goto((site / "alone.html").as_uri())
    page.goto((site / "guides/course.html").as_uri() + "#part-7")
    assert 0 <= top_of(page.locator("#part-7 h2")) < 80


def test_a_page_that_back_has_kept_takes_the_scheme_that_was_chosen_since(visit):
    page = visit("alone", color_scheme="light")
    page.evaluate("localStorage.setItem('ygodoc-scheme', 'dark')")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_phone_turns_or_stacks_a_table_and_keeps_its_headings(visit):
    page = visit("guides/course/more", **PHONE)
    zones, resets, small = page.locator("table").all()
    heading, value = (zones.get_by_text(text, exact=True).bounding_box() for text in ("6", "0x400000"))
    assert value["y"] == pytest.approx(heading["y"], abs=4)
    assert heading["x"] < value["x"] < 375 - value["width"]
    words = resets.locator("td").last
    assert words.bounding_box()["width"] > 300
    assert "The effect ends" in words.evaluate("(cell) => getComputedStyle(cell, '::before').content")
    assert small.get_attribute("data-shape") is None

    page.set_viewport_size(DESKTOP["viewport"])
    expect(page.locator("[data-shape]")).to_have_count(0)


def test_a_long_name_breaks_at_a_capital_and_is_still_one_word(visit):
    page = visit("guides/other", **PHONE)
    lines = page.locator("h1").evaluate("""(heading) => {
      const lines = {};
      for (const text of [...heading.childNodes].filter((node) => node instanceof Text)) {
        const range = new Range();
        range.selectNode(text);
        const [{top}, ...more] = range.getClientRects();
        lines[top] = (lines[top] ?? "") + (more.length ? "?" : text.data);
      }
      return Object.values(lines);
    }""")
    assert len(lines) == 2
    assert "".join(lines) == LONG_NAME
    assert page.evaluate("(name) => [find(name), String(getSelection())]", LONG_NAME) == [True, LONG_NAME]


@pytest.mark.parametrize(
    "html",
    [
        "<p>EFFECT_|CANNOT_|BE_|EFFECT_|TARGET and Duel.SelectTarget.</p>",
        "<code>Card.|Is|Can|Be|Special|Summoned</code>",
        "<b>fox:|IsReason(|REASON_FUSION+|REASON_MATERIAL)</b>",
        "<h1>Duel.|Check|LP|Cost2|ATK</h1>",
        '<a href="Card.IsCanBeSpecialSummoned.html" title="EFFECT_CANNOT_BE_EFFECT_TARGET">it</a>',
        "<svg><text>EFFECT_CANNOT_BE_EFFECT_TARGET</text></svg><script>Card.IsCanBeSpecialSummoned</script>",
        "<textarea>Card.IsCanBeSpecialSummoned</textarea>",
    ],
)
def test_where_names_may_break(html):
    assert with_name_breaks(html.replace("|", "")) == html.replace("|", "<wbr>")


def test_an_illustrations_label_is_close_to_its_block(visit):
    page = visit("guides/other")
    words, label, code = (
        each.bounding_box()
        for each in (
            page.get_by_text("Some words."),
            page.get_by_text(re.compile("not run")),
            page.locator("pre"),
        )
    )
    above, below = label["y"] - words["y"] - words["height"], code["y"] - label["y"] - label["height"]
    assert below < 8 < above
