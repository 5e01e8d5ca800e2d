"""A built site in Chromium, from file://."""

import re

import pytest
from playwright.sync_api import expect

from ygodoc import _bundled

CHAIN = """
`Duel.GetLP`

## Parameter should be "Card"

```{duel} A chain.
local comet = you.hand("Stray Comet")
local drake = opp.monster("Gale Drake")
local gust = opp.facedown("Homeward Gust")

>>> you.activate(comet, drake)
>>> opp.chain(gust, drake)
>>> resolve()
>>> where(drake)
"opponent's hand"
```
"""


@pytest.fixture(scope="module")
def site(shared_project):
    shared_project.page(CHAIN)
    shared_project.built(_bundled.APIDEF / "constants/link-markers.yaml")
    return shared_project.site


def test_stepping_by_mouse_and_keyboard(visit):
    page = visit()
    arrows, note = page.locator(".arrow:visible"), page.locator(".ygo-notes > div:visible")
    expect(arrows).to_have_count(0)
    page.locator(".ygo-step", has_text="opp.chain").click()
    expect(arrows).to_have_count(2)
    expect(page.locator(".ygo-step.now")).to_contain_text("opp.chain")

    page.get_by_role("button", name="Next").click()
    expect(note).to_contain_text("Chain Link 2: Homeward Gust has resolved")
    expect(page.locator(".card.chip:visible")).to_have_text(["Gale Drake"])
    expect(page.locator(".ygo-step.now")).to_contain_text("resolve()")

    page.keyboard.press("ArrowRight")
    expect(note).to_contain_text("Chain Link 1: Stray Comet has resolved")
    expect(page.locator(".arrow.target:visible")).to_have_count(0)

    page.keyboard.press("Home")
    expect(page.locator(".card.down:visible")).to_have_text("Homeward Gust")
    page.locator(".ygo-step", has_text="you.activate").click()
    expect(arrows).to_have_count(1)


def test_without_javascript_the_board_and_its_words_show(visit):
    page = visit(java_script_enabled=False)
    assert page.locator(".card:visible").count() == 3
    assert page.locator(".ygo-controls:visible").count() == 0
    page.get_by_text("The duel in words").click()
    assert "Gale Drake goes to the opponent's hand" in page.locator(".ygo-words").inner_text()


@pytest.mark.parametrize("name", ["index", "api/duel/GetLP", "api/constants/link-markers"])
def test_a_phone_does_not_scroll_sideways(visit, name):
    page = visit(name, viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_the_scheme_follows_the_system_and_the_button(visit):
    page = visit(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", "rgb(255, 255, 255)")
    page.get_by_role("button", name="Switch between light and dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_search_by_keyboard(visit):
    page = visit()
    page.keyboard.press("/")
    page.keyboard.type("getlp")
    options = page.get_by_role("option")
    expect(options.first).to_contain_text("Duel.GetLP")
    page.keyboard.press("ArrowDown")
    expect(options.nth(1)).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Escape")
    expect(options).to_have_count(0)

    page.keyboard.press("Control+k")
    page.keyboard.type("reads life points")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Duel.GetLP")


@pytest.mark.parametrize("query", ["qqqzzz", "<img src=qqq onerror=zzz>" * 2, "((([\\", "qz" * 2000], ids=len)
def test_search_survives_any_text(visit, query):
    page = visit()
    page.get_by_role("combobox").fill(query)
    expect(page.get_by_role("status")).to_contain_text(f"Nothing matches “{query[:80]}")


def test_a_name_shows_its_signature(visit):
    page = visit()
    page.get_by_role("link", name="Duel.GetLP").hover()
    expect(page.get_by_role("tooltip")).to_have_text("Duel.GetLP(player: player) → integerReads Life Points.")


def test_a_name_shows_its_signature_to_the_keyboard(visit):
    page = visit()
    link = page.get_by_role("link", name="Duel.GetLP")
    link.focus()
    expect(link).to_have_accessible_description(re.compile("Reads Life Points"))
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_have_count(0)


def test_a_duel_is_copied_as_it_was_written(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy", exact=True).click()
    assert page.evaluate("navigator.clipboard.readText()") == CHAIN.split("A chain.\n")[1].split("```")[0]


def test_a_board_says_what_it_shows_and_explains_its_marks(visit):
    page = visit()
    board = page.locator(".ygo-board")
    expect(board).to_have_accessible_name(re.compile(r"opponent's Monster Zone 0: Gale Drake \(Level 6"))
    expect(page.locator(".ygo-key span:visible")).to_have_text(["Changed", "Chain Link", "Target", "Lost"])
    page.locator(".ygo-step", has_text="opp.chain").click()
    page.get_by_role("button", name="Next").click()
    expect(board).to_have_accessible_name(re.compile("Gale Drake goes to the opponent's hand"))


def test_a_calculator_works_both_ways(visit):
    page = visit("api/constants/link-markers")
    page.get_by_label("LINK_MARKER_TOP", exact=True).check()
    expect(page.get_by_label("Value")).to_have_value("0x80")
    page.get_by_label("Value").fill("5")
    expect(page.locator("output")).to_have_text("LINK_MARKER_BOTTOM_LEFT+LINK_MARKER_BOTTOM_RIGHT")
