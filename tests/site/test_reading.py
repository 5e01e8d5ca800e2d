"""A page of each kind of the whole site, in Chromium."""

import pytest
from playwright.sync_api import expect

PAGES = [
    "index",
    "guides/index",
    "guides/first-card",
    "guides/battle",
    "cookbook/index",
    "cookbook/once-per-turn",
    "errors/index",
    "errors/parameter-should-be-card",
    "manual/writing",
    "manual/python-api",
    "api/index",
    "api/group/index",
    "api/duel/SelectTarget",
    "api/constants/resets",
    "api/constants/link-markers",
    "api/constants/EVENT_TO_GRAVE",
    "api/types/zone_mask",
    "api/edopro",
    "api/auxiliary/AddLinkProcedure",
    "guides/link/zones",
    "cards/index",
    "cards/200000003",
    "404",
]
VIEWS = {
    "light desktop": {"color_scheme": "light", "viewport": {"width": 1280, "height": 800}},
    "dark phone": {"color_scheme": "dark", "viewport": {"width": 360, "height": 740}},
}
FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => impact === "serious" || impact === "critical")
  .map(({id, nodes}) => [id, nodes.length, nodes[0].html, nodes[0].failureSummary])"""


@pytest.fixture
def site(whole_site):
    return whole_site


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", PAGES)
def test_it_fits_and_axe_finds_nothing_serious(visit, axe_source, name, view):
    page = visit(name, **VIEWS[view])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate(axe_source)
    assert page.evaluate(FINDINGS) == []


@pytest.mark.parametrize("button", ["Menu", "Contents"])
def test_axe_finds_nothing_serious_in_a_phones_menus(visit, axe_source, button):
    page = visit("errors/syntax-error", **VIEWS["dark phone"])
    page.get_by_role("button", name=button).click()
    page.evaluate(axe_source)
    assert page.evaluate(FINDINGS) == []


@pytest.mark.parametrize("view", VIEWS)
def test_axe_finds_nothing_serious_in_search(visit, axe_source, view):
    page = visit("search", **VIEWS[view])
    page.goto(page.url + "?q=target")
    expect(page.locator("#search-results li").first).to_be_visible(timeout=30_000)
    page.get_by_role("combobox").focus()
    expect(page.get_by_role("option").first).to_be_visible()
    page.evaluate(axe_source)
    assert page.evaluate(FINDINGS) == []


@pytest.mark.parametrize("view", VIEWS)
def test_the_home_page_opens_on_a_duel_and_the_first_guides(visit, view):
    page = visit(**VIEWS[view])
    expect(page.locator(".ygo-board")).to_be_in_viewport(ratio=0.4)
    for name in ("Your first card", "Targeting", "Link Monsters"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport()


def test_the_home_page_opens_on_a_script_and_the_card_that_starts_its_chain(visit):
    page = visit(**VIEWS["light desktop"])
    expect(page.locator(".ygo-script")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".ygo-board")).to_be_in_viewport(ratio=1)


def test_a_function_leads_to_the_passage_of_a_guide_that_uses_it(visit):
    page = visit("api/auxiliary/AddLinkProcedure")
    page.locator(".ygo-backlinks").get_by_role("link", name="Link Monsters").click()
    expect(page.locator(":target")).to_contain_text("aux.AddLinkProcedure", timeout=30_000)
